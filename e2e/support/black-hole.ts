import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";

/** A TCP proxy on loopback that can lose everything while closing nothing. A link that it has swallowed stays dead. */
export async function blackHole(port: number) {
  const sockets = new Set<Socket>();
  const dead = new WeakSet<Socket>();
  let isSwallowing = false;
  const proxy = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect(port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      if (isSwallowing) dead.add(from);
      from.on("data", (bytes) => dead.has(from) || to.write(bytes));
      from.on("end", () => dead.has(from) || to.end());
      from.on("error", () => undefined);
    }
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return {
    port: (proxy.address() as AddressInfo).port,
    swallow() {
      isSwallowing = true;
      for (const socket of sockets) dead.add(socket);
    },
    mend: () => void (isSwallowing = false),
    close() {
      for (const socket of sockets) socket.destroy();
      proxy.close();
    },
  };
}

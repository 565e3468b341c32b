import { WebSocket } from "ws";
import { newClientId } from "../../lib/client/keys.ts";
import { PROTOCOL } from "../../lib/room/protocol.ts";

/** A spectator that shakes hands, answers heartbeats and reads nothing. */
export function lightSpectator(url: string, code: string): Promise<WebSocket> {
  const socket = new WebSocket(`${url.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`);
  return new Promise((resolve, reject) => {
    socket.on("error", reject).on("message", (data: Buffer, isBinary) => {
      const kind = isBinary ? "" : data.toString("latin1", 0, 2);
      if (kind === "0{") socket.send(`40${JSON.stringify({ protocol: PROTOCOL, client: newClientId(), code })}`);
      else if (kind.startsWith("2")) socket.send("3");
      else if (kind === "40") resolve(socket);
      else if (kind === "44") reject(new Error(`A spectator was refused: ${data.toString()}`));
    });
  });
}

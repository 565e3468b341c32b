import { PROTOCOL, type Credentials } from "../room/protocol.ts";
import { Refusal } from "../rules/refusal.ts";
import { Client } from "./client.ts";
import { serverOrigin, unreachable } from "./http.ts";
import { newClientId, newKey } from "./keys.ts";

const PATIENCE_MS = 10_000;

export type Entrance =
  /** Takes a new seat. Giving the key makes it safe to try again. */
  | { code: string; name: string; key?: string }
  | { code: string; key: string }
  /** Takes over a seat by the GM's one-use pass. Giving the new key makes it safe to try again. */
  | { code: string; pass: string; key?: string }
  | { code: string; watch: true }
  /** The token of a public watch link. */
  | { token: string };

function credentials({ code, token, name, pass, key, watch }: Credentials & { watch?: boolean }): Credentials {
  if (token !== undefined) return { token };
  if (watch) return { code };
  if ((name ?? pass) !== undefined) return { code, name, pass, key: key ?? newKey() };
  if (key) return { code, key };
  throw new Refusal("invalid", "To connect, give a name, a key, or watch: true.");
}

/** Resolves once the first view is in. From then on the client reconnects for as long as it takes. */
export function connect(url: string, entrance: Entrance): Promise<Client> {
  return new Promise((resolve, reject) => {
    const origin = serverOrigin(url);
    let cause = unreachable(origin);
    const giveUp = (): void => {
      clearTimeout(patience);
      client.close();
      reject(cause);
    };
    const client: Client = new Client(
      origin,
      { protocol: PROTOCOL, client: newClientId(), ...credentials(entrance) },
      {
        ready() {
          clearTimeout(patience);
          resolve(client);
        },
        failed(refusal) {
          cause = refusal;
          if (refusal.code !== "unavailable") giveUp();
        },
      },
    );
    const patience = setTimeout(giveUp, PATIENCE_MS);
  });
}

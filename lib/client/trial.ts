import { connect } from "./connect.ts";
import { createRoom } from "./http.ts";
import { remember } from "./saved.ts";

export interface TrialDuel {
  options?: object;
  /** A sheet without its name. */
  visitor: Record<string, unknown>;
  opponent: Record<string, unknown>;
}

/** Makes an ordinary room with a duel under way, and keeps both its keys on this device. Returns its code. */
export async function startTrial(system: string, { options, visitor, opponent }: TrialDuel): Promise<string> {
  const { code, gmKey } = await createRoom(location.origin, { system, options });
  const gm = await connect(location.origin, { code, key: gmKey });
  try {
    const player = await connect(location.origin, { code, name: "Visitor" });
    await player.send({ type: "add", sheet: { name: "Wanderer", ...visitor } }).finally(() => player.close());
    await gm.send({ type: "add", sheet: opponent, bot: true });
    await gm.send({ type: "start" });
    remember(code, "gm", gmKey);
    remember(code, "player", player.key);
    remember(code, "trial", system);
    return code;
  } finally {
    gm.close();
  }
}

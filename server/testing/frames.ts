import { readFrame } from "../../lib/client/frames.ts";
import { SNAPSHOT, UPDATE } from "../../lib/room/protocol.ts";
import { ShorthandReader } from "../../lib/room/shorthand.ts";

/** Returns what turns one connection's frames, in order, into plain JSON. Other frames pass as they are. */
export function frameDecoder() {
  const reader = new ShorthandReader();
  const kinds = { [SNAPSHOT]: "snapshot", [UPDATE]: "update" };
  return (sent: string | Uint8Array): string => {
    const frame = String(sent);
    const kind = kinds[frame[0]];
    if (!kind) return frame;
    const { n, text } = readFrame(frame);
    return JSON.stringify([kind, n, ...reader.read(text)]);
  };
}

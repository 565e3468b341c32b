import { Decoder, Encoder, PacketType } from "socket.io-parser";
import { SNAPSHOT } from "../room/protocol.ts";

const utf8 = new TextDecoder();

/** Snapshots and updates come as bare bytes, since Socket.IO's own wrapping would be most of a small one. */
class FrameDecoder extends Decoder {
  override add(data: string | ArrayBuffer): void {
    if (typeof data === "string") return super.add(data);
    this.emitReserved("decoded", { type: PacketType.EVENT, nsp: "/", data: ["frame", utf8.decode(data)] });
  }
}

export const parser = { Encoder, Decoder: FrameDecoder };

export interface Frame {
  isSnapshot: boolean;
  n: number;
  text: string;
}

export function readFrame(frame: string): Frame {
  const n = parseInt(frame.slice(1), 36);
  return { isSnapshot: frame[0] === SNAPSHOT, n, text: frame.slice(1 + n.toString(36).length) };
}

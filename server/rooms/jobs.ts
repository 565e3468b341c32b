import type { Logger } from "pino";
import { applyCommand } from "../../lib/room/commands/apply.ts";
import { receive, type Envelope } from "../../lib/room/receipts.ts";
import { join } from "../../lib/room/seats.ts";
import type { Answer } from "../../lib/room/state.ts";
import { Refusal } from "../../lib/rules/refusal.ts";
import { asRefusal } from "../errors.ts";
import type { Job, LiveRoom } from "./live-room.ts";
import type { Viewer } from "./viewer.ts";

export function storageDown(): Refusal {
  return new Refusal("unavailable", "The server cannot reach its storage just now. Try again in a moment.");
}

export interface Sender {
  viewer: Viewer;
  log: Logger;
  /** Throws when the seat is over its rate. A resend is not counted. */
  spend: () => void;
}

export function commandJob({ viewer, log, spend }: Sender, envelope: Envelope, command: unknown): Job {
  let answer: Answer | null = null;
  return {
    run(room, world) {
      const answered = receive(room, envelope, () => {
        try {
          spend();
          return applyCommand(room, envelope.seat, command, world);
        } catch (error) {
          throw asRefusal(error, log);
        }
      });
      answer = answered.answer;
      return answered;
    },
    stored() {
      if (answer) viewer.answer(envelope.counter, answer);
    },
    failed: () => viewer.link.unsaved(),
  };
}

/** Resolves once the seat is stored. */
export function takeSeat(room: LiveRoom, name: string, keyHash: string): Promise<void> {
  return new Promise((resolve, reject) => {
    let refusal: Refusal | null = null;
    room.submit({
      run(state, world) {
        try {
          refusal = null;
          return join(state, name, keyHash, world);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          refusal = error;
          return { room: state, entries: [] };
        }
      },
      stored: () => (refusal ? reject(refusal) : resolve()),
      failed: () => reject(storageDown()),
    });
  });
}

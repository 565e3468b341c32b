import type { Logger } from "pino";
import { applyCommand, type Author } from "../../lib/room/commands/apply.ts";
import type { Applied, World } from "../../lib/room/draft.ts";
import { Interruption } from "../../lib/room/patience.ts";
import { receive, type Envelope } from "../../lib/room/receipts.ts";
import type { Answer, Room } from "../../lib/room/state.ts";
import { Refusal } from "../../lib/rules/refusal.ts";
import { asRefusal } from "../errors.ts";
import type { LiveRoom } from "./live-room.ts";
import type { Job } from "./workbench.ts";

export function storageDown(): Refusal {
  return new Refusal("unavailable", "The server cannot reach its storage just now. Try again in a moment.");
}

export interface Sender {
  author: Author;
  log: Logger;
  /** Throws when the seat is over its rate. A resend is not counted. */
  spend: () => void;
  answer: (counter: number, answer: Answer) => void;
  /** Left out for a sender that resends whatever has no answer. */
  unsaved?: () => void;
}

export function commandJob(sender: Sender, envelope: Envelope, command: unknown): Job {
  let answer: Answer | null = null;
  let isPaid = false;
  return {
    run(room, world) {
      const answered = receive(room, envelope, () => {
        try {
          if (!isPaid) sender.spend();
          isPaid = true;
          return applyCommand(room, sender.author, command, world);
        } catch (error) {
          throw error instanceof Interruption ? error : asRefusal(error, sender.log);
        }
      });
      answer = answered.answer;
      return answered;
    },
    stored() {
      if (answer) sender.answer(envelope.counter, answer);
    },
    failed: () => sender.unsaved?.(),
  };
}

/** For a change that is no command, such as taking a seat. Resolves once it is stored. */
export function change(room: LiveRoom, apply: (state: Room, world: World) => Applied): Promise<void> {
  return new Promise((resolve, reject) => {
    let refusal: Refusal | null = null;
    room.submit({
      run(state, world) {
        try {
          refusal = null;
          return apply(state, world);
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

import type { Answer, Seat } from "../../lib/room/state.ts";
import type { OwnView } from "../../lib/room/views.ts";

/** The far end of one connection. */
export interface Link {
  send(event: "snapshot" | "update", json: string): void;
  unsaved(): void;
}

export const NOTHING_OWN: OwnView = { choices: {} };

/** One connection, and what it has been told. */
export class Viewer {
  /** Null for a spectator. */
  readonly seat: Seat | null;
  readonly knowsCode: boolean;
  readonly link: Link;
  own = NOTHING_OWN;
  #answers: string[] = [];
  #updates = 0;

  constructor(seat: Seat | null, knowsCode: boolean, link: Link) {
    this.seat = seat;
    this.knowsCode = knowsCode;
    this.link = link;
  }

  get hasAnswers(): boolean {
    return this.#answers.length > 0;
  }

  /** The answer travels inside the next update, which is the one that shows its effect. */
  answer(counter: number, answer: Answer): void {
    this.#answers.push(`"${counter}":${JSON.stringify(answer)}`);
  }

  snapshot(json: string): void {
    this.#updates = 0;
    this.link.send("snapshot", json);
  }

  /** `fields` is JSON text of the form `,"name":value`. With no news nothing is sent, not even a number. */
  update(fields: string): void {
    const answers = this.hasAnswers ? `,"answers":{${this.#answers.join()}}` : "";
    if (fields === "" && answers === "") return;
    if (answers) this.#answers = [];
    this.#updates += 1;
    this.link.send("update", `{"n":${this.#updates}${fields}${answers}}`);
  }
}

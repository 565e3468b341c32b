import { bytesInWords, LIMITS } from "../room/limits.ts";
import type { Answer } from "../room/state.ts";
import { Refusal } from "../rules/refusal.ts";
import type { Id } from "../rules/ruleset.ts";

export interface Result {
  /** Of the character that was added or claimed, or the encounter that was started. Otherwise empty. */
  id: Id;
}

interface Waiting {
  command: unknown;
  resolve(result: Result): void;
  reject(refusal: Refusal): void;
}

export type Transmit = (counter: number, settled: number, command: unknown) => void;

/** The server hangs up on a larger message, so it would be resent for ever. */
export function fitsSocket(json: string): boolean {
  return new TextEncoder().encode(json).length <= LIMITS.commandBytes;
}

/** Numbers commands, and keeps each until its answer is in. */
export class Outbox {
  readonly #waiting = new Map<number, Waiting>();
  readonly #transmit: Transmit;
  #counter = 0;
  #sent = 0;
  #settled = 0;

  constructor(transmit: Transmit) {
    this.#transmit = transmit;
  }

  get isEmpty(): boolean {
    return this.#waiting.size === 0;
  }

  add(command: unknown): Promise<Result> {
    return new Promise((resolve, reject) => {
      const text = JSON.stringify(command);
      if (!fitsSocket(text)) {
        throw new Refusal("limit", `A command can be at most ${bytesInWords(LIMITS.commandBytes)}.`);
      }
      this.#counter += 1;
      // A copy, so that a resend says the same whatever the caller does with its object.
      this.#waiting.set(this.#counter, { command: JSON.parse(text), resolve, reject });
      this.#sendNext();
    });
  }

  answer(counter: number, { id = "", refusal }: Answer): void {
    const waiting = this.#waiting.get(counter);
    if (!waiting) return;
    this.#waiting.delete(counter);
    while (this.#settled < this.#counter && !this.#waiting.has(this.#settled + 1)) this.#settled += 1;
    if (refusal) waiting.reject(new Refusal(refusal.code, refusal.message));
    else waiting.resolve({ id });
    this.#sendNext();
  }

  resend(): void {
    this.#sent = this.#settled;
    this.#sendNext();
  }

  abandon(refusal: Refusal): void {
    for (const waiting of this.#waiting.values()) waiting.reject(refusal);
    this.#waiting.clear();
  }

  #sendNext(): void {
    while (this.#sent < Math.min(this.#counter, this.#settled + LIMITS.window)) {
      this.#sent += 1;
      const waiting = this.#waiting.get(this.#sent);
      if (waiting) this.#transmit(this.#sent, this.#settled, waiting.command);
    }
  }
}

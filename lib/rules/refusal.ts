export type RefusalCode =
  /** The message, sheet or scenario is malformed. */
  | "invalid"
  /** The rules or the state of play do not allow it. */
  | "illegal"
  /** This seat may not do it. */
  | "forbidden"
  /** It answers a step or entry that has passed. */
  | "stale"
  | "not-found"
  | "wrong-key"
  | "limit"
  | "outdated"
  /** The server or its storage cannot be reached; trying again may work. */
  | "unavailable"
  | "closed"
  | "internal";

export interface Reason {
  code: RefusalCode;
  message: string;
}

/** A "no" whose message is fit to show to the person who asked. */
export class Refusal extends Error implements Reason {
  override readonly name = "Refusal";
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }

  toJSON(): Reason {
    return { code: this.code, message: this.message };
  }
}

export function refuseIf(fault: string | null): void {
  if (fault !== null) throw new Refusal("illegal", fault);
}

export interface LinkedPass {
  pass: string;
  lends: boolean;
}

/** A key has no dot in it, so the two cannot be taken for each other. */
export function passFragment({ pass, lends }: LinkedPass): string {
  return `${lends ? "lend" : "pass"}.${pass}`;
}

export function passIn(fragment: string): LinkedPass | null {
  const [kind, pass] = fragment.split(".");
  return pass === undefined ? null : { pass, lends: kind === "lend" };
}

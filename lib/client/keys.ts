import { nanoid } from "nanoid";

/** 132 random bits from `crypto.getRandomValues`, which, unlike `randomUUID`, plain HTTP also has. */
export function newKey(): string {
  return nanoid(22);
}

/** The letter keeps it from ever looking like a number, which would upset the order of receipts. */
export function newClientId(): string {
  return `c${nanoid(9)}`;
}

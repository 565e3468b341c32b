import type { ZodType } from "zod";
import { Refusal } from "./refusal.ts";

/** Checks outside input, and refuses it with the field and the reason. */
export function parse<T>(schema: ZodType<T>, input: unknown, subject: string): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const fault = [subject, issue?.path.join("."), issue?.message.replace(/^Invalid input: /, "")];
  // A message can quote its input, and a refusal is stored.
  throw new Refusal("invalid", fault.filter(Boolean).join(": ").slice(0, 400));
}

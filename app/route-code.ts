import { tidyCode } from "../lib/room/codes.ts";

export interface CodeRoute {
  params: Promise<{ code: string }>;
}

/** Next hands a segment over still percent-encoded, and a typed address may have spaces in its code. */
export async function codeOf({ params }: CodeRoute): Promise<string> {
  return tidyCode(decodeURIComponent((await params).code));
}

/** No 0/O, 1/I/L, 2/Z, 5/S, 6/G, 8/B or U/V to mix up, and no vowels to spell words with. */
export const CODE_ALPHABET = "CDFHJKMNPQRTWXY3479";
export const CODE_LENGTH = 6;

/** A room code as people type it: any case, with stray spaces or hyphens. */
export function tidyCode(typed: string): string {
  return typed.replace(/[\s-]/g, "").toUpperCase();
}

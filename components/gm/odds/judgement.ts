import type { Tally } from "../../../lib/rules/tally.ts";

/** The odds in a few words, by how the likeliest winner does against the next. */
export function judgementOf({ runs, wins, draws }: Tally): string {
  const [[side, most] = ["", 0], [, next] = ["", 0]] = [...wins].sort(([, one], [, other]) => other - one);
  if (draws > most) return "Most likely a draw";
  if (most >= runs * 0.95) return `A walkover for ${side}`;
  if (most >= runs * 0.75) return `${side} should win`;
  return most > next * 1.4 ? `An edge for ${side}` : "An even fight";
}

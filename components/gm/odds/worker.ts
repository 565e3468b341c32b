import { simulator } from "../../../lib/rules/simulate.ts";
import { matchupOf } from "./matchup.ts";
import { RUNS, type Progress, type Question } from "./question.ts";

/** An army, or a slow phone, gets fewer fights rather than a long wait. */
const LONGEST_MS = 15_000;
const REPORT_MS = 100;

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  const play = simulator(matchupOf(data));
  const began = performance.now();
  for (let [done, reported] = [0, began]; done < 1;) {
    const tally = play(1);
    const now = performance.now();
    done = Math.min(1, Math.max(tally.runs / RUNS, (now - began) / LONGEST_MS));
    if (done < 1 && now - reported < REPORT_MS) continue;
    postMessage({ tally, done } satisfies Progress);
    reported = now;
  }
});

import { resultOf, tallyScenario } from "../../lib/rules/simulate.ts";
import { roundsAt, shareInWords, type Tally } from "../../lib/rules/tally.ts";
import { countOf } from "../../lib/rules/words.ts";
import { readScenarioFile } from "./resolve.ts";

function reportOf(tally: Tally): string[] {
  const { runs, wins, draws, fates } = tally;
  const line = (count: number, words: string): string => `${shareInWords(count, runs).padStart(6)}  ${words}`;
  return [
    `Of ${countOf(runs, "fight")}:`,
    ...Array.from(wins, ([side, count]) => line(count, `won by ${side}`)),
    line(draws, "drawn"),
    "",
    `Half are over within ${countOf(roundsAt(tally, 0.5), "round")}, and nine in ten within ${roundsAt(tally, 0.9)}.`,
    "",
    "Who drops:",
    ...fates
      .toSorted((one, other) => other.dropped - one.dropped)
      .map(({ name, dropped, fled }) =>
        line(dropped, fled > 0 ? `${name} (flees in ${shareInWords(fled, runs)})` : name),
      ),
  ];
}

export async function simulate(file: string, { runs, json }: { runs?: number; json?: boolean }): Promise<void> {
  const tally = tallyScenario(await readScenarioFile(file), runs);
  console.log(json ? JSON.stringify(resultOf(tally), null, 2) : reportOf(tally).join("\n"));
}

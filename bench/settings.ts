import { Command, InvalidArgumentError, Option } from "commander";

export interface Settings {
  only?: string;
  tables: number;
  players: number;
  spectators: number;
  /** In seconds, as are the next two. */
  warmUp: number;
  flatOut: number;
  paced: number;
  gapMs: number;
  seed: string;
  profile?: string;
}

function atLeast(least: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number, at least ${least}.`);
  };
}

export function readSettings(sections: readonly string[]): Settings {
  return new Command("npm run bench --")
    .addOption(new Option("--only <section>", "run one section").choices(sections))
    .option("--tables <count>", "rooms playing at once", atLeast(1), 50)
    .option("--players <count>", "players at each table", atLeast(2), 6)
    .option("--spectators <count>", "spectators at each table", atLeast(0), 3)
    .option("--warm-up <seconds>", "play that is not measured", atLeast(0), 8)
    .option("--flat-out <seconds>", "play with no pauses; 0 skips it", atLeast(0), 12)
    .option("--paced <seconds>", "play at human pace; 0 skips it", atLeast(0), 30)
    .option("--gap-ms <ms>", "the time between a table's moves at human pace", atLeast(1), 200)
    .option("--seed <text>", "for the players' choices", "threestone")
    .option("--profile <folder>", "write the server's CPU profile there")
    .parse()
    .opts<Settings>();
}

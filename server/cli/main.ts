#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from "commander";
import { messageOf } from "../errors.ts";
import { VERSION } from "../package-info.ts";
import type { ServeOptions } from "./serve.ts";

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, 1 or more.");
}

function origin(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError("Give an address such as http://192.168.1.20:3000.");
}

const program = new Command("threestone")
  .description("Secret choices, one reveal: realtime combat for tabletop and live-action games.")
  .version(VERSION)
  .showSuggestionAfterError(false);

/** A command that must know where the server is, and where it keeps its rooms. */
function serverCommand(name: string): Command {
  return program
    .command(name)
    .addOption(new Option("--port <port>", "the server's port").env("PORT").default(3000).argParser(port))
    .addOption(new Option("--host <host>", "the address that it listens on; all of them if left out").env("HOST"))
    .addOption(
      new Option("--data <dir>", "the folder for the database; your user data folder if left out").env("DATA_DIR"),
    )
    .addOption(new Option("--database-url <url>", "a file: URL, instead of --data").env("DATABASE_URL"))
    .addOption(new Option("--public-url <url>", "the address to give to phones").env("PUBLIC_URL").argParser(origin));
}

// Each command loads its own code, so that `resolve` does not wait for the server's.
serverCommand("serve")
  .description("run the app")
  .option("--no-rate-limits", "turn off the limits on commands, new rooms and wrong codes")
  .addOption(new Option("--dev").hideHelp())
  .action(async (options: ServeOptions) => (await import("./serve.ts")).serve(options));

serverCommand("gm-link")
  .description("issue a new GM link for a room, and end the old one")
  .argument("<code>", "the room's code")
  .action(async (code: string, options: ServeOptions) => (await import("./gm-link.ts")).gmLink(code, options));

program
  .command("resolve")
  .description("play a scenario file, and print the log and the outcome")
  .argument("<scenario>", "a JSON file, or - for standard input")
  .option("--json", "print the result as JSON")
  .action(async (file: string, { json = false }: { json?: boolean }) =>
    (await import("./resolve.ts")).resolve(file, json),
  );

program
  .command("simulate")
  .description("let bots fight a scenario many times, and print each side's chances")
  .argument("<scenario>", "a JSON file, or - for standard input")
  .option("--runs <count>", "how many fights", count)
  .option("--json", "print the result as JSON")
  .action(async (file: string, { runs, json = false }: { runs?: number; json?: boolean }) =>
    (await import("./simulate.ts")).simulate(file, { runs, json }),
  );

program
  .command("roster")
  .description("read a CSV or JSON roster as the app does, and print its sheets")
  .argument("<file>", "a CSV or JSON file, or - for standard input")
  .requiredOption("--system <id>", "the rule system")
  .option("--json", "print the sheets as JSON")
  .action(async (file: string, { system, json = false }: { system: string; json?: boolean }) =>
    (await import("./roster.ts")).roster(file, { system, json }),
  );

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${messageOf(error)}`);
  process.exit(1);
}

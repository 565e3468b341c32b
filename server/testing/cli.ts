import { execFile } from "node:child_process";
import { expect } from "vitest";
import { CLEAN_ENV, CLI } from "./process.ts";

/** Runs Node to its end, with `input` on standard input. */
export function runNode(args: string[], { input = "", cwd = undefined, env = {} } = {}) {
  return new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd, env: { ...CLEAN_ENV, ...env }, timeout: 25_000 };
    const child = execFile(process.execPath, args, options, (_error, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin?.on("error", () => undefined).end(input);
  });
}

export function threestone(args: string[], options = {}) {
  return runNode([CLI, ...args], options);
}

/** How the command line fails: one line that names the cause, and a status of 1. */
export function oneLine(cause: RegExp) {
  return { status: 1, stderr: expect.stringMatching(new RegExp(`^error: .*${cause.source}.*\\n$`)) };
}

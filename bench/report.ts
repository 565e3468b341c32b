import { availableParallelism, cpus, platform } from "node:os";
import type { Settings } from "./settings.ts";

export type Figure = [label: string, value: number, unit?: string];
export type Print = (title: string, figures: readonly Figure[]) => void;

/** One part of the benchmark. It throws if the work that it timed was not really done. */
export type Section = (settings: Settings, print: Print) => void | Promise<void>;

export function machine(): string {
  return `Node ${process.version} on ${platform()}, ${availableParallelism()} cores of ${cpus()[0]?.model ?? "unknown"}`;
}

export const printFigures: Print = (title, figures) => {
  console.log(`\n${title}`);
  for (const [label, value, unit = ""] of figures) {
    const digits = Number.isInteger(value) || value >= 100 ? 0 : 2;
    console.log(`  ${label.padEnd(36)}${value.toFixed(digits).padStart(9)} ${unit}`.trimEnd());
  }
};

/** By nearest rank, so the result is always one of the samples. */
export function percentile(samples: readonly number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1] ?? NaN;
}

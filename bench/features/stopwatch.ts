import { clock } from "../meter.ts";
import { percentile, type Cell } from "../report.ts";
import type { Gauge, Toll } from "./gauges.ts";

/** What one room may hold the server's loop for. */
export const HOLD_MS = 50;
/** Ten times the size may cost this many times as much, and anything under `NOISE_MS` may cost what it likes. */
const LINEAR = 13;
const NOISE_MS = 5;

interface Timing extends Toll {
  ms: number;
}

/** Times one use of a feature. `isDone` says from its result whether the work was really done. */
export type Time = <Result>(
  feature: string,
  task: () => Result | Promise<Result>,
  isDone: (result: Result) => boolean | Promise<boolean>,
) => Promise<Result>;

/** Timings of features at three sizes: a small one, a tenth of the largest, and the largest. */
export class Stopwatch {
  readonly #timings = new Map<string, Map<number, Timing[]>>();
  readonly #sizes: readonly number[];

  constructor(sizes: readonly number[]) {
    this.#sizes = sizes;
  }

  at(size: number, gauge: Gauge): Time {
    return async (feature, task, isDone) => {
      const stop = await gauge();
      const began = clock();
      const result = await task();
      const ms = clock() - began;
      const { cpuMs, holdMs } = await stop();
      if (!(await isDone(result))) throw new Error(`"${feature}" at size ${size} did not do its work.`);
      const bySize = this.#timings.get(feature) ?? new Map<number, Timing[]>();
      this.#timings.set(feature, bySize.set(size, [...(bySize.get(size) ?? []), { ms, cpuMs, holdMs }]));
      return result;
    };
  }

  /** Of all its uses, at whatever size. */
  get worst(): (Timing & { feature: string })[] {
    return Array.from(this.#timings, ([feature, bySize]) => {
      const most = (field: keyof Timing): number =>
        Math.max(...[...bySize.values()].flat().map((timing) => timing[field]));
      return { feature, ms: most("ms"), cpuMs: most("cpuMs"), holdMs: most("holdMs") };
    });
  }

  get head(): string[] {
    return ["ms, by size", ...this.#sizes.map(String), "CPU", "growth", "longest hold", ""];
  }

  /** Medians. A row's last cell names the targets that it misses. */
  get rows(): Cell[][] {
    return Array.from(this.#timings, ([feature, bySize]) => {
      const medians = (field: keyof Timing): number[] =>
        this.#sizes.map((size) => percentile(bySize.get(size)?.map((timing) => timing[field]) ?? [], 50));
      const [times, cpu] = [medians("ms"), medians("cpuMs")];
      // Growth goes by CPU where it can, since a server's times have its clients' work in them.
      const [, tenth = NaN, largest = NaN] = cpu.some(Number.isNaN) ? times : cpu;
      const hold = Math.max(...medians("holdMs"));
      const misses = [
        ...(hold > HOLD_MS ? ["holds the loop"] : []),
        ...(largest > LINEAR * tenth && largest > NOISE_MS ? ["worse than linear"] : []),
      ];
      return [feature, ...times, cpu[2] ?? NaN, largest / tenth, hold, misses.join(", ")];
    });
  }
}

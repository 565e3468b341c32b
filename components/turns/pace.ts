import { useEffect, useState } from "react";
import type { Cue } from "../system-ui.ts";
import type { CallKind } from "./kit.ts";
import type { Script } from "./script.ts";

const TURN_OVER_MS = 600;
const ORDERS_MS = 1600;
const ALL_WAVES_MS = 6000;
const LONGEST_WAVE_MS = 1600;
const READING_MS = 1900;
/** The part of a wave in which its dice tumble. */
const TUMBLE = 0.55;

const SOUNDS: Partial<Record<CallKind, Cue["sound"]>> = {
  miss: "miss",
  block: "cancel",
  hit: "hit",
  heal: "heal",
  knockout: "knockout",
  escape: "escape",
};

export function waveMs({ waves }: Script): number {
  return Math.min(LONGEST_WAVE_MS, ALL_WAVES_MS / Math.max(1, waves));
}

/** Each wave has two steps: its dice are thrown, and then they take effect. */
function stepAt(script: Script, step: number): number {
  return Math.round(ORDERS_MS + (Math.floor(step / 2) + (step % 2) * TUMBLE) * waveMs(script));
}

export function revealMs(script: Script): number {
  return stepAt(script, 2 * script.waves) + READING_MS;
}

/** However many turns a wave holds, it makes each sound once. */
export function cuesOf(script: Script): Cue[] {
  const waves = Array.from({ length: script.waves }, (_, wave): Cue[] => {
    const beats = script.turns.flatMap((turn) => (turn.wave === wave ? turn.beats : []));
    const sounds = new Set(beats.flatMap(({ call }) => (call && SOUNDS[call.kind]) ?? []));
    return [
      ...(beats.some(({ roll, against }) => roll ?? against)
        ? [{ at: stepAt(script, 2 * wave), sound: "dice" as const }]
        : []),
      ...[...sounds].map((sound) => ({ at: stepAt(script, 2 * wave + 1), sound })),
    ];
  });
  return [{ at: TURN_OVER_MS, sound: "turn-over" }, ...waves.flat()];
}

/** Counts of waves. */
export interface Progress {
  /** Those whose dice have been thrown. */
  thrown: number;
  /** Those that have had their effect on the field. */
  landed: number;
  isOver: boolean;
}

export function useProgress(script: Script, lagMs = 0): Progress {
  const last = 2 * script.waves + 1;
  const [steps, setSteps] = useState(() => (matchMedia("(prefers-reduced-motion: reduce)").matches ? last : 0));
  // Timed from the start, so that a slow frame does not put the rest behind the sound.
  const [start] = useState(() => performance.now() + lagMs);
  useEffect(() => {
    if (steps >= last) return;
    const timer = setTimeout(() => setSteps(steps + 1), start + stepAt(script, steps) - performance.now());
    return () => clearTimeout(timer);
  }, [script, start, steps, last]);
  return { thrown: Math.min(script.waves, Math.ceil(steps / 2)), landed: Math.floor(steps / 2), isOver: steps >= last };
}

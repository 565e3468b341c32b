import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { Refusal } from "./refusal.ts";
import type { Id } from "./ruleset.ts";

/** A whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export interface Dice {
  roll(who: Id, sides: number): number;
}

export function seededRandom(seed: string): Random {
  const digest = new DataView(sha256(utf8ToBytes(seed)).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.getInt32(offset)));
  return (bound) => uniformInt(generator, 0, bound - 1);
}

/** Each combatant has its own stream, so changing one order leaves everyone else's dice as they were. */
export function seededDice(seed: string): Dice {
  const streams = new Map<Id, Random>();
  return {
    roll(who, sides) {
      const stream = streams.get(who) ?? seededRandom(JSON.stringify([seed, who]));
      streams.set(who, stream);
      return stream(sides) + 1;
    },
  };
}

export function scriptedDice(faces: ReadonlyMap<Id, readonly number[]>): Dice {
  const rolled = new Map<Id, number>();
  return {
    roll(who, sides) {
      const count = rolled.get(who) ?? 0;
      const face = faces.get(who)?.[count];
      if (face === undefined)
        throw new Refusal("invalid", `${who}'s dice ran out: roll ${count + 1} needs a d${sides}.`);
      if (face < 1 || face > sides) {
        throw new Refusal("invalid", `${who}'s roll ${count + 1} is a d${sides}, which has no face ${face}.`);
      }
      rolled.set(who, count + 1);
      return face;
    },
  };
}

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[random(items.length)];
  if (item === undefined) throw new RangeError("There is nothing to pick from.");
  return item;
}

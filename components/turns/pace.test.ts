import { expect, test } from "vitest";
import { kit } from "../rings/kit.tsx";
import { cuesOf, revealMs } from "./pace.ts";
import { scriptOf } from "./script.ts";

const roll = { sides: 20, faces: [9], bonuses: [], total: 9 };
const attack = (who, whom, hit) => [
  { type: "turn", who, how: "played" },
  { type: "attack", who, whom, with: "Fists", roll, hit },
];
const script = (events) => scriptOf(kit, { type: "round", round: 1, names: {}, events });

test("each turn's dice are heard before what they do", () => {
  const fall = [
    { type: "damage", who: "a", whom: "b", amount: 4 },
    { type: "down", who: "a" },
  ];
  const cues = cuesOf(script([...attack("a", "b", false), ...attack("b", "a", true), ...fall]));
  expect(cues.map(({ at, sound }) => `${at} ${sound}`)).toEqual([
    "600 turn-over",
    "1600 dice",
    "2480 miss",
    "3200 dice",
    "4080 hit",
    "4080 knockout",
  ]);
});

test("two hundred turns take no longer than six, and make no more noise", () => {
  const [few, many] = [6, 200].map((count) =>
    script(Array.from({ length: count }, (_, n) => attack(`p${n}`, "p0", false)).flat()),
  );
  expect(revealMs(many)).toBe(revealMs(few));
  expect(revealMs(many)).toBeLessThan(10_000);
  expect(cuesOf(many)).toEqual(cuesOf(few));
});

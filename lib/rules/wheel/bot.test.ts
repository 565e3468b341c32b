import { expect, it } from "vitest";
import { seededRandom } from "../dice.ts";
import { bot } from "./bot.ts";
import { duel, fight } from "./testing/play.ts";

const optionOf = (bout) => bot(bout.scene(), "Ada", seededRandom("any")).actions[0].do;

it("a bot charges an enemy two zones away, and runs at one further off", () => {
  expect([3, 5].map((zone) => optionOf(duel({ zone: 1 }, { zone })))).toEqual(["charge", "run"]);
});

it("a bot swarms over eight close enemies, and not over a larger crowd", () => {
  const swarms = (count) => {
    const crowd = Object.fromEntries(Array.from({ length: count }, (_, index) => [`Foe ${index}`, {}]));
    return optionOf(fight({ Ada: { traits: ["swarm"] }, ...crowd })) === "swarm";
  };
  expect([swarms(8), swarms(9)]).toEqual([true, false]);
});

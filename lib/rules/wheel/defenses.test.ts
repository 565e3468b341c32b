import { describe, expect, it } from "vitest";
import { attack, BOW, defending, duel, fight, go, HIT, MISS, use, withSpeed } from "./testing/play.ts";

const meeting = (option, defense, ...actions) => ({ Ada: [use(option, "Bram")], Bram: defending(defense, ...actions) });
const RIDER = { traits: ["mounted"] };

describe("deflect", () => {
  it("adds the shield to the roll for 1 PAP an attack, and then the shield absorbs nothing", () => {
    const bout = duel(withSpeed(2), { shield: { protection: 3 } }).round(meeting("attack", "deflect"), {
      Ada: [15, 1],
      Bram: [5, 20],
    });
    expect(bout.modifiers).toEqual([
      [3, 6],
      [3, 6],
    ]);
    expect(bout.of("Bram")).toMatchObject({ life: 31, shieldHealth: 10, pap: 15 });
  });

  it.each([{}, { shield: { protection: 3, health: 0 } }])("is a free defend for %o", (Bram) => {
    const bout = duel({}, Bram).round(meeting("attack", "deflect"), MISS);
    expect([bout.modifiers, bout.of("Bram").pap]).toEqual([[[3, 3]], 17]);
  });

  it("is paid after it resolves, so only the next attack meets someone exhausted by it", () => {
    const bout = duel(withSpeed(2), { shield: { protection: 3 }, fatigue: 3, pap: 1 });
    expect(bout.round(meeting("attack", "deflect"), { Ada: [1, 1], Bram: [20, 20] }).modifiers).toEqual([
      [3, 6],
      [3, -1],
    ]);
  });
});

describe("full-defend", () => {
  it("gives +4 from before one's turn, which becomes a wait", () => {
    const bout = duel().round(meeting("attack", "full-defend", attack("Ada")), MISS);
    expect([bout.modifiers, bout.lapses, bout.of("Bram").pap]).toEqual([[[3, 7]], ["full-defend"], 15]);
  });

  it("is paid as the round starts, so it gives nothing to someone whom that exhausts", () => {
    expect(duel({}, { fatigue: 3 }).round(meeting("attack", "full-defend"), MISS).modifiers).toEqual([[3, -1]]);
  });
});

describe("plant", () => {
  it.each([
    ["charge", 4],
    ["dive", 4],
    ["overrun", 3],
    ["trample", 3],
  ])("gives +4 against %s for 1 PAP, and keeps one upright", (option, zone) => {
    const bout = duel({ traits: ["flier", "huge"], zone })
      .round({ Ada: [use("fly")] })
      .round(meeting(option, "plant"), HIT);
    expect([bout.modifiers[0][1], bout.of("Bram").pap, bout.of("Bram").conditions]).toEqual([7, 16, []]);
  });

  it.each(["attack", "slam", "charge"])("gives and costs nothing against a close %s", (option) => {
    const bout = duel().round(meeting(option, "plant"), HIT);
    expect([bout.modifiers[0][1], bout.of("Bram").pap, bout.of("Bram").conditions]).toEqual([3, 17, []]);
  });

  it("allows no move, charge or passing on", () => {
    const planted = (action, Bram, faces?) => duel({}, Bram).round({ Ada: defending("plant", action) }, faces);
    expect([go("walk", 4), use("charge", "Bram")].flatMap((action) => planted(action, { zone: 4 }).lapses)).toEqual([
      "planted",
      "planted",
    ]);
    expect(planted(use("overrun", "Bram", { to: 4 }), {}, HIT).of("Ada").zone).toBe(3);
  });
});

describe("unmount", () => {
  it("throws a rider who charges in and misses, for 2 PAP, and ends its trampling", () => {
    const bout = duel({ ...RIDER, zone: 1 }).round(meeting("charge", "unmount"), MISS);
    expect([bout.of("Ada").conditions, bout.of("Bram").pap]).toEqual([["prone"], 15]);
    expect(bout.round(meeting("trample", "unmount")).lapses).toEqual(["no-mount"]);
    expect(bout.round(meeting("attack", "unmount"), MISS).of("Bram").pap).toBe(15);
  });

  it.each([
    ["hits", RIDER, HIT],
    ["is on foot", {}, MISS],
    ["is far", { ...RIDER, weapons: [BOW], zone: 1 }, MISS],
  ])("does and costs nothing when the attacker %s", (_why, Ada, faces) => {
    const bout = fight({ Ada, Bram: {} }).round(meeting("attack", "unmount"), faces);
    expect([bout.of("Ada").conditions, bout.of("Bram").pap]).toEqual([[], 17]);
  });
});

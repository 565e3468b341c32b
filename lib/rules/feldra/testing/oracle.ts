// A second statement of one Feldra round, which shares no code with the first: it counts colours and pairs no stones.

const COLOURS = ["power", "skill", "speed"];
const PREY = { power: "skill", skill: "speed", speed: "power" };

export const WEAPONS = [...COLOURS, "plain", "none"];
export const ALL_HANDS = [0, 1, 2, 3].flatMap((power) =>
  Array.from({ length: 4 - power }, (_, skill) => [
    ...Array(power).fill("power"),
    ...Array(skill).fill("skill"),
    ...Array(3 - power - skill).fill("speed"),
  ]),
);

function hitsOn(mine, theirs) {
  const count = (hand, colour) => hand.filter((stone) => stone === colour).length;
  const spare = (hand, other, colour) => Math.max(0, count(hand, colour) - count(other, colour));
  return Object.fromEntries(
    COLOURS.map((colour) => [colour, Math.min(spare(mine, theirs, colour), spare(theirs, mine, PREY[colour]))]),
  );
}

function blow(me, enemy) {
  const held = (one) => (one.disarmed ? "none" : one.weapon);
  const isNegated = held(enemy) === "speed" && hitsOn(enemy.stones, me.stones).speed > 0;
  if (isNegated || held(me) === "none") return { damage: 0, disarms: false };
  const hits = hitsOn(me.stones, enemy.stones);
  const disarms =
    held(me) === "skill" && hits.skill > 0 && enemy.weapon !== "none" && !!me.disarm?.includes(enemy.name);
  if (disarms) hits.skill -= 1;
  const bonus = held(me) === "power" && hits.power > 0 ? 1 : 0;
  const damage = COLOURS.reduce((sum, colour) => sum + hits[colour] * (me.hitDamage?.[colour] ?? 1), bonus);
  return { damage: me.flee ? 0 : damage, disarms };
}

/** Each fighter is its name, sheet and orders in one object. */
export function expectedOutcome(fighters) {
  return Object.fromEntries(
    fighters.map((me) => {
      const blows = fighters
        .filter((other) => other.target === me.name || me.target === other.name)
        .map((enemy) => blow(enemy, me));
      const taken = blows.reduce((sum, { damage }) => sum + damage, 0);
      const hp = me.hp - taken;
      const state = hp <= 0 ? "wounded" : me.flee && taken === 0 ? "fled" : "fighting";
      return [me.name, { hp, state, disarmed: blows.some(({ disarms }) => disarms) }];
    }),
  );
}

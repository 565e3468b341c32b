import fc from "fast-check";
import { LISTED_SPELLS, LISTED_WEAPONS } from "../../rules/dodge-block/kit.ts";
import { nameSchema } from "../../rules/fields.ts";
import { ACTION_KINDS, DURATIONS } from "../../rules/rings/labels.ts";
import { DAMAGE_TYPES, TRAITS } from "../../rules/wheel/terms.ts";

export const AWKWARD_NAMES = ["<b>x</b>", "=1+1", "__proto__", "李小龙", "👩‍👩‍👧", "+1", "-2", "@x", "'=x", "''-", "'Tis"];
const LOOK_ALIKES = [
  "007",
  "1e5",
  "1,000",
  "3",
  "1/2",
  "TRUE",
  "Total",
  "```",
  "３",
  "none",
  "None",
  "null",
  "name",
  "a.b",
  "a: 1",
  "a=b",
];
const PUNCTUATED = ["a, b", "a;b;c;d", 'a "b"', '"', '"a"', "a|b", "[1]", "{", "Will", "will", "constructor"];

export const name = fc
  .oneof(
    fc.constantFrom(...AWKWARD_NAMES, ...LOOK_ALIKES, ...PUNCTUATED),
    fc.string({ maxLength: 8 }),
    fc.string({ unit: "grapheme", maxLength: 4 }),
  )
  .map((text) => nameSchema.safeParse(text).data ?? "Ada");

const some = (fields, ...requiredKeys) => fc.record(fields, { requiredKeys, noNullPrototype: true });
const list = (item) => fc.array(item, { maxLength: 3 });
const pick = (words) => fc.constantFrom(...words);
const maybe = (value) => fc.option(value, { freq: 2 });
const amount = fc.oneof(fc.nat(9), fc.nat(1_000_000));
const bonus = fc.integer({ min: -1_000_000, max: 1_000_000 });
const dice = pick(["1d6", "2d10-1", "d4+2", 0, 3, "1000000"]);
const flag = fc.boolean();
const zone = fc.integer({ min: 1, max: 5 });
const stones = some({ power: amount, skill: amount, speed: amount });
const abilities = fc.dictionary(name, amount, { maxKeys: 3, noNullPrototype: true });

const weaponId = pick([...LISTED_WEAPONS.keys()]);
const ownWeapon = some(
  { name, damage: dice, kind: pick(["melee", "ranged"]), finesse: flag, modifier: bonus },
  "name",
  "damage",
);
const spellFields = { level: amount, attack: maybe(pick(["melee", "ranged"])), save: maybe(pick(["STR", "WIS"])) };
const spellWords = { damageType: maybe(name), range: maybe(name), area: maybe(name), note: maybe(name) };
const ownSpell = some(
  { id: name, name, damage: maybe(dice), halfOnSave: maybe(flag), ...spellFields, ...spellWords },
  "name",
);

export const HOUSE_STATS = ["sleight of hand", "sleightofhand", "größe", "body", "body 2", "a, b"];
const stat = pick(HOUSE_STATS);
const arms = { name, stat, tactic: pick(["melee", "ranged"]), damage: dice };
const effect = some(
  { roll: bonus, defense: bonus, actions: bonus, weapon: name, stat, until: pick(DURATIONS) },
  "until",
);
const power = fc.record({ name, effect });

const damageType = pick(DAMAGE_TYPES);
const wheelWeapon = {
  name,
  speed: fc.integer({ min: -19, max: 10 }),
  ranged: flag,
  damage: fc.dictionary(damageType, dice, { minKeys: 1, maxKeys: 3 }),
  skill: some({ levels: bonus, damage: bonus }),
};

/** Sheets as people write them, apart from how a roster sees the schemas. Some break a rule, and are passed over. */
export const SHEETS = {
  feldra: some({
    maxHp: amount,
    hp: fc.integer({ min: -9, max: 5 }),
    recoveryHp: fc.nat(3),
    pool: stones,
    hitDamage: stones,
    weapon: pick(["power", "plain", "none"]),
  }),
  "dodge-block": some({
    strength: bonus,
    maxHealth: amount,
    will: fc.nat(3),
    weapons: list(fc.oneof(weaponId, some({ id: weaponId, modifier: bonus }, "id"), ownWeapon)),
    spells: list(fc.oneof(pick([...LISTED_SPELLS.keys()]), ownSpell)),
    wounds: list(name),
    zone,
  }),
  rings: some({
    hp: fc.nat(20),
    can: fc.subarray([...ACTION_KINDS]),
    stats: fc.dictionary(stat, bonus, { maxKeys: 4 }),
    weapons: list(some({ ...arms, broken: flag }, "name")),
    equipped: fc.constant([]),
    weaponSlots: fc.nat(3),
    rings: list(fc.oneof(some(arms, "name"), power)),
    wonderworks: list(power),
    zone,
  }),
  wheel: some({
    kind: pick(["character", "unit"]),
    physical: abilities,
    mental: abilities,
    fatigue: fc.nat(3),
    pap: fc.nat(3),
    attackBonus: bonus,
    weapons: list(some(wheelWeapon, "name")),
    armor: maybe(some({ penalty: amount, chop: amount, health: amount })),
    shield: maybe(some({ protection: amount })),
    powers: list(
      fc.oneof(
        some({ name, pap: amount, damage: dice, damageType }, "name", "damage"),
        fc.record({ name, heal: dice }),
      ),
    ),
    traits: list(pick(TRAITS)),
  }),
};

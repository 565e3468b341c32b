import type { ReactNode } from "react";
import { ARMORS, SHIELDS, WEAPONS } from "../../lib/rules/wheel/armory.ts";
import { fullPools } from "../../lib/rules/wheel/fatigue.ts";
import { isKnown } from "../../lib/rules/wheel/fighter.ts";
import { HOUSE, NUMBER_FIELDS, type Numbers } from "../../lib/rules/wheel/house.ts";
import { wheel } from "../../lib/rules/wheel/index.ts";
import { DEFENSE_NAMES, OPTION_NAMES, TRAIT_NAMES } from "../../lib/rules/wheel/labels.ts";
import type { Wheel, WheelOptions, WheelSheet } from "../../lib/rules/wheel/types.ts";
import { CheckInput, NumberInput, RadioInput } from "../forms/inputs.tsx";
import { ListInput } from "../forms/list-input.tsx";
import { seenAs } from "../room/scene.ts";
import type { SystemForms } from "../system-ui.ts";
import { Group } from "../ui/fields.tsx";
import { AbilityFields, ArmorFields, PowerFields, ShieldFields, WeaponFields } from "./item-fields.tsx";

const NUMBERS = "grid-cols-2 items-end sm:grid-cols-4";
const NEW_ABILITY = { name: "", score: 1 };

function armory<Item extends { name: string }>(
  items: Record<string, Item>,
  partOf: (item: Item) => object,
): Record<string, object> {
  return Object.fromEntries(Object.values(items).map((item) => [item.name, partOf(item)]));
}

function SheetFields(): ReactNode {
  return (
    <>
      <Group legend="At 0 life" className="sm:grid-cols-2">
        <RadioInput name="sheet.kind" value="character" label="A character" hint="Drops, and bleeds." />
        <RadioInput name="sheet.kind" value="unit" label="A unit" hint="Dies at once." />
      </Group>
      <Group legend="Physical abilities, whose total is PAP" className={NUMBERS}>
        <NumberInput name="sheet.attack" label="Attack" />
        <NumberInput name="sheet.agility" label="Agility" />
        <NumberInput name="sheet.strength" label="Strength" />
        <NumberInput name="sheet.health" label="Health" />
      </Group>
      <ListInput
        name="sheet.physical"
        legend="More of them"
        noun="physical ability"
        Item={AbilityFields}
        additions={{ "Add a physical ability": NEW_ABILITY }}
      />
      <ListInput
        name="sheet.mental"
        legend="Mental abilities, whose total less ego is MAP"
        noun="mental ability"
        Item={AbilityFields}
        additions={{ "Add a mental ability": NEW_ABILITY }}
      />
      <Group legend="Life and fatigue" className={NUMBERS}>
        <NumberInput name="sheet.maxLife" label="Max life" />
        <NumberInput name="sheet.life" label="Life now" placeholder="Full" />
        <NumberInput name="sheet.pap" label="PAP now" placeholder="Full" />
        <NumberInput name="sheet.map" label="MAP now" placeholder="Full" />
        <NumberInput name="sheet.fatigue" label="Fatigue counters" placeholder="0" />
        <NumberInput name="sheet.naturalArmor" label="Natural armor" placeholder="0" />
        <NumberInput name="sheet.attackBonus" label="Attack bonus" placeholder="0" isSigned />
        <NumberInput name="sheet.defenseBonus" label="Defence bonus" placeholder="0" isSigned />
      </Group>
      <ListInput
        name="sheet.weapons"
        legend="Weapons, the first in hand"
        noun="weapon"
        Item={WeaponFields}
        additions={{ ...armory(WEAPONS, (weapon) => weapon), "Invent one": { name: "", damage: {} } }}
      />
      <ListInput
        name="sheet.armor"
        legend="Armor"
        noun="armor"
        most={1}
        Item={ArmorFields}
        additions={armory(ARMORS, ({ armor }) => armor)}
      />
      <ListInput
        name="sheet.shield"
        legend="Shield"
        noun="shield"
        most={1}
        Item={ShieldFields}
        additions={armory(SHIELDS, ({ shield }) => shield)}
      />
      <ListInput
        name="sheet.powers"
        legend="Powers"
        noun="power"
        Item={PowerFields}
        additions={{
          "One that harms": { name: "", map: 3, damage: "2d6" },
          "One that heals": { name: "", map: 3, heal: "2d4" },
        }}
      />
      <Group legend="Traits" className={NUMBERS}>
        {Object.entries(TRAIT_NAMES).map(([trait, name]) => (
          <CheckInput key={trait} name="sheet.traits" value={trait} label={name} />
        ))}
      </Group>
    </>
  );
}

function HouseFields(): ReactNode {
  const tables: [string, Readonly<Record<string, Numbers>>, Record<string, string>][] = [
    ["turnOptions", HOUSE.turnOptions, OPTION_NAMES],
    ["defenses", HOUSE.defenses, DEFENSE_NAMES],
  ];
  return tables.flatMap(([table, rows, names]) =>
    Object.entries(rows).map(([row, numbers]) => (
      <Group key={row} legend={names[row] ?? row} className="grid-cols-3 items-end sm:grid-cols-5">
        {(Object.entries(numbers) as [keyof Numbers, number][]).map(([field, value]) => (
          <NumberInput
            key={field}
            name={`${table}.${row}.${field}`}
            label={NUMBER_FIELDS[field].label}
            placeholder={String(value)}
            isSigned={NUMBER_FIELDS[field].min < 0}
          />
        ))}
      </Group>
    )),
  );
}

interface Ability {
  name: string;
  score: number;
}

const PLAIN_FIELDS = [
  "kind",
  "attack",
  "agility",
  "strength",
  "health",
  "maxLife",
  "fatigue",
  "naturalArmor",
  "attackBonus",
  "defenseBonus",
  "powers",
  "traits",
] as const;

/** In the form, abilities are rows, and an armor or a shield is a list of none or one. */
function formOf(sheet: WheelSheet): object {
  const rows = (abilities: WheelSheet["mental"]): Ability[] =>
    Object.entries(abilities).map(([name, score]) => ({ name, score }));
  return {
    ...Object.fromEntries(PLAIN_FIELDS.map((field) => [field, sheet[field]])),
    physical: rows(sheet.physical),
    mental: rows(sheet.mental),
    armor: sheet.armor ? [sheet.armor] : [],
    shield: sheet.shield ? [sheet.shield] : [],
  };
}

function readForm(values: object): object {
  const { physical, mental, armor, shield, weapons } = values as Record<"physical" | "mental", Ability[]> &
    Record<"armor" | "shield", object[]> & { weapons: { damage: object }[] };
  // Two rows of one name add up, which is all that a total needs of them.
  const named = (rows: Ability[]): object => {
    const scores = new Map<string, number>();
    for (const row of rows) {
      const name = row.name.trim() || "unnamed";
      scores.set(name, (scores.get(name) ?? 0) + row.score);
    }
    return Object.fromEntries(scores);
  };
  const given = (damage: object): object =>
    Object.fromEntries(Object.entries(damage).filter(([, dice]) => dice !== undefined));
  return {
    ...values,
    physical: named(physical),
    mental: named(mental),
    armor: armor[0] ?? null,
    shield: shield[0] ?? null,
    weapons: weapons.map((weapon) => ({ ...weapon, damage: given(weapon.damage) })),
  };
}

export const forms: SystemForms = {
  ruleset: wheel,
  SheetFields,
  HouseFields,
  blankSheet: (options) => ({ ...formOf(wheel.schemas.sheet(options as WheelOptions).parse({})), weapons: [] }),
  sheetOf(combatant) {
    const seen = seenAs<Wheel>(combatant);
    if (!isKnown(seen)) return {};
    // A full pool is left empty, so that it follows a change to the abilities or the fatigue.
    const full = fullPools(seen, seen.fatigue);
    const [pap, map] = (["pap", "map"] as const).map((pool) => (seen[pool] === full[pool] ? undefined : seen[pool]));
    return { ...formOf(seen), life: seen.life, pap, map, weapons: seen.weapons };
  },
  readForm,
};

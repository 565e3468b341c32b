import type { ReactNode } from "react";
import { isKnown } from "../../lib/rules/dodge-block/fighter.ts";
import { dodgeBlock } from "../../lib/rules/dodge-block/index.ts";
import { LISTED_SPELLS, LISTED_WEAPONS } from "../../lib/rules/dodge-block/kit.ts";
import { POOLS } from "../../lib/rules/dodge-block/labels.ts";
import { SAVES, SRD_SPELLS, SRD_WEAPONS } from "../../lib/rules/dodge-block/srd.ts";
import type { DodgeBlock, DodgeBlockOptions } from "../../lib/rules/dodge-block/types.ts";
import { CheckInput, LinesInput, NumberInput, SelectInput, TextInput } from "../forms/inputs.tsx";
import { ListInput, type ItemProps } from "../forms/list-input.tsx";
import { seenAs } from "../room/scene.ts";
import type { SystemForms } from "../system-ui.ts";
import { Group } from "../ui/fields.tsx";
import { spellInWords, weaponInWords } from "./gear-words.ts";
import { TRAITS } from "./vitals.tsx";

const WEAPONS = [...LISTED_WEAPONS.values()].map(
  (weapon) => [weapon.id, `${weapon.name} (${weaponInWords(weapon)})`] as const,
);
const SPELLS = [...LISTED_SPELLS.values()].map(
  (spell) => [spell.id, `${spell.name} (${spellInWords({ ...spell, note: null })})`] as const,
);

function WeaponFields({ path, item }: ItemProps): ReactNode {
  const modifier = <NumberInput name={`${path}.modifier`} label="To hit" placeholder="0" isSigned />;
  if ("id" in item) {
    return (
      <div className="grid grid-cols-[1fr_4rem] gap-2">
        <SelectInput name={`${path}.id`} label="Weapon" options={WEAPONS} />
        {modifier}
      </div>
    );
  }
  return (
    <div className="grid grid-cols-2 items-end gap-2">
      <TextInput name={`${path}.name`} label="Weapon's name" />
      <TextInput name={`${path}.damage`} label="Damage dice" />
      <SelectInput
        name={`${path}.kind`}
        label="Kind"
        options={[
          ["melee", "Melee"],
          ["ranged", "Ranged"],
        ]}
      />
      {modifier}
      <CheckInput name={`${path}.finesse`} label="Finesse" />
    </div>
  );
}

function SpellFields({ path, item }: ItemProps): ReactNode {
  if ("listed" in item) return <SelectInput name={`${path}.listed`} label="Spell" options={SPELLS} />;
  return (
    <div className="grid grid-cols-2 items-end gap-2">
      <TextInput name={`${path}.name`} label="Spell's name" />
      <NumberInput name={`${path}.level`} label="Level" placeholder="0: at will" />
      <SelectInput
        name={`${path}.resolution`}
        label="Resolved by"
        options={[
          ["attack", "An attack roll"],
          ["save", "A save"],
          ["auto", "Nothing: it works"],
        ]}
      />
      <SelectInput
        name={`${path}.save`}
        label="Save"
        options={[["", "None"], ...SAVES.map((save) => [save, save] as const)]}
      />
      <TextInput name={`${path}.damage`} label="Damage dice" placeholder="None" isOptional />
      <CheckInput name={`${path}.halfOnSave`} label="Half on a save" />
      <TextInput name={`${path}.range`} label="Range" placeholder="touch, or any other" isOptional />
      <TextInput name={`${path}.area`} label="Area" placeholder="One target" isOptional />
      <div className="col-span-full">
        <TextInput name={`${path}.note`} label="Effect, for the GM to apply" isOptional />
      </div>
    </div>
  );
}

function SheetFields(): ReactNode {
  return (
    <>
      <Group legend="Traits" className="grid-cols-3">
        {TRAITS.map(([trait, name]) => (
          <NumberInput key={trait} name={`sheet.${trait}`} label={name} isSigned />
        ))}
        <NumberInput name="sheet.shield" label="Shield" />
      </Group>
      <Group legend="Pools when full" className="grid-cols-3">
        {POOLS.map(({ max, name }) => (
          <NumberInput key={max} name={`sheet.${max}`} label={name} />
        ))}
      </Group>
      <Group legend="Pools now" className="grid-cols-3">
        {POOLS.map(({ pool, name }) => (
          <NumberInput key={pool} name={`sheet.${pool}`} label={name} placeholder="Full" />
        ))}
      </Group>
      <ListInput
        name="sheet.weapons"
        legend="Weapons"
        noun="weapon"
        Item={WeaponFields}
        additions={{
          "Add a weapon": { id: SRD_WEAPONS[0]?.id },
          "Invent one": { name: "", damage: "1d6", kind: "melee" },
        }}
      />
      <ListInput
        name="sheet.spells"
        legend="Spells"
        noun="spell"
        Item={SpellFields}
        additions={{ "Add a spell": { listed: SRD_SPELLS[0]?.id }, "Invent one": { name: "", resolution: "attack" } }}
      />
      <LinesInput name="sheet.wounds" label="Wounds, one to a line" />
    </>
  );
}

function numbersOf(source: DodgeBlockOptions | Record<string, unknown>, fields: readonly string[]): object {
  return Object.fromEntries(Object.entries(source).filter(([field]) => fields.includes(field)));
}

const LASTING = [...TRAITS.map(([trait]) => trait), "shield", ...POOLS.map(({ max }) => max)];

export const forms: SystemForms = {
  ruleset: dodgeBlock,
  SheetFields,
  blankSheet: (options) => ({
    ...numbersOf(options as DodgeBlockOptions, LASTING),
    weapons: [],
    spells: [],
    wounds: "",
  }),
  sheetOf(combatant) {
    const seen = seenAs<DodgeBlock>(combatant);
    if (!isKnown(seen)) return {};
    return {
      ...numbersOf(seen, [...LASTING, ...POOLS.map(({ pool }) => pool)]),
      weapons: seen.weapons.map((weapon) => (typeof weapon === "string" ? { id: weapon } : weapon)),
      spells: seen.spells.map((spell) => (typeof spell === "string" ? { listed: spell } : spell)),
      wounds: seen.wounds.join("\n"),
    };
  },
  // A form's lists can only hold objects, and its wounds are one text.
  readForm(values) {
    const { spells, wounds } = values as { spells: object[]; wounds: string };
    return {
      ...values,
      spells: spells.map((spell) => ("listed" in spell ? spell.listed : spell)),
      wounds: wounds.split("\n").filter((wound) => wound.trim() !== ""),
    };
  },
};

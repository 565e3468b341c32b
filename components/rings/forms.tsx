import type { ReactNode } from "react";
import { MAX_RINGS } from "../../lib/rules/rings/house.ts";
import { rings } from "../../lib/rules/rings/index.ts";
import { ACTION_KINDS, ACTION_NAMES, DURATION_NAMES, DURATIONS } from "../../lib/rules/rings/labels.ts";
import type { Rings, RingsOptions } from "../../lib/rules/rings/types.ts";
import { CheckInput, NumberInput, SelectInput, TextInput } from "../forms/inputs.tsx";
import { ListInput, type ItemProps } from "../forms/list-input.tsx";
import { seenAs } from "../room/scene.ts";
import type { SystemForms } from "../system-ui.ts";
import { Group } from "../ui/fields.tsx";
import { termOptions, useHouse } from "./vitals.tsx";

const LASTING = DURATIONS.map((until) => [until, DURATION_NAMES[until]] as const);
const NEW_POWER = { name: "", effect: { until: "round" } };

function ItemFields({ path, item }: ItemProps): ReactNode {
  const { stats, tactics, damage } = useHouse();
  if (!("effect" in item)) {
    return (
      <div className="grid grid-cols-2 gap-2 sm:grid-cols-4">
        <TextInput name={`${path}.name`} label="Called" />
        <TextInput name={`${path}.damage`} label="Damage" placeholder={damage} isOptional />
        <SelectInput name={`${path}.stat`} label="Stat" options={termOptions(stats)} />
        <SelectInput name={`${path}.tactic`} label="Tactic" options={termOptions(tactics)} />
      </div>
    );
  }
  return (
    <div className="grid grid-cols-1 gap-2 sm:grid-cols-2">
      <TextInput name={`${path}.name`} label="Called" />
      <SelectInput name={`${path}.effect.until`} label="It lasts" options={LASTING} />
      <div className="grid grid-cols-3 gap-2">
        <NumberInput name={`${path}.effect.roll`} label="Rolls" placeholder="0" isSigned />
        <NumberInput name={`${path}.effect.defense`} label="Defence" placeholder="0" isSigned />
        <NumberInput name={`${path}.effect.actions`} label="Actions" placeholder="0" isSigned />
      </div>
      <div className="grid grid-cols-2 gap-2">
        <TextInput name={`${path}.effect.weapon`} label="The weapon" placeholder="Any" isOptional />
        <SelectInput
          name={`${path}.effect.stat`}
          label="Rolls the stat"
          options={[["", "Its own"], ...termOptions(stats)]}
        />
      </div>
    </div>
  );
}

function SheetFields(): ReactNode {
  const { stats, tactics } = useHouse();
  const arms = { name: "", stat: stats[0]?.id, tactic: tactics[0]?.id };
  return (
    <>
      <Group legend="The unit" className="grid-cols-2 sm:grid-cols-4">
        <NumberInput name="sheet.maxHp" label="Max HP" />
        <NumberInput name="sheet.hp" label="Current HP" placeholder="Full" />
        <NumberInput name="sheet.actions" label="Actions a turn" />
        <NumberInput name="sheet.weaponSlots" label="Sets equipped" />
      </Group>
      {Object.entries({ stats, tactics }).map(([field, terms]) => (
        <Group key={field} legend={field} className="grid-cols-3">
          {terms.map(({ id, name }) => (
            <NumberInput key={id} name={`sheet.${field}.${id}`} label={name} isSigned />
          ))}
        </Group>
      ))}
      <ListInput
        name="sheet.weapons"
        legend="Weapon sets"
        noun="weapon set"
        Item={ItemFields}
        additions={{ "Add a weapon set": arms }}
      />
      <ListInput
        name="sheet.rings"
        legend="Rings"
        noun="Ring"
        most={MAX_RINGS}
        Item={ItemFields}
        additions={{ "A Ring that attacks": arms, "A Ring with an effect": NEW_POWER }}
      />
      <ListInput
        name="sheet.wonderworks"
        legend="Wonderworks"
        noun="Wonderwork"
        Item={ItemFields}
        additions={{ "Add a Wonderwork": NEW_POWER }}
      />
      <Group legend="Kinds of action" className="sm:grid-cols-2">
        {ACTION_KINDS.map((kind) => (
          <CheckInput key={kind} name="sheet.can" value={kind} label={ACTION_NAMES[kind]} />
        ))}
      </Group>
    </>
  );
}

function StatFields({ path }: ItemProps): ReactNode {
  return <TextInput name={`${path}.name`} label="Stat" />;
}

function TacticFields({ path }: ItemProps): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-2">
      <TextInput name={`${path}.name`} label="Tactic" />
      <SelectInput
        name={`${path}.reach`}
        label="Reaches"
        options={[
          ["close", "Close"],
          ["far", "Far"],
          ["any", "Anyone"],
        ]}
      />
    </div>
  );
}

function HouseFields(): ReactNode {
  return (
    <>
      <ListInput name="stats" legend="Stats" noun="stat" Item={StatFields} additions={{ "Add a stat": { name: "" } }} />
      <ListInput
        name="tactics"
        legend="Tactics"
        noun="tactic"
        Item={TacticFields}
        additions={{ "Add a tactic": { name: "", reach: "close" } }}
      />
    </>
  );
}

export const forms: SystemForms = {
  ruleset: rings,
  SheetFields,
  HouseFields,
  blankSheet(options) {
    const { maxHp, actions, can, stats, tactics, weaponSlots } = rings.schemas.sheet(options as RingsOptions).parse({});
    return { maxHp, actions, can, stats, tactics, weaponSlots, weapons: [], rings: [], wonderworks: [] };
  },
  sheetOf(combatant) {
    const {
      maxHp,
      hp,
      actions,
      can,
      stats,
      tactics,
      weaponSlots,
      weapons,
      rings: worn,
      wonderworks,
    } = seenAs<Rings>(combatant);
    return { maxHp, hp, actions, can, stats, tactics, weaponSlots, weapons, rings: worn, wonderworks };
  },
};

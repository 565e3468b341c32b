import type { ReactNode } from "react";
import { feldra } from "../../lib/rules/feldra/index.ts";
import { STONE_NAMES, WEAPONS } from "../../lib/rules/feldra/labels.ts";
import { STONES } from "../../lib/rules/feldra/stones.ts";
import type { Feldra, FeldraOptions } from "../../lib/rules/feldra/types.ts";
import { GroupFault, NumberInput, RadioInput } from "../forms/inputs.tsx";
import { seenAs } from "../room/scene.ts";
import type { SystemForms } from "../system-ui.ts";
import { Group } from "../ui/fields.tsx";

function PerStoneFields({
  legend,
  name,
  placeholder,
}: {
  legend: string;
  name: string;
  placeholder: string;
}): ReactNode {
  return (
    <Group legend={legend} className="grid-cols-3">
      {STONES.map((stone) => (
        <NumberInput key={stone} name={`${name}.${stone}`} label={STONE_NAMES[stone]} placeholder={placeholder} />
      ))}
      <GroupFault name={name} />
    </Group>
  );
}

function SheetFields(): ReactNode {
  return (
    <>
      <Group legend="Hit points" className="grid-cols-3">
        <NumberInput name="sheet.maxHp" label="Max HP" />
        <NumberInput name="sheet.hp" label="Current HP" placeholder="Full" isSigned />
        <NumberInput name="sheet.recoveryHp" label="Recovery HP" placeholder="Half" />
      </Group>
      <PerStoneFields legend="Stones in the pool" name="sheet.pool" placeholder="0" />
      <Group legend="Weapon" className="sm:grid-cols-2">
        {Object.entries(WEAPONS).map(([weapon, { name, benefit }]) => (
          <RadioInput key={weapon} name="sheet.weapon" value={weapon} label={name} hint={benefit} />
        ))}
      </Group>
      <PerStoneFields legend="Damage of one hit" name="sheet.hitDamage" placeholder="1" />
    </>
  );
}

export const forms: SystemForms = {
  ruleset: feldra,
  SheetFields,
  HouseFields: () => <PerStoneFields legend="Default pool" name="pool" placeholder="0" />,
  blankSheet(options) {
    const { maxHp, pool } = options as FeldraOptions;
    return { maxHp, pool, weapon: "plain" };
  },
  sheetOf(combatant) {
    const { maxHp, hp, recoveryHp, pool, weapon, hitDamage } = seenAs<Feldra>(combatant);
    return { maxHp, hp, recoveryHp, pool, weapon, hitDamage };
  },
};

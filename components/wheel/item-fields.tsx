import type { ReactNode } from "react";
import { DAMAGE_TYPES } from "../../lib/rules/wheel/terms.ts";
import { CheckInput, NumberInput, SelectInput, TextInput } from "../forms/inputs.tsx";
import type { ItemProps } from "../forms/list-input.tsx";

const ROW = "grid grid-cols-2 items-end gap-2 sm:grid-cols-4";
const SKILL = { levels: "Skill levels", attack: "Skill attack", defense: "Skill defence", damage: "Skill damage" };

function capital(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function AbilityFields({ path }: ItemProps): ReactNode {
  return (
    <div className="grid grid-cols-[1fr_5rem] gap-2">
      <TextInput name={`${path}.name`} label="Ability" />
      <NumberInput name={`${path}.score`} label="Score" />
    </div>
  );
}

export function WeaponFields({ path }: ItemProps): ReactNode {
  return (
    <div className={ROW}>
      <div className="col-span-2">
        <TextInput name={`${path}.name`} label="Weapon's name" />
      </div>
      <NumberInput name={`${path}.speed`} label="Speed" placeholder="0" isSigned />
      <CheckInput name={`${path}.ranged`} label="Ranged" />
      {DAMAGE_TYPES.map((type) => (
        <TextInput key={type} name={`${path}.damage.${type}`} label={capital(type)} placeholder="Cannot" isOptional />
      ))}
      {Object.entries(SKILL).map(([part, label]) => (
        <NumberInput key={part} name={`${path}.skill.${part}`} label={label} placeholder="0" isSigned />
      ))}
    </div>
  );
}

export function ArmorFields({ path }: ItemProps): ReactNode {
  return (
    <div className={ROW}>
      {[...DAMAGE_TYPES, "penalty"].map((field) => (
        <NumberInput key={field} name={`${path}.${field}`} label={capital(field)} placeholder="0" />
      ))}
      <NumberInput name={`${path}.health`} label="Its health" />
    </div>
  );
}

export function ShieldFields({ path }: ItemProps): ReactNode {
  return (
    <div className={ROW}>
      <NumberInput name={`${path}.protection`} label="Protection" placeholder="0" />
      <NumberInput name={`${path}.health`} label="Its health" />
    </div>
  );
}

export function PowerFields({ path, item }: ItemProps): ReactNode {
  return (
    <div className={ROW}>
      <div className="col-span-2">
        <TextInput name={`${path}.name`} label="Power's name" />
      </div>
      <NumberInput name={`${path}.pap`} label="PAP it costs" placeholder="0" />
      <NumberInput name={`${path}.map`} label="MAP it costs" placeholder="0" />
      {"heal" in item ? (
        <TextInput name={`${path}.heal`} label="Healing" />
      ) : (
        <>
          <TextInput name={`${path}.damage`} label="Damage" />
          <SelectInput
            name={`${path}.damageType`}
            label="Type"
            options={[["", "None"], ...DAMAGE_TYPES.map((type) => [type, capital(type)] as const)]}
          />
        </>
      )}
    </div>
  );
}

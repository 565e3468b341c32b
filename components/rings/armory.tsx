import type { ReactNode } from "react";
import { isKnown } from "../../lib/rules/rings/fighter.ts";
import { equippedSets } from "../../lib/rules/rings/kit.ts";
import type { KnownFighter, Rings } from "../../lib/rules/rings/types.ts";
import { ActionForm } from "../room/action-form.tsx";
import { useTable, useView } from "../room/room-context.ts";
import { seenAs } from "../room/scene.ts";
import { Field, Group, Option, Select } from "../ui/fields.tsx";
import { Panel } from "../ui/panel.tsx";
import type { Filled } from "../ui/read-form.ts";
import { itemInWords, termOptions, useHouse } from "./vitals.tsx";

export function WeaponFields({ hasDamage }: { hasDamage?: boolean }): ReactNode {
  const { stats, tactics, damage } = useHouse();
  return (
    <div className="grid grid-cols-2 gap-2">
      <div className={hasDamage ? undefined : "col-span-full"}>
        <Field name="name" label="Weapon's name" required />
      </div>
      {hasDamage && <Field name="damage" label="Damage" placeholder={damage} />}
      <Select name="stat" label="Stat" options={termOptions(stats)} />
      <Select name="tactic" label="Tactic" options={termOptions(tactics)} />
    </div>
  );
}

export function weaponFrom({ text }: Filled): object {
  return { name: text("name"), stat: text("stat"), tactic: text("tactic"), damage: text("damage") };
}

export function LevelUp({ fighter: { id: target, weapons } }: { fighter: KnownFighter }): ReactNode {
  return (
    <ActionForm
      submitLabel="Take this set"
      actionFrom={(filled) => ({
        do: "level-up",
        target,
        weapon: weaponFrom(filled),
        replaces: filled.text("replaces"),
      })}
    >
      <WeaponFields />
      <Select
        name="replaces"
        label="In place of"
        options={[["", "Nothing: carry it as well"], ...weapons.map(({ name }) => [name, name] as const)]}
      />
    </ActionForm>
  );
}

/** Null when there is no choice to make. Ticking one too many puts away the one equipped longest. */
export function EquippedSets({ fighter }: { fighter: KnownFighter }): ReactNode {
  const { send } = useTable().store;
  const house = useHouse();
  const { id: target, name: owner, weapons, weaponSlots } = fighter;
  const equipped = equippedSets(fighter).map(({ name }) => name);
  if (weapons.length === equipped.length || weaponSlots === 0) return null;
  const toggle = (name: string): void => {
    const sets = equipped.includes(name)
      ? equipped.filter((other) => other !== name)
      : [...equipped, name].slice(-weaponSlots);
    void send({ type: "act", action: { do: "equip", target, sets } });
  };
  return (
    <Group legend={`${owner}'s sets for the next encounter (${weaponSlots})`}>
      {weapons.map((weapon) => (
        <Option
          key={weapon.name}
          type="checkbox"
          title={weapon.name}
          hint={itemInWords(weapon, house) + (weapon.broken ? " · broken" : "")}
          checked={equipped.includes(weapon.name)}
          onChange={() => toggle(weapon.name)}
        />
      ))}
    </Group>
  );
}

/** What a player decides between encounters. The GM does the same from each character's dialog. */
export function Aftermath(): ReactNode {
  const { characters } = useView();
  const own = characters.filter(({ isMine, inCombat }) => isMine && !inCombat).map((one) => seenAs<Rings>(one));
  return own.map(
    (fighter) =>
      isKnown(fighter) && (
        <div key={fighter.id} className="grid grid-cols-1 gap-3 py-2 empty:hidden">
          {fighter.levelUps > 0 && (
            <Panel title={`${fighter.name} levels up`} className="border-brass">
              <LevelUp fighter={fighter} />
            </Panel>
          )}
          <EquippedSets fighter={fighter} />
        </div>
      ),
  );
}

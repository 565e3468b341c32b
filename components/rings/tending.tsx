import { ChevronsUp } from "lucide-react";
import type { ReactNode } from "react";
import type { Command } from "../../lib/client/index.ts";
import { isKnown } from "../../lib/rules/rings/fighter.ts";
import { armsOf } from "../../lib/rules/rings/kit.ts";
import { DURATION_NAMES } from "../../lib/rules/rings/labels.ts";
import type { KnownFighter, Rings, RingsAction } from "../../lib/rules/rings/types.ts";
import { ActionForm } from "../room/action-form.tsx";
import { useView } from "../room/room-context.ts";
import { seenAs } from "../room/scene.ts";
import { SendButton } from "../room/send-button.tsx";
import type { CombatantProps } from "../system-ui.ts";
import { useHasZones, ZonePicker } from "../turns/placing.tsx";
import { Field, Select } from "../ui/fields.tsx";
import { Fold } from "../ui/panel.tsx";
import type { Filled } from "../ui/read-form.ts";
import { EquippedSets, LevelUp, WeaponFields, weaponFrom } from "./armory.tsx";
import { termOptions, useHouse } from "./vitals.tsx";

const TURN_OF = "turn of ";

function act(action: RingsAction): Command {
  return { type: "act", action };
}

function effectFrom({ text, number }: Filled): object {
  const [until = "", stat] = [text("until"), text("stat")];
  const lasting = until.startsWith(TURN_OF) ? { until: "named-turn", turnOf: until.slice(TURN_OF.length) } : { until };
  return {
    roll: number("roll"),
    defense: number("defense"),
    actions: number("actions"),
    stat,
    weapon: stat && text("weapon"),
    ...lasting,
  };
}

function NewEffect({ fighter }: { fighter: KnownFighter }): ReactNode {
  const { characters, fights } = useView();
  const { stats } = useHouse();
  const isHidden = characters.find(({ id }) => id === fighter.id)?.hidden;
  const cast =
    fights.find(({ step, roster }) => step && roster.includes(fighter.id))?.combatants ??
    characters.filter(({ hidden }) => hidden === isHidden);
  const durations = [
    ...(["round", "encounter"] as const).map((until) => [until, DURATION_NAMES[until]] as const),
    ["turn", "until the end of the next turn played"] as const,
    ...cast.map(({ id, name }) => [TURN_OF + id, `until the end of ${name}'s next turn`] as const),
  ];
  return (
    <ActionForm
      submitLabel="Put it on"
      actionFrom={(filled) => ({
        do: "effect",
        target: fighter.id,
        name: filled.text("name"),
        effect: effectFrom(filled),
      })}
    >
      <Field name="name" label="Effect's name" placeholder="Dazed" required />
      <div className="grid grid-cols-3 gap-2">
        <Field name="roll" label="Rolls" type="number" placeholder="0" />
        <Field name="defense" label="Defence" type="number" placeholder="0" />
        <Field name="actions" label="Actions" type="number" placeholder="0" />
      </div>
      <div className="grid grid-cols-2 gap-2">
        <Select name="weapon" label="The weapon" options={armsOf(fighter).map(({ name }) => [name, name])} />
        <Select name="stat" label="Rolls the stat" options={[["", "Its own"], ...termOptions(stats)]} />
      </div>
      <Select name="until" label="It lasts" options={durations} />
    </ActionForm>
  );
}

export function Tending({ combatant }: CombatantProps): ReactNode {
  const hasZones = useHasZones(combatant);
  const fighter = seenAs<Rings>(combatant);
  if (!isKnown(fighter)) return null;
  const { id: target, inCombat, activeEffects, weapons, levelUps } = fighter;
  return (
    <>
      {hasZones && <ZonePicker label="Zone" group={[combatant]} />}
      <div className="flex flex-wrap gap-2 text-sm">
        {activeEffects.map(({ name }) => (
          <SendButton key={name} command={act({ do: "end-effect", target, name })}>
            End {name}
          </SendButton>
        ))}
        {weapons.map(({ name: weapon, broken }) => (
          <SendButton key={weapon} command={act({ do: broken ? "mend" : "break", target, weapon })}>
            {broken ? "Mend" : "Break"} {weapon}
          </SendButton>
        ))}
        {!inCombat && (
          <SendButton icon={ChevronsUp} command={act({ do: "grant-level-up", target })}>
            Grant a level-up{levelUps > 0 && ` (${levelUps} unused)`}
          </SendButton>
        )}
      </div>
      {!inCombat && <EquippedSets fighter={fighter} />}
      <div className="grid grid-cols-1 gap-2">
        <Fold summary="Put an effect on them">
          <NewEffect fighter={fighter} />
        </Fold>
        <Fold summary="Hand them a found weapon">
          <ActionForm
            submitLabel="Hand it over"
            actionFrom={(filled) => ({ do: "find", target, weapon: weaponFrom(filled) })}
          >
            <WeaponFields hasDamage />
          </ActionForm>
        </Fold>
        {!inCombat && levelUps > 0 && fighter.isMine && (
          <Fold summary="Use their level-up">
            <LevelUp fighter={fighter} />
          </Fold>
        )}
      </div>
    </>
  );
}

import type { ReactNode } from "react";
import { isKnown } from "../../lib/rules/dodge-block/fighter.ts";
import { spellsOf, UNARMED, weaponsOf } from "../../lib/rules/dodge-block/kit.ts";
import { POOLS, STATE_NAMES, TRAIT_NAMES } from "../../lib/rules/dodge-block/labels.ts";
import type { Spell } from "../../lib/rules/dodge-block/srd.ts";
import type { DodgeBlock, DodgeBlockSheet, Trait } from "../../lib/rules/dodge-block/types.ts";
import { countOf } from "../../lib/rules/words.ts";
import { seenAs } from "../room/scene.ts";
import type { CombatantProps } from "../system-ui.ts";
import { Items, Scores } from "../turns/facts.tsx";
import { Gauges } from "../turns/gauges.tsx";
import { Badge } from "../ui/panel.tsx";
import { spellInWords, weaponInWords } from "./gear-words.ts";

export const TRAITS = Object.entries(TRAIT_NAMES) as [Trait, string][];

export function Vitals({ combatant }: CombatantProps): ReactNode {
  const seen = seenAs<DodgeBlock>(combatant);
  const { state, held, wounds = [] } = seen;
  return (
    <span className="grid grid-cols-1 gap-1.5">
      {isKnown(seen) ? (
        <Gauges pools={POOLS.map(({ pool, max, name }) => [name, seen[pool], seen[max]])} />
      ) : (
        <span className="text-xs text-faint">Numbers hidden</span>
      )}
      <span className="flex flex-wrap gap-1.5 empty:hidden">
        {state !== "fighting" && <Badge tone={state === "fled" ? "plain" : "harm"}>{STATE_NAMES[state]}</Badge>}
        {held && <Badge tone="brass">Held</Badge>}
        {wounds.length > 0 && <Badge tone="harm">{countOf(wounds.length, "wound")}</Badge>}
      </span>
    </span>
  );
}

export function Details({ combatant }: CombatantProps): ReactNode {
  const seen = seenAs<DodgeBlock>(combatant);
  if (!isKnown(seen)) return null;
  const spent = (spell: Spell): string => (seen.spentSpells.includes(spell.id) ? " · cast in this fight" : "");
  return (
    <>
      <Scores scores={[...TRAITS.map(([trait, name]) => [name, seen[trait]] as const), ["SHIELD", seen.shield]]} />
      <Items title="Weapons" items={weaponsOf(seen).map((weapon) => [weapon.name, weaponInWords(weapon)])} />
      <Items title="Spells" items={spellsOf(seen).map((spell) => [spell.name, spellInWords(spell) + spent(spell)])} />
      <Items title="Wounds" items={seen.wounds.map((wound) => [wound])} />
    </>
  );
}

export function SheetGlance({ sheet }: { sheet: object }): ReactNode {
  const fields = sheet as DodgeBlockSheet;
  const gear = [...weaponsOf(fields).filter((weapon) => weapon !== UNARMED), ...spellsOf(fields)];
  return (
    <span className="text-xs text-faint">
      <b className="text-ink">{fields.maxHealth} HEALTH</b> · {gear.map(({ name }) => name).join(", ")}
    </span>
  );
}

import type { ReactNode } from "react";
import { isKnown } from "../../lib/rules/rings/fighter.ts";
import type { Stat } from "../../lib/rules/rings/house.ts";
import { equippedSets } from "../../lib/rules/rings/kit.ts";
import {
  ACTION_KINDS,
  ACTION_NAMES,
  changesInWords,
  DURATION_NAMES,
  STATE_NAMES,
  termName,
} from "../../lib/rules/rings/labels.ts";
import type { Arms, Power, Rings, RingsOptions, RingsSheet } from "../../lib/rules/rings/types.ts";
import { called } from "../../lib/rules/turns/legality.ts";
import { countOf, listOf } from "../../lib/rules/words.ts";
import { useView } from "../room/room-context.ts";
import { seenAs } from "../room/scene.ts";
import type { CombatantProps } from "../system-ui.ts";
import { Items, Scores } from "../turns/facts.tsx";
import { HpBar } from "../ui/meter.tsx";
import { Badge } from "../ui/panel.tsx";

export function useHouse(): RingsOptions {
  return useView().options as RingsOptions;
}

export function termOptions(terms: readonly Stat[]): [string, string][] {
  return terms.map(({ id, name }) => [id, name]);
}

export function itemInWords(item: Arms | Power, { stats, tactics }: RingsOptions): string {
  if ("effect" in item) return `${changesInWords(item.effect, stats)} ${DURATION_NAMES[item.effect.until]}`.trim();
  return `${termName(stats, item.stat)} + ${termName(tactics, item.tactic)}, ${item.damage}`;
}

export function Vitals({ combatant }: CombatantProps): ReactNode {
  const { stats } = useHouse();
  const seen = seenAs<Rings>(combatant);
  const { state, activeEffects, healsLeft } = seen;
  return (
    <span className="grid grid-cols-1 gap-1.5">
      {isKnown(seen) && <HpBar value={seen.hp} max={seen.maxHp} />}
      <span className="flex flex-wrap items-center gap-x-3 gap-y-1 text-xs font-normal text-faint">
        {state !== "fighting" && <Badge tone="harm">{STATE_NAMES[state]}</Badge>}
        {isKnown(seen)
          ? equippedSets(seen).map(({ name, broken }) => <bdi key={name}>{broken ? `${name} (broken)` : name}</bdi>)
          : "Numbers hidden"}
        {healsLeft !== null && seen.can?.includes("heal") && <span>{countOf(healsLeft, "heal")} left</span>}
      </span>
      {activeEffects.map((effect) => (
        <span key={effect.name} className="text-xs font-normal text-faint">
          <Badge tone="brass">{effect.name}</Badge> {changesInWords(effect, stats)} {effect.ends}
        </span>
      ))}
    </span>
  );
}

export function Details({ combatant }: CombatantProps): ReactNode {
  const house = useHouse();
  const seen = seenAs<Rings>(combatant);
  if (!isKnown(seen)) return null;
  const scores = (terms: readonly Stat[], values: RingsSheet["stats"], otherwise: number) =>
    terms.map(({ id, name }) => [name, values[id] ?? otherwise] as const);
  const described = (items: readonly (Arms | Power)[]) =>
    items.map((item) => [item.name, itemInWords(item, house)] as const);
  const standing = ({ name, broken }: RingsSheet["weapons"][number]): string =>
    `${called(equippedSets(seen), name) ? "equipped" : "carried"}${broken ? ", broken" : ""}`;
  const lacking = ACTION_KINDS.filter((kind) => !seen.can.includes(kind)).map((kind) => ACTION_NAMES[kind]);
  return (
    <>
      <Scores
        scores={[
          ...scores(house.stats, seen.stats, house.statValue),
          ...scores(house.tactics, seen.tactics, house.tacticValue),
          ["Actions", seen.actions],
        ]}
      />
      {lacking.length > 0 && <p className="text-sm text-faint">Lacks: {listOf(lacking)}.</p>}
      <Items
        title="Weapon sets"
        items={seen.weapons.map((weapon) => [weapon.name, `${itemInWords(weapon, house)} · ${standing(weapon)}`])}
      />
      <Items title="Rings" items={described(seen.rings)} />
      <Items title="Wonderworks" items={described(seen.wonderworks)} />
    </>
  );
}

export function SheetGlance({ sheet }: { sheet: object }): ReactNode {
  const { maxHp, actions, weapons, rings, wonderworks } = sheet as RingsSheet;
  return (
    <span className="text-xs text-faint">
      <b className="text-ink">{maxHp} HP</b> · {countOf(actions, "action")} ·{" "}
      {[...weapons, ...rings, ...wonderworks].map(({ name }) => name).join(", ")}
    </span>
  );
}

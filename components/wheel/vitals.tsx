import clsx from "clsx";
import type { ReactNode } from "react";
import { EXHAUSTED_AT, maxPools } from "../../lib/rules/wheel/fatigue.ts";
import { isKnown } from "../../lib/rules/wheel/fighter.ts";
import { weaponInHand } from "../../lib/rules/wheel/kit.ts";
import { CONDITION_NAMES, STATE_NAMES, TRAIT_NAMES } from "../../lib/rules/wheel/labels.ts";
import type { SeenFighter, Wheel, WheelSheet } from "../../lib/rules/wheel/types.ts";
import { seenAs } from "../room/scene.ts";
import type { CombatantProps } from "../system-ui.ts";
import { Gauges } from "../turns/gauges.tsx";
import { Badge } from "../ui/panel.tsx";

export function conditionsOf({ state, conditions, exhausted, fate, bleed, health }: SeenFighter): string[] {
  if (state === "fighting")
    return [...(exhausted ? ["Exhausted"] : []), ...conditions.map((one) => CONDITION_NAMES[one])];
  if (state === "dying" && bleed !== undefined) return [`Dying, bled ${bleed} of ${health ?? ""}`];
  return [STATE_NAMES[state], ...(fate === "captured" ? ["Captured"] : [])];
}

function Counters({ fatigue }: { fatigue: number }): ReactNode {
  return (
    <span role="img" aria-label={`Fatigue ${fatigue} of ${EXHAUSTED_AT}`} className="flex items-center gap-1.5">
      Fatigue
      {Array.from({ length: EXHAUSTED_AT }, (_, index) => (
        <span
          key={index}
          className={clsx("size-2 rotate-45 border", index < fatigue ? "border-harm bg-harm" : "border-edge")}
        />
      ))}
    </span>
  );
}

export function Vitals({ combatant }: CombatantProps): ReactNode {
  const seen = seenAs<Wheel>(combatant);
  const badges = conditionsOf(seen).map((text) => (
    <Badge key={text} tone={seen.state === "fighting" && text !== "Exhausted" ? "brass" : "harm"}>
      {text}
    </Badge>
  ));
  const line = "flex flex-wrap items-center gap-x-2.5 gap-y-1 text-xs font-normal text-faint";
  if (!isKnown(seen)) return <span className={line}>{badges} Numbers hidden</span>;
  const max = maxPools(seen);
  return (
    <span className="grid grid-cols-1 gap-1.5">
      <Gauges
        pools={[
          ["Life", seen.life, seen.maxLife],
          ["PAP", seen.pap, max.pap],
          ["MAP", seen.map, max.map],
        ]}
      />
      <span className={line}>
        <Counters fatigue={seen.fatigue} />
        {badges}
        {seen.exposed > 0 && <Badge tone="brass">Exposed {seen.exposed}</Badge>}
        <bdi>{weaponInHand(seen).name}</bdi>
        {seen.armor && <span>Armor {seen.armorHealth}</span>}
        {seen.shield && <span>Shield {seen.shieldHealth}</span>}
      </span>
    </span>
  );
}

export function SheetGlance({ sheet }: { sheet: object }): ReactNode {
  const { maxLife, pap, map, traits, weapons, powers } = sheet as WheelSheet;
  return (
    <span className="text-xs text-faint">
      <b className="text-ink">{maxLife} life</b> · {pap} PAP · {map} MAP ·{" "}
      {[...traits.map((trait) => TRAIT_NAMES[trait]), ...[...weapons, ...powers].map(({ name }) => name)].join(", ")}
    </span>
  );
}

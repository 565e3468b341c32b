import type { ReactNode } from "react";
import { STONE_NAMES, WEAPONS } from "../../lib/rules/feldra/labels.ts";
import { STONES } from "../../lib/rules/feldra/stones.ts";
import type { Feldra, FeldraSheet, Profile, State } from "../../lib/rules/feldra/types.ts";
import { Countdown } from "../room/countdown.tsx";
import { seenAs } from "../room/scene.ts";
import type { CombatantProps } from "../system-ui.ts";
import { HpBar } from "../ui/meter.tsx";
import { Badge } from "../ui/panel.tsx";
import { Gem } from "./stone.tsx";

const LINE = "flex flex-wrap items-center gap-x-3 gap-y-1 text-xs font-normal text-faint";

export function StateBadge({ state }: { state: State }): ReactNode {
  if (state === "fighting") return null;
  return (
    <Badge tone={state === "fled" ? "plain" : "harm"}>
      {{ wounded: "Wounded", fled: "Fled", dead: "Dead" }[state]}
    </Badge>
  );
}

function Gear({ weapon, pool, hitDamage }: Pick<Profile, "weapon" | "pool" | "hitDamage">): ReactNode {
  const unusual = STONES.filter((stone) => hitDamage && hitDamage[stone] !== 1);
  return (
    <>
      <span title={WEAPONS[weapon].benefit}>{WEAPONS[weapon].name}</span>
      {pool && (
        <span className="flex gap-2">
          {STONES.map((stone) => (
            <span key={stone} title={STONE_NAMES[stone]} className="flex items-center gap-0.5 whitespace-nowrap">
              <Gem stone={stone} className="size-3.5" />
              {pool[stone]}
              <span className="sr-only"> {STONE_NAMES[stone]}</span>
            </span>
          ))}
        </span>
      )}
      {unusual.map((stone) => (
        <span key={stone}>
          {STONE_NAMES[stone]} deals {hitDamage?.[stone]}
        </span>
      ))}
    </>
  );
}

export function Vitals({ combatant }: CombatantProps): ReactNode {
  const fighter = seenAs<Feldra>(combatant);
  const { hp, maxHp, state, disarmed, recoversAt, recoveryHp, inCombat } = fighter;
  return (
    <span className="grid grid-cols-1 gap-1.5">
      {hp !== undefined && maxHp !== undefined && <HpBar value={hp} max={maxHp} />}
      <span className={LINE}>
        <StateBadge state={state} />
        {disarmed && inCombat && state === "fighting" && <Badge tone="harm">Disarmed</Badge>}
        <Gear {...fighter} />
        {typeof recoversAt === "number" && (
          <span className="text-good">
            Back to {recoveryHp} HP in <Countdown to={recoversAt} />
          </span>
        )}
      </span>
    </span>
  );
}

export function SheetGlance({ sheet }: { sheet: object }): ReactNode {
  const fields = sheet as FeldraSheet;
  return (
    <span className={LINE}>
      <b className="text-ink">{fields.maxHp} HP</b>
      <Gear {...fields} />
    </span>
  );
}

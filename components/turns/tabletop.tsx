import clsx from "clsx";
import type { ReactNode } from "react";
import type { FightView } from "../../lib/client/index.ts";
import type { ZoneOptions } from "../../lib/rules/turns/zones.ts";
import { seenAs } from "../room/scene.ts";
import { Field, type FieldProps } from "./field.tsx";
import type { ClockProps, TurnKit, TurnTypes } from "./kit.ts";
import { liveriesOf } from "./token.tsx";
import { TurnTrack } from "./turn-track.tsx";

type TabletopProps<T extends TurnTypes> = FieldProps<T> & Pick<ClockProps<T>, "round" | "planned">;

export function tableOf<T extends TurnTypes>(kit: TurnKit<T>, fight: FightView): TabletopProps<T> {
  return {
    kit,
    figures: fight.combatants.map((one) => seenAs<T>(one)),
    liveries: liveriesOf(fight.combatants),
    round: fight.round,
    hasZones: (fight.options as ZoneOptions).zones,
  };
}

/** The field in brief, with the order of turns above it as a string of pieces, or beside it as the system's own clock. */
export function Tabletop<T extends TurnTypes>({ round, planned, ...field }: TabletopProps<T>): ReactNode {
  const { kit, figures, liveries, lit } = field;
  return (
    <div className={clsx("tabletop", !kit.Clock && "flex-col")}>
      {kit.Clock ? (
        <div className="tabletop-clock">
          <kit.Clock {...{ figures, liveries, lit, round, planned }} />
        </div>
      ) : (
        <TurnTrack figures={figures} liveries={liveries} lit={lit} />
      )}
      <Field {...field} />
    </div>
  );
}

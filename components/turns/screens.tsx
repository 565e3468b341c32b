import type { ReactNode } from "react";
import type { AnyOrders } from "../../lib/rules/turns/types.ts";
import type { ZoneOptions } from "../../lib/rules/turns/zones.ts";
import { useView } from "../room/room-context.ts";
import { ReadyMark } from "../room/roster.tsx";
import { seenAs } from "../room/scene.ts";
import type { FightProps, SystemUi } from "../system-ui.ts";
import { Field } from "./field.tsx";
import type { TurnKit, TurnTypes } from "./kit.ts";
import { PlaceSides } from "./placing.tsx";
import { Planner } from "./planner.tsx";
import { Reveal, revealMs } from "./reveal.tsx";
import { liveriesOf } from "./token.tsx";
import { OrderChips } from "./turn-row.tsx";
import { TurnTrack } from "./turn-track.tsx";

type TurnScreens = Pick<
  SystemUi,
  "stepNames" | "Chooser" | "Locked" | "Situation" | "Arena" | "Reveal" | "revealMs" | "Setup"
>;

/** The screens that every system played in turns has in common. */
export function turnScreens<T extends TurnTypes>(kit: TurnKit<T>): TurnScreens {
  const fieldOf = ({ fight }: FightProps) => ({
    kit,
    figures: fight.combatants.map((one) => seenAs<T>(one)),
    liveries: liveriesOf(fight.combatants),
    hasZones: (fight.options as ZoneOptions).zones,
  });

  function Situation(props: FightProps): ReactNode {
    const { role } = useView();
    const field = fieldOf(props);
    // The planner draws the field itself.
    if (field.figures.some(({ id, isMine }) => isMine && props.fight.waitingFor.includes(id))) return null;
    return (
      <div className="grid grid-cols-1 gap-2 text-sm">
        <TurnTrack figures={field.figures} liveries={field.liveries} />
        <Field {...field} lit={role === "player" ? field.figures.find(({ isMine }) => isMine)?.id : undefined} />
      </div>
    );
  }

  function Arena(props: FightProps): ReactNode {
    const field = fieldOf(props);
    return (
      <div className={`flex flex-1 flex-col gap-3 p-px text-sm ${field.figures.length <= 12 ? "lg:text-lg" : ""}`}>
        <TurnTrack figures={field.figures} liveries={field.liveries} />
        <Field
          {...field}
          className="flex-1"
          note={(figure) => (
            <span className="empty:hidden">
              <ReadyMark combatant={figure} />
            </span>
          )}
        />
      </div>
    );
  }

  return {
    stepNames: {},
    Chooser: (props) => <Planner kit={kit} {...props} />,
    Locked: ({ fight, combatant, choice }) => (
      <p className="flex flex-wrap justify-center gap-1.5 text-sm">
        {choice ? (
          <OrderChips
            kit={kit}
            id={combatant.id}
            actions={(choice as AnyOrders).actions}
            nameOf={(id) => fight.combatants.find((one) => one.id === id)?.name ?? ""}
          />
        ) : (
          <span className="card-back px-4 py-1">Hidden until the reveal.</span>
        )}
      </p>
    ),
    Situation,
    Arena,
    Reveal: ({ entry }) => <Reveal kit={kit} entry={entry} />,
    revealMs,
    Setup: PlaceSides,
  };
}

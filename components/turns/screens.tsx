import type { ReactNode } from "react";
import type { ZoneOptions } from "../../lib/rules/turns/zones.ts";
import { useView } from "../room/room-context.ts";
import { ReadyMark } from "../room/roster.tsx";
import { seenAs } from "../room/scene.ts";
import type { CombatantProps, FightProps, SystemUi } from "../system-ui.ts";
import { Field } from "./field.tsx";
import type { TurnKit, TurnTypes } from "./kit.ts";
import { revealMs } from "./pace.ts";
import { PlaceSides } from "./placing.tsx";
import { Planner } from "./planner.tsx";
import { Reveal } from "./reveal.tsx";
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

  function Locked({ fight, combatant, choice }: FightProps & CombatantProps & { choice?: object }): ReactNode {
    const orders = choice as T["orders"] | undefined;
    if (!orders) return <p className="card-back px-4 py-1 text-sm">Hidden until the reveal.</p>;
    const { reaction } = kit;
    const nameOf = (id: string): string => fight.combatants.find((one) => one.id === id)?.name ?? "";
    const chosen = reaction?.choices(fight.options as T["options"]).find(([value]) => value === reaction.of(orders));
    return (
      <p className="flex flex-wrap justify-center gap-1.5 text-sm">
        <OrderChips kit={kit} id={combatant.id} actions={orders.actions} nameOf={nameOf} />
        {chosen && (
          <span className="w-full text-center text-faint">
            {reaction?.label}: {chosen[1]}
          </span>
        )}
      </p>
    );
  }

  return {
    stepNames: {},
    Chooser: (props) => <Planner kit={kit} {...props} />,
    Locked,
    Situation,
    Arena,
    Reveal: ({ entry }) => <Reveal kit={kit} entry={entry} />,
    revealMs,
    Setup: PlaceSides,
  };
}

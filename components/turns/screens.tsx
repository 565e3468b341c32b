import type { ReactNode } from "react";
import type { ZoneOptions } from "../../lib/rules/turns/zones.ts";
import { useView } from "../room/room-context.ts";
import { ReadyMark } from "../room/roster.tsx";
import { seenAs } from "../room/scene.ts";
import type { CombatantProps, FightProps, SystemUi } from "../system-ui.ts";
import { later } from "../ui/later.tsx";
import type { TurnKit, TurnTypes } from "./kit.ts";
import { revealMs } from "./pace.ts";
import { Planner } from "./planner.tsx";
import { Reveal } from "./reveal.tsx";
import { Tabletop } from "./tabletop.tsx";
import { liveriesOf } from "./token.tsx";
import { OrderChips } from "./turn-row.tsx";

type TurnScreens = Pick<
  SystemUi,
  "stepNames" | "Chooser" | "Locked" | "Situation" | "Arena" | "Reveal" | "revealMs" | "cues" | "Setup"
>;

/** The screens that every system played in turns has in common. */
export function turnScreens<T extends TurnTypes>(kit: TurnKit<T>): TurnScreens {
  const fieldOf = ({ fight }: FightProps) => ({
    kit,
    figures: fight.combatants.map((one) => seenAs<T>(one)),
    liveries: liveriesOf(fight.combatants),
    round: fight.round,
    hasZones: (fight.options as ZoneOptions).zones,
  });

  function Situation(props: FightProps): ReactNode {
    const { role } = useView();
    const field = fieldOf(props);
    // The planner draws the field itself.
    if (field.figures.some(({ id, isMine }) => isMine && props.fight.waitingFor.includes(id))) return null;
    return (
      <Tabletop
        className="text-sm"
        {...field}
        lit={role === "player" ? field.figures.find(({ isMine }) => isMine)?.id : undefined}
      />
    );
  }

  function Arena(props: FightProps): ReactNode {
    const field = fieldOf(props);
    return (
      <Tabletop
        {...field}
        className={`flex-1 p-px text-sm ${field.figures.length <= 12 ? "lg:text-lg" : ""}`}
        note={(figure) => (
          <span className="empty:hidden">
            <ReadyMark combatant={figure} />
          </span>
        )}
      />
    );
  }

  function Locked({ fight, combatant, choice }: FightProps & CombatantProps & { choice?: object }): ReactNode {
    const orders = choice as T["orders"] | undefined;
    if (!orders) return <p className="card-back px-4 py-1 text-sm">Hidden until the reveal.</p>;
    const nameOf = (id: string): string => fight.combatants.find((one) => one.id === id)?.name ?? "";
    return (
      <p className="flex flex-wrap justify-center gap-1.5 text-sm">
        <OrderChips kit={kit} id={combatant.id} orders={orders} nameOf={nameOf} />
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
    cues: () => [{ at: 600, sound: "turn-over" }],
    Setup: later(async () => (await import("./placing.tsx")).PlaceSides),
  };
}

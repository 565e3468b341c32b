import clsx from "clsx";
import type { ReactNode } from "react";
import { Field, type FieldProps } from "./field.tsx";
import type { ClockProps, TurnTypes } from "./kit.ts";
import { TurnTrack } from "./turn-track.tsx";

type TabletopProps<T extends TurnTypes> = FieldProps<T> &
  Pick<ClockProps<T>, "round" | "planned" | "playing"> & {
    /** Those on the clock, when the field shows only some of them. */
    everyone?: ClockProps<T>["figures"];
  };

/** The field, with the order of turns above it as a string of pieces, or beside it as the system's own clock. */
export function Tabletop<T extends TurnTypes>({
  round,
  planned,
  playing,
  everyone,
  className,
  ...field
}: TabletopProps<T>): ReactNode {
  const { kit, figures, liveries, lit } = field;
  return (
    <div className={clsx("flex gap-[0.6em]", !kit.Clock && "flex-col", className)}>
      {kit.Clock ? (
        <div className="w-[46%] max-w-[24em] shrink-0 self-start md:w-[38%] lg:self-center">
          <kit.Clock
            figures={everyone ?? figures}
            liveries={liveries}
            lit={lit}
            round={round}
            planned={planned}
            playing={playing}
          />
        </div>
      ) : (
        // A reveal lists the turns in order already.
        !playing && <TurnTrack figures={figures} liveries={liveries} />
      )}
      <Field {...field} className="min-w-0 flex-1" />
    </div>
  );
}

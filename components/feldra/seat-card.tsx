import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Meter } from "../ui/meter.tsx";
import type { Seat } from "./seating.ts";

const FATES = { wounded: "Wounded", fled: "Got away", caught: "Caught" };
const READINESS = { choosing: "Choosing…", offline: "Offline", locked: "Locked in" };

function Health({ hp, maxHp, rough, taken = 0 }: Seat): ReactNode {
  if (hp === undefined || maxHp === undefined) {
    // The rough word is already the one from after the blow.
    const word = <span className={taken > 0 ? "appears" : undefined}>{rough}</span>;
    return <p className="seat-health">{rough === undefined ? "HP hidden" : word}</p>;
  }
  return (
    <p className="seat-health">
      <Meter value={hp} from={hp + taken} max={maxHp} />
      <span>
        <b>
          {taken > 0 && <span className="gives-way">{hp + taken}</span>}
          {taken > 0 ? <span className="appears">{hp}</span> : hp}
        </b>
        <small> / {maxHp} HP</small>
      </span>
    </p>
  );
}

interface SeatProps {
  seat: Seat;
  /** Which of the sides it is on. */
  livery: number;
  children?: ReactNode;
}

export function SeatCard({ seat, livery, children }: SeatProps): ReactNode {
  const { name, weapon, note, isFleeing, readiness, taken = 0, isDisarmed, fate } = seat;
  const stamp = fate ? FATES[fate] : isDisarmed && "Disarmed";
  return (
    <article
      aria-label={name}
      className="seat"
      data-livery={livery % 4}
      data-fate={fate}
      data-hurt={taken > 0 || undefined}
      data-readiness={readiness}
    >
      <bdi className="seat-name">{name}</bdi>
      <Health {...seat} />
      <p className="seat-note">{isFleeing || note ? <b>{isFleeing ? "Fleeing" : note}</b> : weapon}</p>
      {children}
      {readiness && (
        <b key={readiness} className="seat-mark">
          {readiness === "locked" && <Check aria-hidden />}
          <span>{READINESS[readiness]}</span>
        </b>
      )}
      {taken > 0 && <b className="seat-toll">−{taken}</b>}
      {stamp && <b className="seat-stamp">{stamp}</b>}
    </article>
  );
}

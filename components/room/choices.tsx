import { Eye, EyeOff, Lock, Pencil } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { CombatantView } from "../../lib/client/index.ts";
import type { ChooserProps, CombatantProps, FightProps } from "../system-ui.ts";
import { Button } from "../ui/button.tsx";
import { WaitingFor } from "./outcome.tsx";
import { useTable, useView } from "./room-context.ts";
import { SendButton } from "./send-button.tsx";

/** Keeps a chooser's controls under the thumb while a long list scrolls behind them. */
export function Tray({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="bottom-0 z-10 -mx-3 grid grid-cols-1 gap-3 rounded-t-3xl border-t border-line bg-slab px-3 pt-3 lg:mx-0 lg:rounded-2xl lg:border [@media(min-height:36rem)]:sticky">
      {children}
    </div>
  );
}

interface LockInProps extends Pick<ChooserProps, "fight" | "combatant" | "locked" | "onDone"> {
  choice: object;
  /** Why this choice cannot be locked in yet. */
  fault: string | null;
}

/** The foot of every system's chooser. */
export function LockIn({ fight, combatant, locked, onDone, choice, fault }: LockInProps): ReactNode {
  return (
    <div className="sticky bottom-0 z-10 flex gap-2 pb-3">
      {locked && <Button onClick={onDone}>Keep it</Button>}
      <SendButton
        look="primary"
        className="flex-1 disabled:text-base"
        icon={fault === null ? Lock : undefined}
        disabled={fault !== null}
        busyLabel="Locking in…"
        command={{ type: "choose", combatant: combatant.id, choice: { ...choice }, step: fight.step?.id }}
        onSent={onDone}
      >
        {fault?.replace(/\.$/, "") ?? "Lock in"}
      </SendButton>
    </div>
  );
}

function LockedIn({
  fight,
  combatant,
  isNamed,
  onChange,
}: FightProps & CombatantProps & { isNamed: boolean; onChange: () => void }): ReactNode {
  const { ui } = useTable();
  const choice = useView().choices[combatant.id];
  const [isPeeking, setPeeking] = useState(false);
  return (
    <div className="grid animate-rise grid-cols-1 justify-items-center gap-3 rounded-2xl border border-good/30 bg-good/5 p-4">
      <h2 className="text-center text-xl text-good">{isNamed ? `${combatant.name} is locked in` : "Locked in"}</h2>
      <ui.Locked fight={fight} choice={isPeeking ? choice : undefined} />
      <div className="grid w-full max-w-xs grid-cols-2 gap-2">
        <Button icon={isPeeking ? EyeOff : Eye} onClick={() => setPeeking(!isPeeking)}>
          {isPeeking ? "Hide" : "Peek"}
        </Button>
        <Button icon={Pencil} onClick={onChange}>
          Change
        </Button>
      </div>
    </div>
  );
}

function Handover({ combatant, onReady }: CombatantProps & { onReady: () => void }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-4 pb-3 text-center">
      <h2 className="text-2xl">Locked in, and covered</h2>
      <p className="text-faint">If you share this phone, pass it on now.</p>
      <Button look="primary" onClick={onReady}>
        Choose for {combatant.name}
      </Button>
    </div>
  );
}

/** Everyone that this seat chooses for in the open step. */
export function ownChoosers({ combatants, step }: FightProps["fight"]): CombatantView[] {
  return combatants.filter(({ id, isMine, playedBy }) => isMine && playedBy !== "bot" && step?.owing.includes(id));
}

/** Asks for this seat's choices one at a time. Give it the step's id as its key. */
export function Choices({ fight }: FightProps): ReactNode {
  const { ui } = useTable();
  const { choices, role } = useView();
  const [changing, setChanging] = useState<string | null>(null);
  const [handedTo, setHandedTo] = useState<string | null>(null);
  const own = ownChoosers(fight);
  const next = own.find(({ id }) => id === changing) ?? own.find(({ id }) => !choices[id]);

  if (!next) {
    return (
      <div className="grid grid-cols-1 gap-3 pb-3">
        {own.map((one) => (
          <LockedIn
            key={one.id}
            fight={fight}
            combatant={one}
            isNamed={own.length > 1 || role === "gm"}
            onChange={() => setChanging(one.id)}
          />
        ))}
        {role === "player" && <WaitingFor fight={fight} className="text-center text-faint" />}
      </div>
    );
  }
  const followsAnother = role === "player" && next.id !== changing && own.some(({ id }) => choices[id]);
  if (followsAnother && handedTo !== next.id) return <Handover combatant={next} onReady={() => setHandedTo(next.id)} />;
  return (
    <div className="grid grid-cols-1 gap-2">
      {(own.length > 1 || role === "gm") && (
        <p className="eyebrow text-brass">
          For {next.name}
          {own.length > 1 && `, ${own.indexOf(next) + 1} of ${own.length}`}
        </p>
      )}
      <ui.Chooser
        key={next.id}
        fight={fight}
        combatant={next}
        locked={choices[next.id]}
        onDone={() => setChanging(null)}
      />
    </div>
  );
}

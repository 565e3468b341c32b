import type { ReactNode } from "react";
import { HANDS, handsFrom, scoreHits, type Hand } from "../../lib/rules/feldra/stones.ts";
import type { SeenFighter } from "../../lib/rules/feldra/types.ts";
import { DialogButton } from "../ui/dialog-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { MiniHand } from "./stone.tsx";

interface Matchup {
  theirs: Hand;
  dealt: number;
  taken: number;
}

/** Against every hand that one of the opponents could show, best first. */
function matchupsOf(hand: Hand, opponents: readonly SeenFighter[]): Matchup[] {
  const possible = new Set(opponents.flatMap(({ pool }) => (pool ? handsFrom(pool) : HANDS)));
  return HANDS.filter((theirs) => opponents.length === 0 || possible.has(theirs))
    .map((theirs) => ({ theirs, dealt: scoreHits(hand, theirs).length, taken: scoreHits(theirs, hand).length }))
    .sort((a, b) => b.dealt - b.taken - (a.dealt - a.taken));
}

function Table({ hand, matchups, onClose }: { hand: Hand; matchups: Matchup[]; onClose: () => void }): ReactNode {
  return (
    <Dialog title="How this hand fares" onClose={onClose}>
      <p className="flex items-center gap-2 text-sm text-faint">
        <MiniHand stones={hand} className="size-7" /> against each hand that you could meet, before weapons.
      </p>
      <table className="text-center">
        <thead className="eyebrow">
          <tr>
            <th className="pb-1 text-left">They show</th>
            <th>You hit</th>
            <th>They hit</th>
          </tr>
        </thead>
        <tbody>
          {matchups.map(({ theirs, dealt, taken }) => (
            <tr key={theirs.join()} className="border-t border-line">
              <th scope="row" className="py-1.5">
                <MiniHand stones={theirs} className="size-6" />
              </th>
              <td className={dealt > taken ? "text-lg font-bold text-good" : "text-faint"}>{dealt}</td>
              <td className={taken > dealt ? "text-lg font-bold text-harm" : "text-faint"}>{taken}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}

/** What a whole hand does best and worst against. It opens to all of them. */
export function Matchups({ hand, opponents }: { hand: Hand; opponents: readonly SeenFighter[] }): ReactNode {
  const matchups = matchupsOf(hand, opponents);
  const wins = matchups.filter(({ dealt, taken }) => dealt > taken);
  const losses = matchups.filter(({ dealt, taken }) => dealt < taken).reverse();
  const side = (label: string, [first, ...rest]: Matchup[]): ReactNode => (
    <span className="flex items-center gap-1 whitespace-nowrap">
      {label} {first ? <MiniHand stones={first.theirs} /> : "none"}{" "}
      {rest.length > 0 && <span className="text-xs">&amp; {rest.length} more</span>}
    </span>
  );
  return (
    <DialogButton
      look="quiet"
      className="w-full flex-wrap gap-x-3! gap-y-0! px-0! text-sm font-normal"
      dialog={(close) => <Table hand={hand} matchups={matchups} onClose={close} />}
    >
      {side("Beats", wins)}
      {side("Loses to", losses)}
    </DialogButton>
  );
}

import { Swords } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { CombatantView } from "../../lib/client/index.ts";
import { verdictTitle } from "../room/outcome.tsx";
import { useTable, useView } from "../room/room-context.ts";
import { SendButton } from "../room/send-button.tsx";
import { Button } from "../ui/button.tsx";
import { Group, Option } from "../ui/fields.tsx";
import { Empty, Panel } from "../ui/panel.tsx";
import { ReadyMadeFights } from "./ready-made-fights.tsx";

function isAvailable({ canFight, inCombat }: CombatantView): boolean {
  return canFight && !inCombat;
}

function StartFight(): ReactNode {
  const { store, system, ui } = useTable();
  const { characters, options, offers, fight } = useView();
  const [offer] = offers;
  const [picks, setPicks] = useState<Record<string, boolean>>({});
  const [wantsFreeForAll, setFreeForAll] = useState(false);

  const available = characters.filter(isAvailable);
  const isExpected = ({ id, playedBy, seat }: CombatantView): boolean =>
    offer ? offer.combatants.includes(id) : playedBy !== "player" || seat !== null;
  const isIn = (one: CombatantView): boolean => picks[one.id] ?? isExpected(one);
  const fighters = available.filter(isIn);
  const hasSides = system.hasSides?.(options) ?? true;
  const isOneSided = hasSides && fighters.length > 1 && new Set(fighters.map(({ side }) => side)).size === 1;
  const freeForAll = hasSides && (wantsFreeForAll || isOneSided);
  const isReady = fighters.length > 1;

  return (
    <Panel
      title={
        offer
          ? "A new fight is on offer"
          : !fight
            ? "The first fight"
            : fight.step
              ? "Another fight"
              : verdictTitle(fight)
      }
      className="@container gap-4"
    >
      {offer && <p className="-mt-2 text-faint">A kill was stopped. Players who are standing can ask to join.</p>}
      {available.length === 0 ? (
        <Empty>{fight ? "Nobody is fit to fight." : "Invite your players, and add someone for them to fight."}</Empty>
      ) : (
        <Group legend={fight ? "Who fights next" : "Who fights"} className="grid-cols-2">
          {available.map((one) => (
            <Option
              key={one.id}
              type="checkbox"
              title={one.name}
              checked={isIn(one)}
              onChange={() => setPicks({ ...picks, [one.id]: !isIn(one) })}
            />
          ))}
        </Group>
      )}
      {!offer && <ReadyMadeFights />}
      {ui.Setup && <ui.Setup fighters={fighters} />}
      <system.Options
        options={options}
        onChange={(changed) => void store.send({ type: "configure", options: { ...changed } })}
      />
      {hasSides && (
        <Option
          type="checkbox"
          title="Free-for-all"
          hint={
            isOneSided ? "They are all on one side, so each fights alone." : "No sides: the last one standing wins."
          }
          checked={freeForAll}
          disabled={isOneSided}
          onChange={() => setFreeForAll(!wantsFreeForAll)}
        />
      )}
      <SendButton
        look="primary"
        icon={isReady ? Swords : undefined}
        className="disabled:text-base"
        disabled={!isReady}
        command={{ type: "start", combatants: fighters.map(({ id }) => id), freeForAll }}
        onSent={() => store.client.follow(null)}
      >
        {isReady ? (hasSides ? "Start the fight" : "Start the scene") : "A fight needs two fighters"}
      </SendButton>
      {offer && (
        <SendButton look="quiet" command={{ type: "dismiss-offer", offer: offer.id }}>
          Let it pass
        </SendButton>
      )}
    </Panel>
  );
}

/** While a fight runs, starting another is a tap away rather than in the way. */
export function NextFight(): ReactNode {
  const { characters, fight, offers } = useView();
  const [isWanted, setWanted] = useState(false);
  if (!fight?.step || offers.length > 0 || isWanted) return <StartFight />;
  if (characters.filter(isAvailable).length < 2) return null;
  return (
    <Button icon={Swords} onClick={() => setWanted(true)}>
      Start another fight
    </Button>
  );
}

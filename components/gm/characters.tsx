import { Droplet, LogIn, Pencil, Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { CombatantView } from "../../lib/client/index.ts";
import { useView } from "../room/room-context.ts";
import { bySide, CombatantCard } from "../room/roster.tsx";
import { SendButton } from "../room/send-button.tsx";
import { IconButton } from "../ui/button.tsx";
import { DialogButton } from "../ui/dialog-button.tsx";
import { INPUT } from "../ui/fields.tsx";
import { Meter } from "../ui/meter.tsx";
import { Empty, Panel } from "../ui/panel.tsx";
import { AddCharacter } from "./add-character.tsx";
import { idsOf, isAvailable, packName, packsOf, type Group } from "./groups.ts";
import { HarmDialog } from "./harm.tsx";
import { RosterButton } from "./roster/index.ts";
import { shortcut } from "./shortcuts.tsx";
import { useTending } from "./tending-context.ts";
import { useRuleset } from "./use-ruleset.ts";

/** With more than this, there is a box to find one by name. */
const FEW = 10;

function Actions({ group }: { group: Group }): ReactNode {
  const { fight } = useView();
  const tend = useTending();
  const name = packName(group);
  const combatants = idsOf(group.filter((one) => isAvailable(one) && !fight?.left.includes(one.id)));
  return (
    <div className="-mr-2 flex">
      {fight?.step && combatants.length > 0 && (
        <SendButton
          look="quiet"
          icon={LogIn}
          aria-label={`Send ${name} into the fight`}
          title="Send into the fight"
          command={{ type: "reinforce", combatants, encounter: fight.id }}
        />
      )}
      <IconButton label={`Tend or edit ${name}`} icon={Pencil} onClick={() => tend(idsOf(group))} />
    </div>
  );
}

function Card({ combatant }: { combatant: CombatantView }): ReactNode {
  return (
    <CombatantCard combatant={combatant} className="rounded-xl bg-raised/50 px-3 py-2.5">
      <Actions group={[combatant]} />
    </CombatantCard>
  );
}

function Pack({ pack, isOpen }: { pack: Group; isOpen: boolean }): ReactNode {
  const vitality = useRuleset()?.vitality;
  const standing = pack.filter(({ canFight }) => canFight).length;
  return (
    <div className="relative rounded-xl border border-line">
      <details open={isOpen} className="peer">
        <summary className="mr-24 min-h-12 content-center pl-3">
          <bdi className="font-display text-lg font-semibold">{packName(pack)}</bdi>{" "}
          {standing < pack.length && <span className="text-sm whitespace-nowrap text-faint">{standing} standing</span>}
        </summary>
        <div className="grid grid-cols-1 gap-1.5 p-1.5 pt-0">
          {pack.map((one) => (
            <Card key={one.id} combatant={one} />
          ))}
        </div>
      </details>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(2.6rem,1fr))] gap-1.5 px-3 pb-3 peer-open:hidden">
        {vitality && pack.map((one) => <Meter key={one.id} value={vitality.of(one).now} max={vitality.of(one).max} />)}
      </div>
      <div className="absolute top-0.5 right-3">
        <Actions group={pack} />
      </div>
    </div>
  );
}

export function Characters(): ReactNode {
  const { characters } = useView();
  const [sought, setSought] = useState("");
  const isMany = characters.length > FEW;
  const found = characters.filter(({ name }) => !isMany || name.toLowerCase().includes(sought.trim().toLowerCase()));
  const sides = bySide(found.filter(({ hidden }) => !hidden));
  const sections = [
    ...sides.map(([side, members]) => ({
      key: `side ${side}`,
      title: side ?? (sides.length > 1 && "On their own"),
      members,
    })),
    { key: "hidden", title: "Hidden from everyone else", members: found.filter(({ hidden }) => hidden) },
  ].filter(({ members }) => members.length > 0);
  const buttons = (
    <div className="-my-1 flex flex-wrap gap-1">
      {characters.length > 0 && (
        <DialogButton
          look="quiet"
          icon={Droplet}
          aria-label="Damage or heal"
          {...shortcut("harm")}
          dialog={(close) => <HarmDialog onClose={close} />}
        />
      )}
      <RosterButton />
      <DialogButton icon={Plus} {...shortcut("add")} dialog={(close) => <AddCharacter onClose={close} />}>
        Add
      </DialogButton>
    </div>
  );
  return (
    <Panel title="Characters" action={buttons}>
      {characters.length === 0 && (
        <Empty>Players bring their own. Add NPCs here, or characters for players to claim.</Empty>
      )}
      {isMany && (
        <input
          type="search"
          aria-label="Find a character"
          placeholder="Find a character"
          className={INPUT}
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
      )}
      {sections.map(({ key, title, members }) => (
        <div key={key} className="grid grid-cols-1 gap-2">
          {title && <p className="eyebrow">{title}</p>}
          {packsOf(members).map((pack) =>
            pack.length > 1 ? (
              <Pack key={pack[0].id} pack={pack} isOpen={!isMany || sought !== ""} />
            ) : (
              <Card key={pack[0].id} combatant={pack[0]} />
            ),
          )}
        </div>
      ))}
    </Panel>
  );
}

import { Bot, Eye, EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import type { CombatantView } from "../../lib/client/index.ts";
import { useTable, useView } from "../room/room-context.ts";
import { SendButton } from "../room/send-button.tsx";
import { Select } from "../ui/fields.tsx";
import { isNpc, naming, runningFightOf, type Group } from "./groups.ts";
import { TemperamentSelect, VeilSelect } from "./npc-fields.tsx";

const UNCLAIMED = "whoever claims it";

function holderOf({ playedBy, seat }: CombatantView): string {
  return playedBy === "player" ? (seat === null ? UNCLAIMED : `seat ${seat}`) : playedBy;
}

/** Who plays a character, and what the players know of it. */
export function Control({ group, onChosen }: { group: Group; onChosen: () => void }): ReactNode {
  const { send } = useTable().store;
  const view = useView();
  const [self] = group;
  const named = naming(group);
  const fight = runningFightOf(view, self);
  const players = self.hidden ? [] : view.seats.filter(({ role }) => role === "player");
  const handTo = (holder: string): void => {
    const seat = players.find(({ id }) => holder === `seat ${id}`)?.id ?? null;
    void send({
      type: "assign",
      ...named,
      ...(holder === "bot" || holder === "gm" ? { to: holder } : { to: "player", seat }),
    });
  };
  return (
    <div className="grid grid-cols-2 items-start gap-2">
      {fight?.waitingFor.includes(self.id) && (
        <SendButton
          icon={Bot}
          className="col-span-full"
          command={{ type: "stand-in", ...named, step: fight.step?.id }}
          onSent={onChosen}
        >
          Let a bot choose, this once
        </SendButton>
      )}
      <Select
        label="Played by"
        options={[
          ["bot", "A bot"],
          ["gm", "You"],
          ...players.map(({ id, name }) => [`seat ${id}`, name] as const),
          ...(self.hidden ? [] : [[UNCLAIMED, "Whoever claims it"] as const]),
        ]}
        value={holderOf(self)}
        onChange={({ target }) => handTo(target.value)}
      />
      {self.playedBy === "bot" && (
        <TemperamentSelect
          value={self.temperament}
          onChange={(temperament) => void send({ type: "assign", ...named, to: "bot", temperament })}
        />
      )}
      {isNpc(self) && (
        <VeilSelect value={self.veiled} onChange={(veiled) => void send({ type: "edit", ...named, veiled })} />
      )}
      {isNpc(self) && !group.some(({ inCombat }) => inCombat) && (
        <SendButton
          icon={self.hidden ? Eye : EyeOff}
          className="mt-6"
          command={{ type: "edit", ...named, hidden: !self.hidden }}
        >
          {self.hidden ? "Show" : "Hide"}
        </SendButton>
      )}
    </div>
  );
}

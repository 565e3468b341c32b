import type { ReactNode } from "react";
import { Chat } from "../room/chat.tsx";
import { Log } from "../room/log.tsx";
import { useView } from "../room/room-context.ts";
import { Roster } from "../room/roster.tsx";
import { Empty, Panel } from "../ui/panel.tsx";

export function Everyone(): ReactNode {
  const { characters, fight } = useView();
  const shown = fight?.step ? fight.combatants : characters;
  return shown.length > 0 ? <Roster combatants={shown} /> : <Empty>Nobody has a character yet.</Empty>;
}

/** On a wide screen. A phone has the same behind its buttons. */
export function Aside(): ReactNode {
  return (
    <aside className="grid w-96 grid-cols-1 gap-4 pb-4">
      <Panel title="At the table" className="max-h-[28rem]">
        <div role="group" aria-label="Characters" tabIndex={0} className="relative overflow-y-auto">
          <Everyone />
        </div>
      </Panel>
      <Panel title="Log" className="max-h-96">
        <Log />
      </Panel>
      <Panel title="Chat">
        <Chat />
      </Panel>
    </aside>
  );
}

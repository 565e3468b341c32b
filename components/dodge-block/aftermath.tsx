import { Tent } from "lucide-react";
import type { ReactNode } from "react";
import type { Command } from "../../lib/client/index.ts";
import { POOLS } from "../../lib/rules/dodge-block/labels.ts";
import type { DodgeBlock, DodgeBlockAction, SeenFighter } from "../../lib/rules/dodge-block/types.ts";
import { ActionForm } from "../room/action-form.tsx";
import { useTable, useView } from "../room/room-context.ts";
import { seenAs } from "../room/scene.ts";
import { SendButton } from "../room/send-button.tsx";
import type { CombatantProps } from "../system-ui.ts";
import { useHasZones, ZonePicker } from "../turns/placing.tsx";
import { Button } from "../ui/button.tsx";
import { Field } from "../ui/fields.tsx";
import { Panel } from "../ui/panel.tsx";
import { useTask } from "../ui/use-task.ts";

/** The rest wait their turn, so that a long fight does not bury the GM's next action. */
const CHECKS_SHOWN = 2;

function act(action: DodgeBlockAction): Command {
  return { type: "act", action };
}

function needsRest(seen: SeenFighter): boolean {
  return POOLS.some(({ pool, max }) => seen[pool] !== seen[max]);
}

function WoundForm({ target, check, label }: { target: string; check?: number; label: string }): ReactNode {
  const dismiss = check !== undefined && (
    <SendButton command={act({ do: "dismiss-wound-check", target, check })}>No wound</SendButton>
  );
  return (
    <ActionForm
      submitLabel="Write the wound"
      alternative={dismiss}
      actionFrom={({ text }) => ({ do: "wound", target, check, wound: text("wound") })}
    >
      <Field name="wound" label={label} placeholder="A cracked rib" required />
    </ActionForm>
  );
}

export function Rulings(): ReactNode {
  const { characters } = useView();
  const { send } = useTable().store;
  const { run } = useTask();
  const everyone = characters.map((one) => seenAs<DodgeBlock>(one));
  const nameOf = (id: string): string => everyone.find((one) => one.id === id)?.name ?? "someone";
  const checks = everyone
    .toSorted((a, b) => Number(b.playedBy === "player") - Number(a.playedBy === "player"))
    .flatMap(({ id, name, playedBy, pendingWoundChecks = [] }) =>
      pendingWoundChecks.map((check) => ({ ...check, id, name, playedBy })),
    );
  const minor = checks.filter(({ playedBy }) => playedBy !== "player");
  const party = everyone.filter((one) => one.playedBy === "player" && !one.inCombat);
  return (
    <>
      {party.some(needsRest) && (
        <SendButton icon={Tent} command={act({ do: "rest", targets: party.map(({ id }) => id) })}>
          Rest the party
        </SendButton>
      )}
      {checks.length > 0 && (
        <Panel title={`Wound checks (${checks.length})`} className="border-harm/50">
          {checks.slice(0, CHECKS_SHOWN).map((one) => (
            <WoundForm
              key={`${one.id} ${one.check}`}
              target={one.id}
              check={one.check}
              label={`${one.name} took ${one.damage} from ${nameOf(one.by)}'s ${one.with}, and is at 0 HEALTH`}
            />
          ))}
          {minor.length > 1 && (
            <Button
              look="quiet"
              onClick={() =>
                run(() =>
                  Promise.all(
                    minor.map(({ id, check }) => send(act({ do: "dismiss-wound-check", target: id, check }))),
                  ),
                )
              }
            >
              No wounds for any NPC
            </Button>
          )}
        </Panel>
      )}
    </>
  );
}

export function Tending({ combatant }: CombatantProps): ReactNode {
  const seen = seenAs<DodgeBlock>(combatant);
  const { id: target, inCombat } = seen;
  return (
    <>
      {useHasZones(combatant) && <ZonePicker label="Zone" group={[combatant]} />}
      {!inCombat && needsRest(seen) && (
        <SendButton icon={Tent} command={act({ do: "rest", targets: [target] })}>
          Rest
        </SendButton>
      )}
      <WoundForm target={target} label="A new wound" />
    </>
  );
}

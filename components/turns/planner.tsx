import { Ellipsis, Eraser, Repeat } from "lucide-react";
import { useState, type ComponentProps, type ReactNode } from "react";
import { LockIn, Tray } from "../room/choices.tsx";
import type { ChooserProps } from "../system-ui.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { ActionButton } from "./action-button.tsx";
import type { TurnKit, TurnTypes } from "./kit.ts";
import { toGiver } from "./labels.ts";
import { MoreActions } from "./more-actions.tsx";
import { keyOf, leadingKeys, offeredFor } from "./offered.ts";
import { Slots, SlotTools } from "./slots.tsx";
import { Tabletop } from "./tabletop.tsx";
import { liveriesOf } from "./token.tsx";
import { usePlan, type Plan } from "./use-plan.ts";

/** A menu with its label inside it, to save the tray a line. */
function Picker({ label, ...select }: ComponentProps<"select"> & { label: string }): ReactNode {
  return (
    <span className="relative min-w-0 flex-1">
      <span aria-hidden className="pointer-events-none absolute inset-x-3 top-1 truncate text-[0.65rem] text-faint">
        {label}
      </span>
      <select
        aria-label={label}
        className="h-11 w-full truncate rounded-xl border border-edge bg-well px-2 pt-3.5 font-display font-semibold"
        {...select}
      />
    </span>
  );
}

function Pickers<T extends TurnTypes>({ plan, isOnlyOwn }: { plan: Plan<T>; isOnlyOwn: boolean }): ReactNode {
  const { kit, scene, self, figures, target, orders } = plan;
  const { reaction } = kit;
  const others = figures
    .filter(({ id }) => id !== self.id)
    .sort((a, b) => Number(a.side === self.side) - Number(b.side === self.side));
  return (
    <>
      <Picker
        label={isOnlyOwn ? "Target" : `${self.name}'s target`}
        value={target?.id}
        onChange={(event) => plan.aim(event.target.value)}
      >
        {others.map(({ id, name, side, state }) => (
          <option key={id} value={id}>
            {side === self.side ? `${name} (${state === "fighting" ? "ally" : state})` : name}
          </option>
        ))}
      </Picker>
      {reaction && (
        <Picker label={reaction.label} value={reaction.of(orders)} onChange={(event) => plan.react(event.target.value)}>
          {reaction.choices.map(([value, text]) => (
            <option
              key={value}
              value={value}
              disabled={kit.whyIllegal(scene, self.id, reaction.set(orders, value)) !== null}
            >
              {text}
            </option>
          ))}
        </Picker>
      )}
    </>
  );
}

export function Planner<T extends TurnTypes>({ kit, ...props }: ChooserProps & { kit: TurnKit<T> }): ReactNode {
  const plan = usePlan(kit, props);
  const { scene, self, figures, target, actions, picked, repeat, limit, kept, setActions } = plan;
  const [isBrowsing, setBrowsing] = useState(false);

  const previews = kit.planner.previewPlan(scene, self.id, actions);
  const offers = offeredFor(kit, scene, self, target?.id, kept);
  const offered = offers.map((offer) =>
    kept.length < limit ? offer : { ...offer, whyNot: plan.whyNot([...kept, offer.action]), preview: null },
  );
  const leading = (
    limit > 0 ? leadingKeys(kit, scene, self, target, kept.length === 0 ? offers : undefined) : []
  ).flatMap((key) => offered.find(({ action }) => keyOf(action) === key) ?? []);
  const liveries = liveriesOf(props.fight.combatants);
  const zone = previews.at(-1)?.zone ?? self.zone;

  const lapse = previews.find((preview) => preview.lapse)?.lapse;
  const outlook = kit.outlook?.(scene, self, plan.orders);
  const warning = lapse ? `As things stand, ${toGiver(lapse)}.` : outlook?.warning;
  const advice =
    actions.length < limit
      ? leading.find(({ whyNot }) => whyNot !== null)?.whyNot
      : limit > 0 && "Tap an action to move or remove it.";

  return (
    <div className="grid grid-cols-1 gap-2 text-sm">
      <h2 className="sr-only">Plan your turn</h2>
      <Tabletop
        round={scene.round}
        planned={previews}
        kit={kit}
        figures={figures.map((one) => (one.id === self.id ? { ...one, zone } : one))}
        liveries={liveries}
        hasZones={scene.options.zones}
        lit={self.id}
        aiming={{ target: target?.id, onAim: plan.aim }}
      />
      <Tray className="gap-1.5! pt-2!">
        <p role="status" className="px-1 text-xs leading-tight text-faint empty:hidden">
          {warning && <span className="block text-harm">{warning}</span>}
          {outlook?.note ?? ((!warning && advice && toGiver(advice)) || null)}
        </p>
        <div className="flex gap-1.5">
          <Pickers
            plan={plan}
            isOnlyOwn={props.fight.combatants.every(({ id, isMine }) => !isMine || id === self.id)}
          />
          <IconButton
            label="More"
            look="plain"
            icon={Ellipsis}
            className="px-3!"
            disabled={limit === 0}
            onClick={() => setBrowsing(true)}
          />
        </div>
        {picked === null ? (
          <div role="group" aria-label="Actions" className="grid grid-cols-2 gap-1.5 empty:hidden">
            {leading.map((choice) => (
              <ActionButton
                key={keyOf(choice.action)}
                plan={plan}
                choice={choice}
                isBrief
                onAdd={(action) => setActions([...kept, action])}
              />
            ))}
          </div>
        ) : (
          <SlotTools plan={plan} picked={picked} />
        )}
        <Slots plan={plan} previews={previews} />
        <LockIn
          {...props}
          choice={plan.orders}
          fault={plan.whyNot(actions)}
          skipLabel={actions.length === 0 && limit > 0 ? "Skip the turn" : undefined}
        >
          {actions.length > 0 && (
            <Button icon={Eraser} onClick={() => setActions([])}>
              Clear
            </Button>
          )}
          {actions.length === 0 && repeat.length > 0 && !props.locked && (
            <Button icon={Repeat} className="flex-2 px-2! leading-tight" onClick={() => setActions(repeat)}>
              Same as last round
            </Button>
          )}
        </LockIn>
      </Tray>
      {isBrowsing && <MoreActions plan={plan} offered={offered} onClose={() => setBrowsing(false)} />}
    </div>
  );
}

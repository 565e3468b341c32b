import { Ellipsis, Eraser, Repeat } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Id, NameOf } from "../../lib/rules/ruleset.ts";
import { namedIn } from "../../lib/rules/turns/legality.ts";
import type { Choice } from "../../lib/rules/turns/planner.ts";
import type { AnyOrders, Other, TurnEvent } from "../../lib/rules/turns/types.ts";
import { LockIn, Tray } from "../room/choices.tsx";
import { useRoom } from "../room/room-context.ts";
import { sceneOf, seenAs } from "../room/scene.ts";
import type { ChooserProps } from "../system-ui.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Field as TextField } from "../ui/fields.tsx";
import { ActionButton } from "./action-button.tsx";
import { Field } from "./field.tsx";
import type { ActionIn, TurnKit, TurnTypes } from "./kit.ts";
import { labelOf, oddsInWords, whomInWords } from "./labels.ts";
import { keyOf, leadingKeys, likelyTarget, offeredFor } from "./offered.ts";
import { Slots, SlotTools } from "./slots.tsx";
import { liveriesOf } from "./token.tsx";
import { TurnTrack } from "./turn-track.tsx";
import { Written } from "./written-action.tsx";

function useLastOrders(id: Id): AnyOrders | undefined {
  const events = useRoom(({ lastRound }) => lastRound?.events) as TurnEvent[] | undefined;
  const given = events?.find((event) => event.type === "orders" && event.who === id);
  return given?.type === "orders" ? given.orders : undefined;
}

export function Planner<T extends TurnTypes>({ kit, ...props }: ChooserProps & { kit: TurnKit<T> }): ReactNode {
  type Action = ActionIn<T>;
  const scene = sceneOf<T>(props.fight);
  const self = seenAs<T>(props.combatant);
  const last = useLastOrders(self.id);
  // Until they are touched, the orders keep last round's reaction, which may still be on its way.
  const [draft, setDraft] = useState(props.locked as T["orders"] | undefined);
  const orders: T["orders"] = draft ?? { ...kit.noOrders, ...last, actions: [] };
  const plan: readonly Action[] = orders.actions;
  const [aimed, setAimed] = useState<Id>();
  const [picked, setPicked] = useState<number | null>(null);
  const [isBrowsing, setBrowsing] = useState(false);

  const figures = props.fight.combatants
    .map((one) => seenAs<T>(one))
    // An enemy who is out only takes up room, while an ally may be worth waking.
    .filter(({ state, side }) => state === "fighting" || (state !== "fled" && side === self.side));
  const targetId = figures.find(({ id }) => id === aimed)?.id ?? likelyTarget(scene, self, last?.actions ?? []);
  const target = scene.combatants.get(targetId ?? "");
  const nameOf: NameOf = (id) => scene.combatants.get(id)?.name ?? "someone gone";
  const whyNot = (actions: readonly Action[]): string | null => kit.whyIllegal(scene, self.id, { ...orders, actions });
  const setPlan = (actions: readonly Action[], place: number | null = null): void => {
    setDraft({ ...orders, actions });
    setPicked(place);
    setBrowsing(false);
  };

  const previews = kit.planner.previewPlan(scene, self.id, plan);
  const offered = offeredFor(kit, scene, self.id, target?.id, plan);
  const leading = leadingKeys(kit, scene, self, target).flatMap(
    (key) => offered.find(({ action }) => keyOf(action) === key) ?? [],
  );
  const isFull = plan.length >= kit.slots(self);
  const buttonFor = (choice: Choice<Action>, isBrief?: boolean): ReactNode => {
    const { action } = choice;
    const whom =
      namedIn(action).every((id) => id === target?.id) && isBrief ? "" : whomInWords(action, self.id, nameOf);
    return (
      <ActionButton
        key={keyOf(action)}
        {...labelOf(kit, action, self)}
        choice={choice}
        whom={whom}
        isBrief={isBrief}
        onAdd={() => setPlan([...plan, action])}
      />
    );
  };
  const slots = plan.map((action, place) => {
    const preview = previews[place];
    const whom = preview?.turnsTo === undefined ? whomInWords(action, self.id, nameOf) : nameOf(preview.turnsTo);
    return {
      ...labelOf(kit, action, self),
      whom,
      odds: preview ? oddsInWords(preview) : "",
      lapses: Boolean(preview?.lapse),
    };
  });

  const liveries = liveriesOf(props.fight.combatants);
  const zone = previews.at(-1)?.zone ?? self.zone;
  const lapse = previews.find((preview) => preview.lapse)?.lapse;
  const refusal = leading.find((choice) => choice.whyNot !== null)?.whyNot;
  const hint = lapse ? `As things stand, ${lapse}.` : isFull ? "Tap an action to move or remove it." : refusal;
  const other = (label: string): Other => ({ do: "other", label });

  return (
    <div className="grid grid-cols-1 gap-2 text-sm">
      <Field
        kit={kit}
        figures={figures.map((one) => (one.id === self.id ? { ...one, zone } : one))}
        liveries={liveries}
        hasZones={scene.options.zones}
        lit={self.id}
        aiming={{ target: target?.id, onAim: setAimed }}
      />
      <TurnTrack figures={figures} liveries={liveries} />
      {kit.Reaction && <kit.Reaction orders={orders} onChange={setDraft} />}
      <Tray className="gap-1.5! pt-1!">
        {picked === null ? (
          <div className="flex items-center justify-between gap-2">
            <div className="min-w-0">
              <h2 className="truncate text-lg leading-tight">{target ? `Target: ${target.name}` : "Your orders"}</h2>
              <p role="status" className={`text-xs leading-tight ${lapse ? "text-harm" : "text-faint"}`}>
                {hint}
              </p>
            </div>
            <Button look="quiet" icon={Ellipsis} className="-mr-2 shrink-0" onClick={() => setBrowsing(true)}>
              More
            </Button>
          </div>
        ) : (
          <SlotTools plan={plan} picked={picked} isLegal={(actions) => whyNot(actions) === null} onChange={setPlan} />
        )}
        <div role="group" aria-label="Actions" className="grid grid-cols-2 gap-1.5">
          {leading.map((choice) => buttonFor(choice, true))}
        </div>
        <Slots slots={slots} limit={kit.slots(self)} picked={picked} onPick={setPicked} />
        <LockIn
          {...props}
          choice={orders}
          fault={whyNot(plan)}
          skipLabel={plan.length === 0 ? "Skip the turn" : undefined}
        >
          {plan.length > 0 && (
            <Button icon={Eraser} onClick={() => setPlan([])}>
              Clear
            </Button>
          )}
          {plan.length === 0 && last && last.actions.length > 0 && whyNot(last.actions) === null && (
            <Button icon={Repeat} className="flex-2 px-2! whitespace-nowrap" onClick={() => setPlan(last.actions)}>
              Same as last round
            </Button>
          )}
        </LockIn>
      </Tray>
      {isBrowsing && (
        <Dialog title="Add an action" isWide onClose={() => setBrowsing(false)}>
          <div className="grid grid-cols-1 gap-1.5 sm:grid-cols-2">{offered.map((choice) => buttonFor(choice))}</div>
          {kit.WrittenAction && (
            <kit.WrittenAction
              scene={scene}
              whyNot={(action) => whyNot([...plan, action])}
              onAdd={(action) => setPlan([...plan, action])}
            />
          )}
          <Written
            summary="Something else, for the GM to judge"
            whyNot={whyNot([...plan, other("")])}
            onAdd={({ text }) => setPlan([...plan, other(text("label") ?? "")])}
          >
            <TextField name="label" label="What you do" required pattern=".*\S.*" maxLength={500} />
          </Written>
        </Dialog>
      )}
    </div>
  );
}

import { Eraser, Repeat } from "lucide-react";
import { useEffect, useMemo, useRef, useState, type ComponentType, type ReactNode } from "react";
import { LockIn, Tray } from "../room/choices.tsx";
import { useIsRevealing, useView } from "../room/room-context.ts";
import type { ChooserProps } from "../system-ui.ts";
import { Button } from "../ui/button.tsx";
import { later } from "../ui/later.tsx";
import { ActionButton } from "./action-button.tsx";
import type { AreaProps } from "./area.tsx";
import type { ActionIn, TurnKit, TurnTypes } from "./kit.ts";
import { toGiver } from "./labels.ts";
import type { MoreActionsProps } from "./more-actions.tsx";
import { keyOf, leadingKeys, offeredFor } from "./offered.ts";
import { Pickers } from "./pickers.tsx";
import { useRemember } from "./rewind.ts";
import { Slots, SlotTools } from "./slots.tsx";
import { tableOf, Tabletop } from "./tabletop.tsx";
import { usePlan } from "./use-plan.ts";

/** Loaded when they are first opened. */
interface Dialogs<T extends TurnTypes> {
  MoreActions: ComponentType<Omit<MoreActionsProps<T>, "catalogue">>;
  Area: ComponentType<AreaProps<T>>;
}

function Planning<T extends TurnTypes>({
  kit,
  MoreActions,
  Area,
  ...props
}: ChooserProps & Dialogs<T> & { kit: TurnKit<T> }): ReactNode {
  const plan = usePlan(kit, props);
  const { scene, self, figures, target, actions, picked, repeat, limit, kept, setActions } = plan;
  const [isBrowsing, setBrowsing] = useState(false);
  const [areaOf, setAreaOf] = useState<number | null>(null);
  const root = useRef<HTMLDivElement>(null);
  const { role } = useView();

  useEffect(() => {
    // On a small phone, what is above gives way. This waits for the page's own scroll to its top.
    const frame = requestAnimationFrame(() => {
      const below = (root.current?.getBoundingClientRect().bottom ?? 0) - innerHeight;
      if (role === "player" && below > 0) scrollBy(0, Math.min(below, root.current?.getBoundingClientRect().top ?? 0));
    });
    return () => cancelAnimationFrame(frame);
  }, [role]);
  const isTouched = actions.length > 0;
  const wasTouched = useRef(false);
  useEffect(() => {
    // Clearing, repeating, moving and removing all take away the button that had the focus.
    if (document.activeElement === document.body && (isTouched || wasTouched.current))
      root.current
        ?.querySelector<HTMLElement>(isTouched ? "ol button" : "[role=group] button")
        ?.focus({ preventScroll: true });
    wasTouched.current = isTouched;
  }, [isTouched, actions.length, picked, areaOf]);

  const previews = kit.planner.previewPlan(scene, self.id, actions);
  const targetId = target?.id;
  const opening = useMemo(() => offeredFor(kit, scene, self, targetId, []), [kit, scene, self, targetId]);
  const offered =
    kept.length === 0
      ? opening
      : kept.length < limit
        ? offeredFor(kit, scene, self, targetId, kept)
        : opening.map((offer) => ({ ...offer, whyNot: plan.whyNot([...kept, offer.action]), preview: null }));
  const leading = (limit > 0 ? leadingKeys(kit, scene, self, target, opening) : []).flatMap(
    (key) => offered.find(({ action }) => keyOf(action) === key) ?? [],
  );
  const add = (action: ActionIn<T>): void => {
    setActions([...kept, action]);
    if (plan.withinArea(action).length > 1) setAreaOf(kept.length);
  };
  const zone = previews.at(-1)?.zone ?? self.zone;

  const lapse = previews.find((preview) => preview.lapse)?.lapse;
  const outlook = kit.outlook?.(scene, self, plan.orders);
  const warning = lapse ? `As things stand, ${toGiver(lapse)}.` : outlook?.warning;
  const refusal = actions.length < limit ? leading.find(({ whyNot }) => whyNot !== null)?.whyNot : undefined;
  const hint = isTouched ? "Lock in, or tap an order to change it." : "Tap what you want to do this turn.";
  const advice = limit > 0 && !warning && toGiver(refusal ?? hint);

  return (
    <div ref={root} className="grid grid-cols-1 gap-2 text-sm short:gap-1.5">
      <h2 className="sr-only">Plan your turn</h2>
      <Tabletop
        {...tableOf(kit, props.fight)}
        planned={previews}
        figures={figures.map((one) => (one.id === self.id ? { ...one, zone } : one))}
        lit={self.id}
        aiming={limit > 0 ? { target: targetId, onAim: plan.aim } : undefined}
      />
      <Tray className="static! gap-1.5! pt-2! short:pt-1.5!">
        <p role="status" className="px-1 text-xs leading-tight text-faint empty:hidden">
          {warning && <span className="block text-harm">{warning}</span>}
          {outlook?.note ?? (advice || null)}
        </p>
        <div className="flex gap-1.5 empty:hidden">
          <Pickers
            plan={plan}
            isOnlyOwn={props.fight.combatants.every(({ id, isMine }) => !isMine || id === self.id)}
          />
          {limit > 0 && (
            <Button className="shrink-0 px-2.5!" onClick={() => setBrowsing(true)}>
              More
            </Button>
          )}
        </div>
        {picked === null ? (
          <div role="group" aria-label="Actions" className="grid grid-cols-2 gap-1.5 empty:hidden">
            {leading.map((choice) => (
              <ActionButton key={keyOf(choice.action)} plan={plan} choice={choice} isBrief onAdd={add} />
            ))}
          </div>
        ) : (
          <SlotTools plan={plan} picked={picked} onArea={() => setAreaOf(picked)} />
        )}
        <Slots plan={plan} previews={previews} />
        <LockIn
          {...props}
          choice={plan.orders}
          fault={plan.whyNot(actions)}
          skipLabel={!isTouched && limit > 0 ? "Skip the turn" : undefined}
        >
          {isTouched && (
            <Button icon={Eraser} onClick={() => setActions([])}>
              Clear
            </Button>
          )}
          {!isTouched && repeat.length > 0 && !props.locked && (
            <Button icon={Repeat} className="flex-2 px-2! leading-tight" onClick={() => setActions(repeat)}>
              Same as last round
            </Button>
          )}
        </LockIn>
      </Tray>
      {isBrowsing && <MoreActions plan={plan} offered={offered} onAdd={add} onClose={() => setBrowsing(false)} />}
      {areaOf !== null && <Area plan={plan} place={areaOf} onClose={() => setAreaOf(null)} />}
    </div>
  );
}

export function plannerFor<T extends TurnTypes>(kit: TurnKit<T>): ComponentType<ChooserProps> {
  const dialogs: Dialogs<T> = {
    MoreActions: later(async () => {
      const [{ MoreActions }, catalogue = {}] = await Promise.all([
        import("./more-actions.tsx"),
        kit.loadCatalogue?.(),
      ]);
      return function Catalogued(props) {
        return <MoreActions {...props} catalogue={catalogue} />;
      };
    }),
    Area: later<AreaProps<T>>(async () => (await import("./area.tsx")).Area),
  };
  // A round's planner is not worked out while the last round's reveal plays. A replay leaves it as it is.
  return function Planner(props) {
    const isRevealing = useIsRevealing();
    const [isDue, setDue] = useState(!isRevealing);
    useRemember(props.fight);
    if (!isDue && !isRevealing) setDue(true);
    return isDue && <Planning kit={kit} {...dialogs} {...props} />;
  };
}

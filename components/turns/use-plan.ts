import { useMemo, useState } from "react";
import type { Id, NameOf, Scene } from "../../lib/rules/ruleset.ts";
import { namedIn } from "../../lib/rules/turns/legality.ts";
import type { AnyAction, AnyOrders, TurnEvent } from "../../lib/rules/turns/types.ts";
import { reaches } from "../../lib/rules/turns/zones.ts";
import { useRoom } from "../room/room-context.ts";
import { sceneOf, seenAs } from "../room/scene.ts";
import type { ChooserProps } from "../system-ui.ts";
import type { ActionIn, Figure, TurnKit, TurnTypes } from "./kit.ts";
import { likelyTarget } from "./offered.ts";

/** Orders in the making. */
export interface Plan<T extends TurnTypes> {
  kit: TurnKit<T>;
  scene: Scene<T>;
  self: Figure<T>;
  /** Those worth drawing: an enemy who is out only takes up room, while an ally may be worth waking. */
  figures: Figure<T>[];
  target: Figure<T> | undefined;
  orders: T["orders"];
  actions: readonly ActionIn<T>[];
  /** How many actions there are slots for. */
  limit: number;
  /** What a new action follows. With a single slot that is nothing: it takes the old one's place. */
  kept: readonly ActionIn<T>[];
  /** Last round's actions, less those that are used up. Empty when they would not be allowed. */
  repeat: readonly ActionIn<T>[];
  /** The slot that is being moved, removed or aimed anew. */
  picked: number | null;
  nameOf: NameOf;
  whyNot: (actions: readonly ActionIn<T>[]) => string | null;
  /** All whom an action with an area could catch along with its first target, enemies first. */
  withinArea: (action: ActionIn<T>) => Figure<T>[];
  setActions: (actions: readonly ActionIn<T>[], picked?: number | null) => void;
  react: (value: string) => void;
  aim: (target: Id) => void;
}

function useLastOrders(id: Id): AnyOrders | undefined {
  const events = useRoom(({ lastRound }) => lastRound?.events) as TurnEvent[] | undefined;
  const given = events?.find((event) => event.type === "orders" && event.who === id);
  return given?.type === "orders" ? given.orders : undefined;
}

function aimedAt<Action extends AnyAction>(action: Action, id: Id): Action {
  if (action.targets) return { ...action, targets: [id] };
  if (action.toward !== undefined) return { ...action, toward: id };
  return action.target === undefined ? action : { ...action, target: id };
}

export function usePlan<T extends TurnTypes>(kit: TurnKit<T>, { fight, combatant, ...props }: ChooserProps): Plan<T> {
  const scene = useMemo(() => sceneOf<T>(fight), [fight]);
  const self = seenAs<T>(combatant);
  const last = useLastOrders(self.id);
  const locked = props.locked as T["orders"] | undefined;
  const [draft, setDraft] = useState(locked);
  const [aimed, setAimed] = useState(() => locked?.actions.flatMap(namedIn).findLast((id) => id !== self.id));
  const [picked, setPicked] = useState<number | null>(null);

  const isLegal = (orders: T["orders"]): boolean => kit.whyIllegal(scene, self.id, orders) === null;
  // Until they are touched, the orders keep last round's reaction, which may still be on its way.
  const carried = { ...kit.noOrders, ...last, actions: [] };
  const written: T["orders"] = draft ?? (isLegal(carried) ? carried : kit.noOrders);
  const limit = kit.slots(self, scene, written);
  // A reaction can take the slots away. Their actions come back if it is changed again.
  const orders: T["orders"] = { ...written, actions: written.actions.slice(0, limit) };
  const whyNot: Plan<T>["whyNot"] = (actions) =>
    kit.whyIllegal(scene, self.id, { ...orders, actions }) ??
    (actions.length > limit ? "No turn is left for it in this round." : null);
  const setActions: Plan<T>["setActions"] = (actions, place = null) => {
    setDraft({ ...orders, actions });
    setPicked(place);
  };

  const figures = fight.combatants
    .map((one) => seenAs<T>(one))
    .filter(({ state, side }) => state === "fighting" || (side === self.side && !["fled", "dead"].includes(state)));
  const targetId = figures.find(({ id }) => id === aimed)?.id ?? likelyTarget(scene, self, last?.actions ?? []);
  const repeat = (last?.actions ?? []).filter((action) => !kit.isUsedUp?.(action, self, scene.options)).slice(0, limit);
  return {
    kit,
    scene,
    self,
    figures,
    target: figures.find(({ id }) => id === targetId),
    orders,
    actions: orders.actions,
    limit,
    kept: limit === 1 ? [] : orders.actions,
    repeat: whyNot(repeat) === null ? repeat : [],
    picked,
    nameOf: (id) => scene.combatants.get(id)?.name ?? "someone gone",
    whyNot,
    withinArea(action) {
      const first = kit.hasArea?.(action, self) && scene.combatants.get(action.targets?.[0] ?? "");
      if (!first) return [];
      return figures
        .filter(({ state, zone }) => state === "fighting" && reaches(scene.options, "close", first.zone, zone))
        .filter(({ id }) => whyNot([{ ...action, targets: [id] }]) === null)
        .sort((a, b) => Number(a.side === self.side) - Number(b.side === self.side));
    },
    setActions,
    react: (value) => setDraft(kit.reaction?.set(written, value)),
    aim(id) {
      setAimed(id);
      const reaimed = orders.actions.map((action, place) => (place === picked ? aimedAt(action, id) : action));
      if (picked !== null && whyNot(reaimed) === null) setActions(reaimed);
    },
  };
}

import { Refusal } from "../../rules/refusal.ts";
import { rulesetFor } from "../../rules/registry.ts";
import { mapValues } from "../by-id.ts";
import { combatantOf } from "../cast.ts";
import type { Entry } from "../entries.ts";
import { applyPatch } from "../patch.ts";
import { characterView } from "../project.ts";
import type { ById, Figure, Room } from "../state.ts";
import type { Role } from "../views.ts";
import type { FightOutline, Mark, Outline } from "./outline.ts";
import type { FightHeading, FightList, FigureView } from "./views.ts";

const FIGHTS_A_PAGE = 30;

/** A room's past up to one state of it, and who is reading. */
export interface Chronicle extends Outline {
  room: Room;
  role: Role;
  /** The stored entries for these marks, in order. */
  read(marks: readonly Mark[]): AsyncIterable<Entry>;
}

export type Reader = Pick<Chronicle, "room" | "role">;

/** Every sheet that leaves a room's history for anything but the GM's own file is built here. */
export function figureView({ room: { system }, role }: Reader, figure: Figure): FigureView {
  const ruleset = rulesetFor(system);
  const character = { ...figure, id: "", playedBy: "gm", seat: null, encounter: null } as const;
  const { name, side, veiled, rough, profile } = characterView(character, system);
  if (veiled && role !== "gm") return { name, side, veiled, rough, profile };
  const whole = veiled ? ruleset.profile(combatantOf(character), false) : profile;
  return { name, side, veiled, rough, profile: whole, vitality: ruleset.vitality.of(figure.sheet) };
}

export function figureViews(reader: Reader, figures: ById<Figure>): ById<FigureView> {
  return mapValues(figures, (figure) => figureView(reader, figure));
}

/** Follows one fight's entries, and knows how its combatants stood at each. */
export class Cast {
  entered: ById<Figure> = {};

  /** The newcomers of a start or an arrival, the roster after a round or an end, and otherwise nobody. */
  follow({ type, entered, cast }: Entry): ById<Figure> {
    if (entered) this.entered = { ...this.entered, ...entered };
    return type === "round" || type === "end" ? applyPatch(this.entered, cast) : (entered ?? {});
  }
}

export function fightNumbered({ fights }: Outline, number: number): FightOutline {
  const fight = fights.findLast(({ start }) => start.number === number);
  if (!fight) throw new Refusal("not-found", `This room's history has no fight ${number}.`);
  return fight;
}

export function headingOf({ encounters }: Room, { start, rounds, end }: FightOutline): FightHeading {
  const { number, at, names, who = [], encounter = "" } = start;
  const present = encounters[encounter];
  const { verdict = null, endedByGm = false } =
    present?.number === number ? present : { verdict: end?.verdict, endedByGm: end?.byGm };
  const firstRound = rounds[0]?.round ?? 1;
  return { number, at, names, size: who.length, firstRound, rounds: rounds.length, verdict, endedByGm };
}

export function listFights({ room, fights }: Chronicle, before = Infinity): FightList {
  const earlier = fights.filter(({ start }) => start.number < before);
  const page = earlier.slice(-FIGHTS_A_PAGE).reverse();
  return { fights: page.map((fight) => headingOf(room, fight)), hasEarlier: earlier.length > page.length };
}

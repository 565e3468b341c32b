import { rulesetFor } from "../../rules/registry.ts";
import type { Id } from "../../rules/ruleset.ts";
import { entryView } from "../project-log.ts";
import type { ById, Figure } from "../state.ts";
import { Cast, figureView, headingOf, type Chronicle } from "./chronicle.ts";
import type { FightOutline } from "./outline.ts";
import type { FigureView, Moment, Reading, Summary, Tally } from "./views.ts";

/** A longer fight is charted at even steps. Its sums still count every round. */
const ROUNDS_CHARTED = 100;

export function readingOf({ vitality, rough }: FigureView): Reading {
  return vitality?.now ?? rough ?? null;
}

interface Account {
  latest: Figure;
  readings: Map<Moment, Reading>;
  dealt: number;
  taken: number;
}

export async function summarize(chronicle: Chronicle, fight: FightOutline, most = ROUNDS_CHARTED): Promise<Summary> {
  const { room, role } = chronicle;
  const ruleset = rulesetFor(room.system);
  const heading = headingOf(room, fight);
  const stride = Math.ceil(fight.rounds.length / most);
  const charted = fight.rounds.filter((_, index) => (index + 1) % stride === 0 || index === heading.rounds - 1);
  const moments = new Set<Moment>([0, ...charted.map(({ round }) => round)]);
  const accounts = new Map<Id, Account>();

  function note(figures: ById<Figure>, moment: Moment): void {
    for (const [id, latest] of Object.entries(figures)) {
      const account = accounts.get(id) ?? { latest, readings: new Map(), dealt: 0, taken: 0 };
      account.latest = latest;
      if (moments.has(moment) || moment === "end")
        account.readings.set(moment, readingOf(figureView(chronicle, latest)));
      accounts.set(id, account);
    }
  }

  const cast = new Cast();
  let [round, freeForAll] = [0, false];
  const ending = heading.verdict && fight.end;
  const marks = fight.marks.filter((mark) => mark === ending || ["start", "arrive", "round"].includes(mark.type));
  for await (const entry of chronicle.read(marks)) {
    freeForAll = entry.setting?.freeForAll ?? freeForAll;
    const seen = entryView(entry, room, role);
    if (seen.type === "round") round = seen.round;
    note(cast.follow(entry), seen.type === "end" ? "end" : round);
    for (const { by, to, amount } of seen.type === "round" ? ruleset.hurtsIn(seen.events) : []) {
      const [dealer, taker] = [accounts.get(by ?? ""), accounts.get(to ?? "")];
      if (dealer) dealer.dealt += amount;
      if (taker) taker.taken += amount;
    }
  }
  // Judged by what this reader sees, or the extra moment would tell of a veiled change.
  const hasChanged = ({ readings }: Account): boolean =>
    readings.has("end") && readings.get("end") !== readings.get(round);
  if ([...accounts.values()].some(hasChanged)) moments.add("end");

  const combatants = [...accounts].map(([id, { latest, readings, dealt, taken }]): Tally => {
    const { name, side, profile, vitality } = figureView(chronicle, latest);
    return {
      id,
      name,
      side: freeForAll ? name : (side ?? name),
      state: profile.state,
      max: vitality?.max ?? null,
      readings: [...moments].map((moment) => readings.get(moment) ?? null),
      dealt,
      taken,
    };
  });
  return { ...heading, measure: ruleset.vitality.name, moments: [...moments], combatants };
}

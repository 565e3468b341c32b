import type { GameEvent, NameOf } from "../rules/ruleset.ts";
import { listOf, verdictInWords } from "../rules/words.ts";
import type { FieldChange } from "./state.ts";
import type { EntryView } from "./views.ts";

export type Narrator = (events: readonly GameEvent[], nameOf: NameOf) => string[];

export interface Telling {
  heading: string | null;
  lines: string[];
}

/** "pool.power" is "pool power", and "maxHp" is "max HP". */
export function fieldInWords(field: string): string {
  const words = field.split(/\.|(?=[A-Z])/).map((word) => word.toLowerCase());
  return words.map((word) => (word === "hp" ? "HP" : word)).join(" ");
}

function changeInWords({ field, from, to }: FieldChange): string {
  if (field === "veiled") return to ? "numbers hidden" : "numbers shown";
  const [was, is] = [from, to].map((value) =>
    typeof value === "boolean" ? (value ? "on" : "off") : (value ?? "none"),
  );
  const isPlain = (value: unknown): value is string | number => typeof value !== "object";
  return isPlain(was) && isPlain(is) ? `${fieldInWords(field)} from ${was} to ${is}` : fieldInWords(field);
}

const RIGHT_TO_LEFT =
  /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}\p{Script=Adlam}]/u;

/** Two right-to-left names side by side would otherwise swap places in an English sentence. */
function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

export function namerOf({ names }: Pick<EntryView, "names">): NameOf {
  return (id) => isolated(names[id] ?? "someone no longer here");
}

export function narrateEntry(entry: EntryView, narrate: Narrator): Telling {
  const nameOf = namerOf(entry);
  const who = "who" in entry ? listOf(entry.who.map(nameOf)) : "";
  const events = "events" in entry ? narrate(entry.events, nameOf) : [];
  const changes = "changes" in entry ? listOf(entry.changes.map(changeInWords)) : "";
  const told = (...lines: string[]): Telling => ({ heading: null, lines });
  switch (entry.type) {
    case "start":
      return { heading: `Fight ${entry.number}`, lines: [`${who} take the field.`, ...events] };
    case "round":
      return { heading: `Round ${entry.round}`, lines: events };
    case "aftermath":
      return told(...events.map((line, index) => (entry.byGm && index === 0 ? `At the GM's word, ${line}` : line)));
    case "forced":
      return told(`The GM forces the reveal, and a bot chooses for ${who}.`);
    case "end":
      return told(entry.byGm ? "The GM ends the fight." : verdictInWords(entry.verdict));
    case "edit":
      return told(`The GM edits ${who}${changes && `: ${changes}`}.`);
    case "options":
      return told(`The GM changes the ${changes}.`);
    case "remove":
      return told(`The GM removes ${who}.`);
    case "reinforce":
      return told(`${who} will enter after this round.`);
    case "arrive":
      return told(`${who} ${entry.who.length > 1 ? "enter" : "enters"} the fight.`, ...events);
    case "chat":
      return told(`${isolated(entry.name)}: ${entry.text}`);
    case "undo":
      return told(entry.round === null ? "The GM undoes an edit." : `The GM undoes round ${entry.round}.`);
  }
}

import { signed } from "../rules/roll.ts";
import type { GameEvent, Modifier, NameOf } from "../rules/ruleset.ts";
import { countOf, listOf, verdictInWords } from "../rules/words.ts";
import type { FieldChange } from "./entries.ts";
import type { Settings } from "./state.ts";
import type { EntryView } from "./views.ts";

export type Narrator = (events: readonly GameEvent[], nameOf: NameOf) => string[];

export interface Telling {
  heading: string | null;
  lines: string[];
  /** The event that each line tells of, where there is one. */
  sources: (GameEvent | undefined)[];
}

/** "pool.power" is "pool power", and "maxHp" is "max HP". */
export function fieldInWords(field: string): string {
  const words = field.split(/\.|(?=[A-Z])/).map((word) => word.toLowerCase());
  return words.map((word) => (word === "hp" ? "HP" : word)).join(" ");
}

function changeInWords({ field, from, to }: FieldChange): string {
  if (field === "veiled") return `numbers ${to === "rough" ? "shown roughly" : to ? "hidden" : "shown"}`;
  if (field === "hidden") return to ? "taken off the table" : "put on the table";
  const [was, is] = [from, to].map((value) =>
    typeof value === "boolean" ? (value ? "on" : "off") : (value ?? "none"),
  );
  const isPlain = (value: unknown): value is string | number => typeof value !== "object";
  return isPlain(was) && isPlain(is) ? `${fieldInWords(field)} from ${was} to ${is}` : fieldInWords(field);
}

export function modifierInWords({ roll, damage }: Modifier): string {
  return listOf(
    [roll !== 0 && `${signed(roll)} to rolls`, damage !== 0 && `${signed(damage)} to damage`].filter(
      (part) => part !== false,
    ),
  );
}

const SETTINGS_IN_WORDS: { [Field in keyof Settings]: (value: Settings[Field]) => string } = {
  stepSeconds: (seconds) =>
    seconds === null ? "turns the timer off" : `sets a timer of ${countOf(seconds, "second")}`,
  holdReveal: (isOn) => (isOn ? "will hold each reveal" : "no longer holds the reveals"),
  joining: (how) => ({ open: "opens the room", approve: "will approve new players", locked: "locks the room" })[how],
  preparedOnly: (isOn) => (isOn ? "allows only prepared characters" : "lets players bring characters"),
  chatForSpectators: (isOn) => (isOn ? "shows the chat to spectators" : "hides the chat from spectators"),
  playersStartFights: (isOn) => (isOn ? "lets players start and join fights" : "will start all fights"),
};

function settingInWords<Field extends keyof Settings>(field: Field, value: Settings[Field] | undefined): string[] {
  return value === undefined ? [] : [SETTINGS_IN_WORDS[field](value)];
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

type EntryOf<Type> = Extract<EntryView, { type: Type }>;

function assignmentInWords({ to, name, by }: EntryOf<"assign">, who: string): string {
  if (by !== undefined) return `${isolated(by)} ${to === "bot" ? `leaves ${who} to a bot` : `takes ${who} back`}.`;
  if (to === "gm") return `The GM takes over ${who}.`;
  return `The GM hands ${who} to ${to === "bot" ? "a bot" : name === undefined ? "a player" : isolated(name)}.`;
}

function seatInWords({ name, change }: EntryOf<"seat">): string {
  return {
    moved: `At the GM's word, ${isolated(name)}'s seat moves to another device.`,
    lent: `At the GM's word, ${isolated(name)}'s seat is lent to a second device.`,
    removed: `The GM removes the player ${isolated(name)}.`,
    rekeyed: "The GM's link is replaced.",
  }[change];
}

const FORCED = { reveal: "The GM forces the reveal, and", gm: "At the GM's word,", timer: "Time is up, and" };

/** `events` are the lines for its events, and come last. */
function wordsFor(entry: EntryView, events: readonly string[]): Omit<Telling, "sources"> {
  const nameOf = namerOf(entry);
  const who = "who" in entry ? listOf(entry.who.map(nameOf)) : "";
  const changes = "changes" in entry ? listOf(entry.changes.map(changeInWords)) : "";
  const told = (...lines: string[]) => ({ heading: null, lines });
  switch (entry.type) {
    case "start": {
      const challenge = entry.by === undefined ? "" : `${isolated(entry.by)} picks a fight. `;
      return { heading: `Fight ${entry.number}`, lines: [`${challenge}${who} take the field.`, ...events] };
    }
    case "round":
      return { heading: `Round ${entry.round}${entry.isRerun ? ", corrected" : ""}`, lines: [...events] };
    case "aftermath":
      return told(...events.map((line, index) => (entry.byGm && index === 0 ? `At the GM's word, ${line}` : line)));
    case "forced":
      return told(`${FORCED[entry.why]} a bot chooses for ${who}.`);
    case "end":
      return told(entry.byGm ? "The GM ends the fight." : verdictInWords(entry.verdict));
    case "edit":
      return told(`The GM edits ${who}${changes && `: ${changes}`}.`);
    case "options":
      return told(`The GM changes the ${changes}.`);
    case "settings": {
      const fields = Object.keys(SETTINGS_IN_WORDS) as (keyof Settings)[];
      return told(`The GM ${listOf(fields.flatMap((field) => settingInWords(field, entry.settings[field])))}.`);
    }
    case "remove":
      return told(`The GM removes ${who}.`);
    case "reinforce":
      return told(`${who} will enter after this round.`);
    case "reset":
      return told(`The GM resets ${who} to how the fight began.`);
    case "arrive": {
      const verb = entry.who.length > 1 ? "enter" : "enters";
      return told(`${entry.isAmbush ? "An ambush! " : ""}${who} ${verb} the fight.`, ...events);
    }
    case "modify":
      return told(`The GM gives ${who} ${modifierInWords(entry.modifier) || "no modifier"} this round.`);
    case "assign":
      return told(assignmentInWords(entry, who));
    case "seat":
      return told(seatInWords(entry));
    case "chat":
      return told(`${isolated(entry.name)}: ${entry.text}`);
    case "blank":
      return told();
    case "undo": {
      const purpose = entry.toCorrect ? ", to correct it. The orders and dice stay the same" : "";
      const what = entry.round === null ? "an edit" : `round ${entry.round}`;
      return told(`The GM undoes ${what}${entry.along ? " and what followed from it" : ""}${purpose}.`);
    }
    case "choose-again":
      return told(`The GM has everyone choose again for round ${entry.round}, with new dice.`);
  }
}

export function narrateEntry(entry: EntryView, narrate: Narrator): Telling {
  const nameOf = namerOf(entry);
  const events = "events" in entry ? entry.events : [];
  const told = events.flatMap((event) => narrate([event], nameOf).map((text) => ({ text, event })));
  const { heading, lines } = wordsFor(
    entry,
    told.map(({ text }) => text),
  );
  return { heading, lines, sources: lines.map((_, index) => told[index + told.length - lines.length]?.event) };
}

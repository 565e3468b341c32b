import { inCombat } from "../room/in-combat.ts";
import type { Snapshot } from "../room/protocol.ts";
import type { ById } from "../room/state.ts";
import type { CharacterView, EncounterView, EntryView, GmView, Role, SeatView, StepView } from "../room/views.ts";
import type { Id, StepName } from "../rules/ruleset.ts";

/** A character's facts, and beside them those of its system's fields that this viewer may see. */
export interface CombatantView extends Omit<CharacterView, "profile" | "side"> {
  /** Its own name, when it is on nobody's side. */
  side: string;
  state: string;
  isLone: boolean;
  /** Whether this seat speaks for it. */
  isMine: boolean;
  /** In a running fight, or about to enter one. */
  inCombat: boolean;
  [field: string]: unknown;
}

export interface FightView extends EncounterView {
  step: StepView | null;
  combatants: CombatantView[];
  waitingFor: Id[];
}

export interface View {
  system: string;
  /** What the next fight starts with. */
  options: object;
  code: string | null;
  role: Role;
  seat: Id | null;
  seats: (SeatView & { online: boolean })[];
  /** Everyone in the room. */
  characters: CombatantView[];
  fights: FightView[];
  offers: { id: Id; combatants: readonly Id[] }[];
  /** This seat's locked choices, by combatant. */
  choices: ById<object>;
  /** The latest entries, oldest first. */
  log: readonly EntryView[];
  gm: Omit<GmView, "profiles"> | null;

  /** The fight that this client follows. The fields below are about it. */
  fight: FightView | null;
  round: number;
  step: StepName | "lobby" | "over";
  waitingFor: Id[];
  /** In the lobby, everyone in the room. */
  combatants: CombatantView[];
  winner: string | null;
}

export type Replica = Omit<Snapshot, "now">;

// On Node 20, adding fields after a spread is many times slower than `Object.assign`, and this runs on every update.

/** Patches keep the parts that they do not touch, so a ready mark leaves every character the very same object. */
const knownCharacters = new WeakMap<object, { sources: unknown[]; characters: Map<Id, CombatantView> }>();

function charactersOf(replica: Replica): Map<Id, CombatantView> {
  const { table, own, seat, role } = replica;
  const sources = [table.encounters, own.gm?.profiles, seat, role];
  const known = knownCharacters.get(table.characters);
  if (known?.sources.every((source, index) => source === sources[index])) return known.characters;
  const characters = buildCharacters(replica);
  knownCharacters.set(table.characters, { sources, characters });
  return characters;
}

function buildCharacters({ table, own, seat, role }: Replica): Map<Id, CombatantView> {
  const busy = inCombat(table.encounters);
  const characters = new Map<Id, CombatantView>();
  for (const character of Object.values(table.characters)) {
    const { id, name, side, playedBy, veiled, encounter, canFight } = character;
    const facts = {
      id,
      name,
      side: side ?? name,
      playedBy,
      seat: character.seat,
      veiled,
      encounter,
      canFight,
      isLone: side === null,
      isMine: character.seat === null ? role === "gm" : character.seat === seat,
      inCombat: busy.has(id),
    };
    characters.set(id, Object.assign(facts, own.gm?.profiles[id] ?? character.profile));
  }
  return characters;
}

function fightView({ table }: Replica, encounter: EncounterView, characters: Map<Id, CombatantView>): FightView {
  const step = table.steps[encounter.id] ?? null;
  const roster = encounter.roster.flatMap((id) => characters.get(id) ?? []);
  return Object.assign({}, encounter, {
    step,
    combatants: encounter.freeForAll ? roster.map((one) => ({ ...one, side: one.name, isLone: true })) : roster,
    waitingFor: step?.owing.filter((id) => !table.locked[id] && characters.get(id)?.playedBy !== "bot") ?? [],
  });
}

function owesChoice({ combatants, waitingFor }: FightView): boolean {
  return combatants.some(({ id, isMine }) => isMine && waitingFor.includes(id));
}

/** The fight that was asked for, else the one that a player's own character is in or last was in, else the newest. */
function followed(fights: FightView[], role: Role, wanted: Id | null): FightView | null {
  const mine = role === "player" ? fights.filter(({ combatants }) => combatants.some(({ isMine }) => isMine)) : [];
  return (
    fights.find(({ id }) => id === wanted) ??
    mine.findLast(owesChoice) ??
    mine.findLast(({ verdict }) => !verdict) ??
    mine.at(-1) ??
    fights.at(-1) ??
    null
  );
}

export function viewOf(replica: Replica, wanted: Id | null): View {
  const { table, own, code, role, seat, log } = replica;
  const byId = charactersOf(replica);
  const characters = [...byId.values()];
  const fights = Object.values(table.encounters)
    .map((encounter) => fightView(replica, encounter, byId))
    .sort((a, b) => a.number - b.number);
  const fight = followed(fights, role, wanted);
  return {
    system: table.system,
    options: table.options,
    code,
    role,
    seat,
    seats: Object.values(table.seats).map((one) => Object.assign({}, one, { online: table.online[one.id] ?? false })),
    characters,
    fights,
    offers: Object.entries(table.offers).map(([id, combatants]) => ({ id, combatants })),
    choices: own.choices,
    log,
    gm: own.gm ? { watchToken: own.gm.watchToken, spectators: own.gm.spectators, undo: own.gm.undo } : null,
    fight,
    round: fight?.round ?? 0,
    step: fight ? (fight.step?.name ?? "over") : "lobby",
    waitingFor: fight?.waitingFor ?? [],
    combatants: fight?.combatants ?? characters,
    winner: fight?.verdict?.winner ?? null,
  };
}

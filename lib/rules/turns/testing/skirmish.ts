import assert from "node:assert/strict";
import { scriptedDice } from "../../dice.ts";
import { readSheet } from "../../fields.ts";
import { byId, see, withChange } from "../../fight.ts";
import { parse } from "../../parse.ts";
import { Refusal, refuseIf } from "../../refusal.ts";

export const attack = (target, more = {}) => ({ do: "attack", target, ...more });
export const to = (zone) => ({ do: "move", to: zone });
export const toward = (whom) => ({ do: "move", toward: whom });
export const other = (label = "shout") => ({ do: "other", label });

/** A fight driven through its `Ruleset`. Orders are `{ actions }`, or just the list. */
export class Skirmish {
  ruleset;
  fight;
  /** Those of the last thing played. */
  events = [];

  /** Without `faces` for the turn order, turns go in roster order. */
  constructor(ruleset, sheets, options = {}, faces?) {
    this.ruleset = ruleset;
    this.fight = { options: parse(ruleset.schemas.options, options, "The options"), round: 1, combatants: new Map() };
    this.enter(sheets, faces);
  }

  #play(make, faces) {
    const script = scriptedDice(new Map(Object.entries(faces)));
    const rolled = Object.fromEntries(Object.keys(faces).map((who) => [who, 0]));
    const change = make({ roll: (who, sides) => ((rolled[who] += 1), script.roll(who, sides)) });
    for (const who in faces) assert.equal(rolled[who], faces[who].length, `${who} rolls every face given`);
    return this.#accept(change);
  }

  #accept(change) {
    this.fight = withChange(this.fight, change);
    this.events = change.events;
    return this;
  }

  enter(sheets, faces?) {
    const { ruleset } = this;
    const changed = Object.entries(sheets).map(([id, written]) => {
      const { side, sheet } = readSheet(ruleset, this.fight.options, { name: id, ...written }, "The sheet");
      return { id, name: id, side: side ?? id, sheet, status: ruleset.freshStatus(sheet) };
    });
    this.#accept({ changed, events: [] });
    const ids = Object.keys(sheets);
    const enter = (dice) => ruleset.enter(this.fight, ids, dice);
    return faces ? this.#play(enter, faces) : this.#accept(enter({ roll: (who) => -1e7 * ids.indexOf(who) }));
  }

  scene(...veiled) {
    const seen = [...this.fight.combatants.values()].map((one) => see(this.ruleset, one, veiled.includes(one.id)));
    return { ...this.fight, step: "orders", combatants: byId(seen), revealed: new Map() };
  }

  read(orders) {
    const scene = this.scene();
    return new Map(
      Object.entries(orders).map(([id, given]) => {
        const read = parse(this.ruleset.schemas.orders, Array.isArray(given) ? { actions: given } : given, "");
        refuseIf(this.ruleset.whyIllegal(scene, id, read));
        return [id, read];
      }),
    );
  }

  /** Fails unless exactly these faces are rolled. */
  round(orders = {}, faces = {}) {
    return this.#play((dice) => this.ruleset.resolve(this.fight, this.read(orders), dice), faces);
  }

  whyRefused(id, given) {
    return faultOf(() => this.read({ [id]: given }));
  }

  of(id) {
    return this.ruleset.profile(this.fight.combatants.get(id), false);
  }

  all(type) {
    return this.events.filter((event) => event.type === type);
  }

  get turns() {
    return this.all("turn").map(({ who }) => who);
  }

  get lapses() {
    return this.all("lapse").map(({ reason }) => reason);
  }

  get verdict() {
    return this.ruleset.verdict(this.fight);
  }

  /** What the log says of the last thing played, after the orders. */
  lines(...veiled) {
    const told = this.events.filter(({ type }) => type !== "orders");
    const seen = told.map((event) => this.ruleset.seeEvent(event, (id) => veiled.includes(id)));
    return this.ruleset.narrate(seen, (id) => id);
  }

  /**
   * The mean of each measure over every way in which the dice can fall, through the real resolution. A die whose size
   * is in `fixed` always shows 1.
   */
  expected(orders, measures, fixed = []) {
    const read = this.read(orders);
    const means = Object.fromEntries(Object.keys(measures).map((name) => [name, 0]));
    const path = [];
    do {
      let next = 0;
      const roll = (_who, sides) => (fixed.includes(sides) ? 1 : (path[next++] ??= { face: 1, sides }).face);
      const { events } = this.ruleset.resolve(this.fight, read, { roll });
      const chance = path.reduce((product, { sides }) => product / sides, 1);
      for (const name in measures) means[name] += chance * Number(measures[name](events));
      while (path.length > 0 && path.at(-1).face === path.at(-1).sides) path.pop();
      if (path.length > 0) path.at(-1).face += 1;
    } while (path.length > 0);
    return means;
  }
}

export const damageDealt = (events) => events.reduce((sum, one) => sum + (one.type === "damage" ? one.amount : 0), 0);

export function faultOf(attempt) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  return null;
}

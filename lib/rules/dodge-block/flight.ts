import { roll } from "../roll.ts";
import { isFighting } from "../turns/board.ts";
import { modified } from "../turns/round.ts";
import { FLIGHT_COST, whyCannotRun } from "./aim.ts";
import { attackWith } from "./attack.ts";
import { beats, d20Plus } from "./checks.ts";
import { changeZone, grapple, putOut } from "./holds.ts";
import { firstWeapon } from "./kit.ts";
import type { Fighter, Play } from "./types.ts";

const ESCAPE_MARGIN = 5;

function chasersOf({ board, options, orders }: Play, escaper: Fighter, zonesVisited: readonly number[]): Fighter[] {
  const close = board.enemies(escaper.side, (zone) => !options.zones || zonesVisited.includes(zone));
  return [...close].filter((enemy) => !whyCannotRun(enemy) && (orders.get(enemy.id)?.chase ?? "no") !== "no");
}

function chase(play: Play, chaser: Fighter, escaper: Fighter, lead: number): "outrun" | "keeps-up" | "catches" {
  if (play.options.zones) changeZone(play, chaser, escaper.zone);
  const stamina = (chaser.stamina -= FLIGHT_COST);
  const own = roll(play.dice, chaser.id, d20Plus(chaser, "quickness"));
  const result = beats(own.total, lead) ? "catches" : lead - own.total >= ESCAPE_MARGIN ? "outrun" : "keeps-up";
  play.events.push({ type: "chase", who: chaser.id, whom: escaper.id, stamina, roll: own, against: lead, result });
  return result;
}

export function flee(play: Play, escaper: Fighter, zonesVisited: readonly number[]): void {
  const chasers = chasersOf(play, escaper, zonesVisited);
  const stamina = (escaper.stamina -= FLIGHT_COST);
  const dash = modified(play, escaper, "roll", d20Plus(escaper, "quickness"));
  const own = chasers.length > 0 ? roll(play.dice, escaper.id, dash) : undefined;
  play.events.push({ type: "flee", who: escaper.id, chasers: chasers.length, stamina, roll: own });

  const results = own ? chasers.map((chaser) => chase(play, chaser, escaper, own.total)) : [];
  if (results.every((result) => result === "outrun")) return putOut(play, escaper, "fled");
  play.events.push({ type: "no-escape", who: escaper.id });

  for (const chaser of chasers.filter((_, index) => results[index] === "catches")) {
    if (!isFighting(escaper)) return;
    if (play.orders.get(chaser.id)?.chase === "grapple") grapple(play, chaser, escaper);
    else attackWith(play, chaser, escaper, firstWeapon(chaser), "free");
  }
}

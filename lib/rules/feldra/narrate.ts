import type { NameOf } from "../ruleset.ts";
import { listOf } from "../words.ts";
import { stonesInWords } from "./labels.ts";
import type { FeldraEvent, HandEvent, HpEvent, StrikeEvent } from "./types.ts";

function hand({ who, whom, stones }: HandEvent, nameOf: NameOf): string {
  const intent = whom === undefined ? "tries to flee" : `targets ${nameOf(whom)}`;
  return `${nameOf(who)} ${intent}${stones ? ` and shows ${stonesInWords(stones).join(", ")}` : ""}.`;
}

function arithmetic({ hits, damage, dealt, powerBonus, modifier, disarms }: StrikeEvent): string {
  const terms: (number | string)[] = [...(dealt ?? hits.slice(disarms ? 1 : 0).map(() => 1))];
  if (terms.length === 0) return `${damage} damage`;
  if (powerBonus) terms.push("1 for the broadsword");
  const byGm = modifier ? ` ${modifier < 0 ? "−" : "+"} ${Math.abs(modifier)} from the GM` : "";
  return terms.length > 1 || byGm ? `${terms.join(" + ")}${byGm} = ${damage} damage` : `${damage} damage`;
}

function effect(event: StrikeEvent, nameOf: NameOf): string {
  const [striker, enemy] = [nameOf(event.who), nameOf(event.whom)];
  if (event.harmless === "negated") return `, but ${enemy}'s dagger negates ${event.hits.length > 1 ? "them" : "it"}`;
  const disarm = event.disarms ? ` and gives up a Skill hit to disarm ${enemy}` : "";
  return `${disarm}: ${event.harmless ? `no damage, as ${striker} is ${event.harmless}` : arithmetic(event)}`;
}

function strike(event: StrikeEvent, nameOf: NameOf): string {
  const hits = `${listOf(stonesInWords(event.hits))} ${event.hits.length > 1 ? "hits" : "hit"}`;
  return `${nameOf(event.who)} scores ${hits} on ${nameOf(event.whom)}${effect(event, nameOf)}.`;
}

function hpChange({ type, who, amount, hp }: HpEvent, nameOf: NameOf): string {
  const verb = { damage: "takes", heal: "is healed", recover: "recovers" }[type];
  if (amount === undefined) return `${nameOf(who)} ${verb}.`;
  const sign = type === "damage" ? -1 : 1;
  const sum = hp === undefined ? "" : `: ${hp - sign * amount} ${sign < 0 ? "−" : "+"} ${amount} = ${hp} HP`;
  return `${nameOf(who)} ${verb} ${amount}${sum}.`;
}

function sentence(event: FeldraEvent, nameOf: NameOf): string {
  switch (event.type) {
    case "hand":
      return hand(event, nameOf);
    case "strike":
      return strike(event, nameOf);
    case "damage":
    case "heal":
    case "recover":
      return hpChange(event, nameOf);
    case "all-cancel":
      return "Every stone cancels.";
    case "wounded":
      return `${nameOf(event.who)} is Wounded and out of the fight.`;
    case "fled":
      return `${nameOf(event.who)} takes no damage and gets away.`;
    case "caught":
      return `${nameOf(event.who)} is hurt and does not get away.`;
    case "wakes":
      return `${nameOf(event.who)} wakes.`;
    case "spared":
      return `${nameOf(event.who)} is spared.`;
    case "kill-declared":
      return `${nameOf(event.who)} declares a kill on ${nameOf(event.whom)}.`;
    case "killed":
      return `Nobody steps in. ${nameOf(event.who)} kills ${nameOf(event.whom)}.`;
    case "kill-stopped":
      return `${event.who === undefined ? event.bystander : nameOf(event.who)} stops the kill on ${nameOf(event.whom)}.`;
  }
}

export function narrate(events: readonly FeldraEvent[], nameOf: NameOf): string[] {
  return events.map((event) => sentence(event, nameOf));
}

import { Skirmish } from "../../turns/testing/skirmish.ts";
import { rings } from "../index.ts";

export { attack, other, to, toward } from "../../turns/testing/skirmish.ts";

export const heal = (target?) => ({ do: "heal", target });
export const assist = (target) => ({ do: "assist", target });
export const skill = (stat = "body", difficulty?) => ({ do: "skill", label: "climb", stat, difficulty });
export const use = (item, target?, weapon?) => ({ do: "use", with: item, target, weapon });

export const PIANO = { name: "Piano", stat: "mind", tactic: "ranged" };
export const KNIFE = { name: "Knife", stat: "body", tactic: "melee" };
export const AXE = { name: "Axe", stat: "body", tactic: "melee", damage: "1d12" };
/** A sheet with one Ring, called Charm. */
export const charm = (effect) => ({ rings: [{ name: "Charm", effect }] });

export const fight = (sheets, options?, faces?) => new Skirmish(rings, sheets, options, faces);
export const duel = (Ada = {}, Bram = {}, options?) => fight({ Ada, Bram }, options);

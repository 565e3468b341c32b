import { Skirmish } from "../../turns/testing/skirmish.ts";
import { dodgeBlock } from "../index.ts";

export { attack, other, to, toward } from "../../turns/testing/skirmish.ts";

export const cast = (spell, ...targets) => ({ do: "cast", spell, targets });
export const grapple = (target) => ({ do: "grapple", target });
export const BREAK_FREE = { do: "break-free" };
export const FLEE = { do: "flee" };
export const chasing = (chase = "attack") => ({ actions: [], chase });

export const TOUGH = { maxHealth: 50 };
/** A dodge and a block that both fail. */
export const OPEN = [1, 1];

export const fight = (sheets, options?, faces?) => new Skirmish(dodgeBlock, sheets, options, faces);
export const duel = (Ada = {}, Bram = {}, options?) => fight({ Ada, Bram }, options);

import { Skirmish } from "../../turns/testing/skirmish.ts";
import { wheel } from "../index.ts";

export { attack } from "../../turns/testing/skirmish.ts";

export const use = (option, target?, more = {}) => ({ do: option, ...(target && { target }), ...more });
export const go = (option, to) => ({ do: option, to });
export const WAIT = { do: "wait" };
export const defending = (defense, ...actions) => ({ defense, actions });

export const SWORD = { name: "Sword", damage: { slash: 6, pierce: "1d8", bludgeon: 2 } };
export const BOW = { name: "Bow", ranged: true, damage: { pierce: 4 } };
export const withSpeed = (speed) => ({ weapons: [{ ...SWORD, speed }] });
export const BOLT = { name: "Bolt", pap: 1, map: 3, damage: 7, damageType: "pierce" };
export const MEND = { name: "Mend", map: 2, heal: "1d6" };

/** Faces for one attack of Ada's on Bram, and for one of Bram's on Ada. */
export const HIT = { Ada: [15], Bram: [5] };
export const MISS = { Ada: [1], Bram: [20] };
export const [HIT_BACK, MISS_BACK] = [
  { Ada: [5], Bram: [15] },
  { Ada: [20], Bram: [1] },
];

/** Slots 20, 18, 16 and so on, in roster order. */
export const slotsFor = (sheets) =>
  Object.fromEntries(Object.keys(sheets).map((name, index) => [name, [20 - 2 * index]]));

/** A skirmish that counts its rounds, as the wheel needs. Everyone has a sword and 40 life unless their sheet differs. */
class Bout extends Skirmish {
  round(orders = {}, faces = {}) {
    super.round(orders, faces);
    this.fight = { ...this.fight, round: this.fight.round + 1 };
    return this;
  }

  /** What the last round's attacks added to their dice, as [attack, defence]. */
  get modifiers() {
    return this.all("attack").map(({ roll, against }) => [roll, against].map(({ total, faces }) => total - faces[0]));
  }
}

export function fight(sheets, options?, faces = slotsFor(sheets)) {
  const armed = Object.entries(sheets).map(([name, sheet]) => [name, { maxLife: 40, weapons: [SWORD], ...sheet }]);
  return new Bout(wheel, Object.fromEntries(armed), options, faces);
}

export const duel = (Ada = {}, Bram = {}, options?) => fight({ Ada, Bram }, options);

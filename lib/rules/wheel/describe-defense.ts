import { signed } from "../roll.ts";
import type { Defense } from "./terms.ts";
import type { WheelOptions } from "./types.ts";

/** One line that includes the cost, since each defence is paid for in its own way. */
export function describeDefense({ defenses }: WheelOptions, defense: Defense): string {
  const { pap, defense: bonus = 0 } = defenses[defense];
  const besides = bonus === 0 ? "" : `, at ${signed(bonus)}`;
  const perAttack = pap === 0 ? "for free" : `for ${pap} PAP an attack`;
  return {
    defend: `Meet each attack with your usual roll${besides}, ${perAttack}.`,
    deflect: `Add a working shield to the roll instead of letting it absorb${besides}, ${perAttack}.`,
    "full-defend": `Give up this round's turns for ${signed(bonus)} defence, paying ${pap} PAP as it starts.`,
    plant: `Neither move nor fall prone, and meet a charge, dive, overrun or trample at ${signed(bonus)}, ${perAttack}.`,
    unmount: `Defend${besides}, and leave a close rider who misses you unhorsed and prone, for ${pap} PAP when it works.`,
  }[defense];
}

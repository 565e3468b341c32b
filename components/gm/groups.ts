import type { CombatantView, FightView, View } from "../../lib/client/index.ts";
import { isNamesake, stemOf } from "../../lib/room/namesakes.ts";

export type Group = readonly [CombatantView, ...CombatantView[]];

export function idsOf(characters: readonly CombatantView[]): string[] {
  return characters.map(({ id }) => id);
}

/** The fields with which a command names a group. */
export function naming([first, ...rest]: Group): { combatant: string; also: string[] } {
  return { combatant: first.id, also: idsOf(rest) };
}

export function asGroup([first, ...rest]: readonly CombatantView[]): Group | null {
  return first ? [first, ...rest] : null;
}

export function isNpc({ playedBy, seat }: CombatantView): boolean {
  return playedBy !== "player" && seat === null;
}

export function isAvailable({ canFight, inCombat }: CombatantView): boolean {
  return canFight && !inCombat;
}

/** Numbered copies of one NPC go together, and everyone else alone. */
export function packsOf(characters: readonly CombatantView[]): Group[] {
  const packs: [CombatantView, ...CombatantView[]][] = [];
  for (const one of characters) {
    const isPackmate = (other: CombatantView): boolean =>
      isNpc(other) &&
      other.hidden === one.hidden &&
      isNamesake(other.name, one.name) &&
      (other.side === one.side || (other.isLone && one.isLone));
    const pack = isNpc(one) ? packs.find(([first]) => isPackmate(first)) : undefined;
    if (pack) pack.push(one);
    else packs.push([one]);
  }
  return packs;
}

/** "Ada", or "Bandit × 12". */
export function packName(pack: Group): string {
  return pack.length > 1 ? `${stemOf(pack[0].name)} × ${pack.length}` : pack[0].name;
}

export function runningFightOf({ fights }: View, { id }: CombatantView): FightView | undefined {
  return fights.find(({ step, roster, left }) => step && roster.includes(id) && !left.includes(id));
}

/** Whether a fight can go no further without the GM. */
export function needsGm({ step, waitingFor, combatants }: FightView): boolean {
  return (
    step !== null && (waitingFor.length === 0 || combatants.some(({ id, isMine }) => isMine && waitingFor.includes(id)))
  );
}

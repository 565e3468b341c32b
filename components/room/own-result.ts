/** "You took 3: 2 from Lancelot, 1 from Galahad." Null when it all comes to nothing. */
export function damageInWords(
  verb: "took" | "dealt",
  blows: readonly (readonly [name: string, damage: number])[],
): string | null {
  const byName = new Map<string, number>();
  for (const [name, damage] of blows) if (damage > 0) byName.set(name, (byName.get(name) ?? 0) + damage);
  if (byName.size === 0) return null;
  const each = [...byName].map(([name, damage]) => `${damage} ${verb === "took" ? "from" : "to"} ${name}`).join(", ");
  const total = [...byName.values()].reduce((sum, damage) => sum + damage);
  return byName.size === 1 ? `You ${verb} ${each}.` : `You ${verb} ${total}: ${each}.`;
}

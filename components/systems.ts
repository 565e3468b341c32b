import { feldra } from "./feldra/index.ts";
import type { System } from "./system-ui.ts";

export const SYSTEMS: readonly [System, ...System[]] = [feldra];

export function systemFor(id: string): System {
  const system = SYSTEMS.find((one) => one.id === id);
  if (!system) throw new Error(`There are no screens for the system ${id}.`);
  return system;
}

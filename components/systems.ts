import { dodgeBlock } from "./dodge-block/index.ts";
import { feldra } from "./feldra/index.ts";
import { rings } from "./rings/index.ts";
import type { System } from "./system-ui.ts";
import { wheel } from "./wheel/index.ts";

export const SYSTEMS: readonly [System, ...System[]] = [feldra, dodgeBlock, rings, wheel];

export function systemFor(id: string): System {
  const system = SYSTEMS.find((one) => one.id === id);
  if (!system) throw new Error(`There are no screens for the system ${id}.`);
  return system;
}

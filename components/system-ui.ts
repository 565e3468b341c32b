import type { ComponentType } from "react";
import type { CombatantView, FightView } from "../lib/client/index.ts";
import type { RoundEntry } from "../lib/client/room-store.ts";
import type { TrialDuel } from "../lib/client/trial.ts";
import type { Narrator } from "../lib/room/narrate.ts";
import type { Id, ReadyMade, Ruleset, StepName } from "../lib/rules/ruleset.ts";

export interface CombatantProps {
  combatant: CombatantView;
}

export interface FightProps {
  fight: FightView;
}

export interface ChooserProps extends FightProps, CombatantProps {
  /** The choice that is being changed, if there is one. */
  locked: object | undefined;
  onDone: () => void;
}

export interface OptionsProps {
  options: object;
  onChange: (changed: object) => void;
}

/** The parts of the screens that one rule system supplies. */
export interface SystemUi {
  narrate: Narrator;
  stepNames: Partial<Record<StepName, string>>;
  readyMade: readonly ReadyMade[];
  /** A ready-made sheet at a glance. */
  SheetGlance: ComponentType<{ sheet: object }>;
  /** Pools, gear and conditions, in a line or two. */
  Vitals: ComponentType<CombatantProps>;
  Chooser: ComponentType<ChooserProps>;
  /** A locked choice: face down, or face up when `choice` is given. */
  Locked: ComponentType<FightProps & { choice?: object }>;
  /** Who stands where and against whom, in brief and for the stage. */
  Situation: ComponentType<FightProps>;
  Arena: ComponentType<FightProps>;
  Reveal: ComponentType<{ entry: RoundEntry }>;
  /** What a round did to one combatant, said to its player. */
  ownResult: (entry: RoundEntry, id: Id) => string | null;
  /** Whatever cannot wait, shown on every screen. */
  Alerts: ComponentType;
  /** What this seat can do outside the rounds. */
  Aftermath: ComponentType;
  /** What the GM can do for one character. */
  Tending: ComponentType<CombatantProps>;
}

/** Loaded apart from the rest, since it brings the schemas and the form library with it. */
export interface SystemForms {
  ruleset: Ruleset;
  SheetFields: ComponentType;
  /** What a new character's form starts from. A field left out shows empty, and takes its default. */
  blankSheet: object;
  /** The sheet that a character's form starts from. */
  sheetOf: (combatant: CombatantView) => object;
}

export interface System {
  id: string;
  name: string;
  about: string;
  /** The few options that are worth a question when a room is made. */
  Options: ComponentType<OptionsProps>;
  loadUi: () => Promise<SystemUi>;
  loadForms: () => Promise<SystemForms>;
  trial?: TrialDuel;
}

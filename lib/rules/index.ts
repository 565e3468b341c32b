export { Refusal, type RefusalCode } from "./refusal.ts";
export { resolveScenario, type Scenario, type ScenarioResult } from "./scenario.ts";

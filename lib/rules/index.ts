export { Refusal, type RefusalCode } from "./refusal.ts";
export { resolveScenario, type Scenario, type ScenarioResult } from "./scenario.ts";
export { simulateScenario, type SimulationResult } from "./simulate.ts";

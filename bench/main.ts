import { messageOf } from "../server/errors.ts";
import { limitsSection } from "./features/limits.ts";
import { featuresSection } from "./features/section.ts";
import { pagesSection } from "./pages.ts";
import { machine, printFigures, type Section } from "./report.ts";
import { roundsSection } from "./rounds.ts";
import { crowdSection } from "./scale/crowd.ts";
import { longSection } from "./scale/long.ts";
import { manySection } from "./scale/many.ts";
import { nodesSection } from "./scale/nodes.ts";
import { readSettings } from "./settings.ts";
import { simulateSection } from "./simulate.ts";
import { RIVALS, tablesSection } from "./tables/section.ts";

const SECTIONS: Record<string, Section> = {
  tables: tablesSection,
  crowd: crowdSection,
  long: longSection,
  many: manySection,
  nodes: nodesSection,
  features: featuresSection,
  limits: limitsSection,
  rounds: roundsSection,
  simulate: simulateSection,
  pages: pagesSection,
};

const settings = readSettings(Object.keys(SECTIONS), RIVALS);
console.log(machine());
try {
  for (const [name, section] of Object.entries(SECTIONS)) {
    if (settings.only === undefined || settings.only === name) await section(settings, printFigures);
  }
} catch (error) {
  console.error(`error: ${messageOf(error)}`);
  process.exit(1);
}

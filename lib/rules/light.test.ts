import { build } from "esbuild";
import { expect, it } from "vitest";

const IN_A_FIGHT = ["planner", "legality", "narrate", "labels", "kit", "checks", "fighter", "house", "ready-made"];

const BESIDES = { "dodge-block": [], rings: [], wheel: ["armory", "descriptions", "defenses", "fate", "clock"] };

it.each(Object.keys(BESIDES))("what a screen needs of %s in a fight imports no package", async (system) => {
  const { metafile } = await build({
    entryPoints: [...IN_A_FIGHT, ...BESIDES[system]].map((name) => `${import.meta.dirname}/${system}/${name}.ts`),
    bundle: true,
    metafile: true,
    write: false,
    outdir: "unwritten",
  });
  expect(Object.keys(metafile.inputs).filter((path) => path.includes("node_modules"))).toEqual([]);
});

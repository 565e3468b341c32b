import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../server/package-info.ts";
import { runNode } from "../../server/testing/cli.ts";
import { tempFolder } from "../../server/testing/folder.ts";
import { serve } from "../../server/testing/serve.ts";

/** Someone else's project, with the built package installed. */
function consumer(file, source) {
  const cwd = tempFolder();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(PACKAGE_ROOT, join(cwd, "node_modules", "threestone"), "junction");
  writeFileSync(join(cwd, file), source);
  return { cwd };
}

test("the built entry points import by name, and a program ends by itself once it closes its client", async () => {
  const { url } = await serve();
  const project = consumer(
    "main.mjs",
    `import { connect, createRoom } from "threestone/client";
     import { resolveScenario } from "threestone/rules";
     const { code, gmKey } = await createRoom("${url}", { system: "feldra" });
     const gm = await connect("${url}", { code, key: gmKey });
     await gm.send({ type: "add", sheet: { name: "Troll" } });
     const { winner } = resolveScenario({ system: "feldra", combatants: [{ name: "Ada" }] });
     console.log(gm.view.combatants[0].name, winner);
     gm.close();`,
  );
  expect(await runNode(["main.mjs"], project)).toEqual({ status: 0, stdout: "Troll Ada\n", stderr: "" });
});

test("the built types hold in a strict NodeNext project", async () => {
  const project = consumer(
    "main.mts",
    `import { connect, createRoom, type View } from "threestone/client";
     import { resolveScenario } from "threestone/rules";
     declare const url: string;
     const { code } = await createRoom(url, { system: "feldra", options: { pace: "quick" } });
     const ada = await connect(url, { code, name: "Ada" });
     const { id } = await ada.send({ type: "add", sheet: { name: "Ada", maxHp: 12 } });
     await ada.send({ type: "choose", combatant: id, choice: { target: id, stones: ["power", "skill", "skill"] } });
     ada.subscribe((view: View) => view.round + view.waitingFor.length)();
     // @ts-expect-error
     await ada.send({ type: "dance" });
     // @ts-expect-error
     const over: string = resolveScenario({ system: "feldra", combatants: [{ name: "Ada" }] }).over;`,
  );
  const tsc = join(PACKAGE_ROOT, "node_modules", "typescript", "bin", "tsc");
  const flags = ["--strict", "--noEmit", "--skipDefaultLibCheck", "--module", "nodenext", "--target", "es2022"];
  expect(await runNode([tsc, ...flags, "main.mts"], project)).toMatchObject({ status: 0, stdout: "" });
});

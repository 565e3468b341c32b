import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { rulesetFor } from "../lib/rules/registry.ts";
import { button, expectSound } from "./support/screens.ts";
import { expect, LAPTOP, test } from "./support/table.ts";

function pick(page: Page, content: string | Buffer) {
  const file = { name: "party.csv", mimeType: "text/csv", buffer: Buffer.from(content) };
  return page.getByRole("dialog").locator("input[type=file]").setInputFiles(file);
}

test("row 23: an empty file, another system's file and one bad row replace nothing", async ({ device, room }) => {
  const { code, gmKey, gm } = await room("feldra");
  await gm.send({ type: "add", sheet: { name: "Ada", maxHp: 7 } });
  const inRoom = () => gm.view.characters.map(({ name, maxHp, playedBy }) => `${name} ${maxHp} ${playedBy}`);
  const page = await device(`/r/${code}/gm#${gmKey}`);
  const dialog = page.getByRole("dialog");
  await button(page, "Roster").click();

  await pick(page, "");
  await expect(dialog.getByRole("alert")).toHaveText("party.csv is empty.");
  await pick(page, "name,precision,caution\nAda,1,2");
  await expect(dialog.getByRole("alert")).toContainText("looks like a roster for Dodge & Block");

  await pick(page, "name,side,Max HP\nAda,,12\nBram,Party,lots\n<b>x</b>,Party,9\nWolf,Foes,4");
  await expect(dialog.getByRole("row", { name: "Bram" })).toHaveText(
    /^3.*Column Max HP: "lots" must be a whole number/,
  );
  await expect(dialog.getByRole("row", { name: "Ada" })).toContainText("max HP from 7 to 12");
  await expect(button(page, "Import")).toBeDisabled();
  await expectSound(page);
  expect(inRoom()).toEqual(["Ada 7 gm"]);

  await dialog.getByLabel("Take the rest, without 1 faulty row").check();
  await button(page, "Import").click();
  await expect.poll(inRoom).toEqual(["Ada 7 gm", "<b>x</b> 9 player", "Wolf 4 bot"]);

  await button(page, "Roster").click();
  await expect(button(page, "Import a file")).toBeVisible();
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["name,maxHp\nAda,12\nWolf,5"], "dropped.csv"));
    return dropped;
  });
  await dialog.dispatchEvent("drop", { dataTransfer });
  await dialog.getByLabel("Ada is already in the room").selectOption("replace");
  await dialog.getByLabel("Wolf is already in the room").selectOption("copy");
  await button(page, "Import").click();
  await expect.poll(inRoom).toEqual(["Ada 12 gm", "<b>x</b> 9 player", "Wolf 4 bot", "Wolf 2 5 bot"]);
});

for (const [system, format] of [
  ["wheel", "CSV"],
  ["rings", "JSON"],
]) {
  test(`row 22: a ${system} room's ${format} export imports into another room as it was`, async ({ device, room }) => {
    const [from, to] = [await room(system), await room(system)];
    const flags = [
      { claimable: true },
      { bot: true, temperament: "coward", veiled: "rough" },
      { hidden: true, veiled: true },
    ];
    for (const [index, name] of ["=1+1", "__proto__", "李小龙"].entries()) {
      const sheet = { ...rulesetFor(system).readyMade[index].sheet, name, side: index ? "Foes" : null };
      await from.gm.send({ type: "add", sheet, ...flags[index] });
    }
    const page = await device(`/r/${from.code}/gm#${from.gmKey}`, LAPTOP);
    await button(page, "Roster").click();
    const [saved] = await Promise.all([page.waitForEvent("download"), button(page, `Save as ${format}`).click()]);

    await page.goto(`/r/${to.code}/gm#${to.gmKey}`);
    await button(page, "Roster").click();
    await pick(page, await readFile(await saved.path()));
    await button(page, "Import").click();
    const charactersOf = ({ gm }) => gm.view.characters.map(({ id: _id, ...character }) => character);
    await expect.poll(() => charactersOf(to)).toEqual(charactersOf(from));
  });
}

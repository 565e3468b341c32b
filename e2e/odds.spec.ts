import { button, expectSound, heading } from "./support/screens.ts";
import { expect, LAPTOP, test } from "./support/table.ts";

test("the GM asks whether a fight is fair, and a worker answers from the present sheets", async ({ device, room }) => {
  const { code, gmKey, gm } = await room("feldra");
  // Power always beats Skill, for 3 a round.
  await gm.send({ type: "add", sheet: { name: "Ada", side: "Party", pool: { power: 3 } } });
  await gm.send({ type: "add", sheet: { name: "Bram", side: "Foes", pool: { skill: 3 }, hp: 5 }, veiled: true });
  const page = await device(`/r/${code}/gm#${gmKey}`, LAPTOP);
  await button(page, "Is this fair?").click();

  const dialog = page.getByRole("dialog");
  await expect(heading(page, "A walkover for Party")).toBeVisible();
  await expect(dialog.getByRole("list", { name: "Chances" }).getByRole("listitem")).toHaveText([
    "Party 100%",
    "Foes 0%",
    "A draw 0%",
  ]);
  await expect(dialog).toContainText("About 2 rounds");
  await expect(dialog.getByRole("region", { name: "Who drops" }).getByRole("listitem")).toHaveText([
    "Bram 100%",
    "Ada 0%",
  ]);
  await expectSound(page);
});

test("closing the odds stops their worker", async ({ device, room }) => {
  const { code, gmKey, gm } = await room("wheel");
  for (const side of ["Party", "Foes"]) await gm.send({ type: "add", sheet: { name: side, side, maxLife: 1000 } });
  const page = await device(`/r/${code}/gm#${gmKey}`, LAPTOP);
  await button(page, "Is this fair?").click();
  await expect(page.getByRole("list", { name: "Chances" })).toBeVisible();
  expect(page.workers()).toHaveLength(1);
  await page.keyboard.press("Escape");
  await expect.poll(() => page.workers()).toHaveLength(0);
});

import { readFile } from "node:fs/promises";
import { button, card, expectSound, heading, joinAs, lastRound, lockIn, openLog } from "./support/screens.ts";
import { expect, LAPTOP, test } from "./support/table.ts";
import { action, placeSide, skipReveal, slots } from "./support/turns.ts";

test("three devices play a RINGS fight to its end, with an effect, a reinforcement and a level-up", async ({
  device,
  room,
}) => {
  const { code, gmKey, gm: host } = await room("rings");
  const gm = await device(`/r/${code}/gm#${gmKey}`, LAPTOP);
  const watch = await device(`/r/${code}/watch`, LAPTOP);
  const ada = await device(`/r/${code}`);
  await joinAs(ada, "Ada");
  await button(ada, "Fill in a sheet").click();
  await ada.getByLabel("MIND", { exact: true }).fill("100");
  await button(ada, "Add a weapon set").click();
  const set = ada.getByRole("group", { name: "weapon set 1" });
  await set.getByLabel("Called").fill("Piano");
  await set.getByLabel("Damage").fill("4");
  await set.getByLabel("Stat").selectOption("MIND");
  await set.getByLabel("Tactic").selectOption("RANGED");
  await button(ada, "A Ring with an effect").click();
  const ring = ada.getByRole("group", { name: "Ring 1" });
  await ring.getByLabel("Called").fill("Ward");
  await ring.getByLabel("Defence").fill("5");
  await ring.getByLabel("It lasts").selectOption("encounter");
  await expectSound(ada);
  await button(ada, "Take this character").click();
  await expect(heading(ada, "You are in")).toBeVisible();

  await host.send({ type: "add", sheet: { name: "Golem", side: "Foes", maxHp: 20 } });
  await placeSide(gm, "Foes", 5);
  await button(gm, "Start the fight").click();
  await action(ada, "Ward").click();
  await action(ada, "Piano").click();
  await action(ada, "Piano").click();
  await expect(slots(ada)).toHaveText(["Ward self ", "Piano Golem 100% · 4.0 dmg", "Piano Golem 100% · 4.0 dmg"]);
  await expect(action(ada, "Piano")).toBeDisabled();
  await expectSound(ada);
  await lockIn(ada);

  await host.send({ type: "add", sheet: { name: "Imp", side: "Foes", maxHp: 4, zone: 5, actions: 0 }, bot: true });
  await button(gm, "Send Imp into the fight").click();
  await expect(card(gm, "Imp")).toContainText("Enters next round");
  await button(gm, "Skip the turn").click();
  await skipReveal(1, ada, gm, watch);
  await expect(lastRound(ada)).toHaveText("You took no damage. You dealt 8 to Golem.");
  await expect(card(ada, "Ada")).toContainText("Ward +5 to defence until the encounter ends");
  await expect(watch.getByRole("list", { name: "Turn order" }).getByRole("listitem").last()).toHaveText("Imp");

  await button(gm, "Tend or edit Golem").click();
  await gm.getByText("Put an effect on them").click();
  await gm.getByLabel("Effect's name").fill("Dazed");
  await gm.getByRole("spinbutton", { name: "Actions" }).fill("-1");
  await gm.getByLabel("It lasts").selectOption("until the end of Ada's next turn");
  await expectSound(gm);
  await button(gm, "Put it on").click();
  await button(gm, "Close").click();
  await expect(card(gm, "Golem")).toContainText("Dazed −1 action a turn until the end of Ada's next turn");

  let taps = 0;
  await ada.exposeFunction("countTap", () => (taps += 1));
  await ada.evaluate(() => addEventListener("pointerdown", () => window.countTap()));
  for (let attack = 0; attack < 3; attack += 1) await action(ada, "Piano").click();
  await lockIn(ada);
  await expect(heading(ada, "Locked in")).toBeVisible();
  expect(taps).toBe(4);
  await button(gm, "Skip the turn").click();
  await skipReveal(2, ada, gm, watch);
  await expect(card(gm, "Golem")).toContainText("Down");
  await expect(card(gm, "Golem")).not.toContainText("Dazed");

  await button(ada, "Same as last round").click();
  await expect(slots(ada).first()).toContainText("Piano Imp");
  await lockIn(ada);
  await skipReveal(3, ada, gm, watch);
  for (const page of [ada, gm, watch]) await expect(heading(page, "Victory for Party")).toBeVisible();
  await expect(await openLog(watch)).toContainText("Imp takes 4: 4 − 4 = 0 HP.");
  await expect(card(ada, "Ada")).not.toContainText("Ward");
  await button(watch, "Replay round 3").click();
  await expect(watch.getByText("Hit −4")).toBeVisible();
  await expectSound(watch);

  await button(gm, "Tend or edit Ada").click();
  await button(gm, "Break Piano").click();
  await button(gm, "Grant a level-up").click();
  await expect(card(ada, "Ada")).toContainText("Piano (broken)");
  await ada.getByLabel("Weapon's name").fill("Organ");
  await ada.getByLabel("In place of").selectOption("Piano");
  await button(ada, "Take this set").click();
  await expect(card(ada, "Ada")).toContainText("Organ");
  await expect(card(ada, "Ada")).not.toContainText("Piano");
});

test("a GM changes the house rules, saves them as a file and loads them in another room", async ({ device, room }) => {
  const first = await room("rings");
  const gm = await device(`/r/${first.code}/gm#${first.gmKey}`, LAPTOP);
  await button(gm, "House rules").click();
  await gm.getByLabel("Default HP").fill("12");
  await gm.getByLabel("Attack and skill roll").fill("2 D 10");
  await gm.getByRole("group", { name: "stat 1" }).getByLabel("Stat", { exact: true }).fill("BRAWN");
  await button(gm, "Add a stat").click();
  await gm.getByRole("group", { name: "stat 4" }).getByLabel("Stat", { exact: true }).fill("LUCK");
  await expectSound(gm);
  const download = gm.waitForEvent("download");
  await button(gm, "Save as a file").click();
  const buffer = await readFile(await (await download).path());
  await button(gm, "Apply to this room").click();
  await expect.poll(() => first.gm.view.options).toMatchObject({ maxHp: 12, checkDice: "2d10" });

  const second = await room("rings");
  await gm.goto(`/r/${second.code}/gm#${second.gmKey}`);
  await button(gm, "House rules").click();
  const load = (name, contents) =>
    gm.locator("input[type=file]").setInputFiles({ name, mimeType: "application/json", buffer: contents });
  await load("other.json", Buffer.from('{ "system": "feldra", "options": {} }'));
  await expect(gm.getByText('other.json holds house rules for "feldra", and this room plays RINGS.')).toBeVisible();
  await load("mine.json", buffer);
  await expect(gm.getByLabel("Default HP")).toHaveValue("12");
  await button(gm, "Apply to this room").click();
  await expect.poll(() => second.gm.view.options).toEqual(first.gm.view.options);

  const ada = await device(`/r/${second.code}`);
  await joinAs(ada, "Ada");
  await button(ada, "Fill in a sheet").click();
  await expect(ada.getByLabel("Max HP")).toHaveValue("12");
  await ada.getByLabel("LUCK").fill("4");
  await ada.getByLabel("BRAWN").fill("2");
  await button(ada, "Take this character").click();
  await expect.poll(() => second.gm.view.characters[0]?.stats).toEqual({ body: 2, mind: 1, spirit: 1, luck: 4 });
});

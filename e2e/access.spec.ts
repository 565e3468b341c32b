import type { Locator, Page } from "@playwright/test";
import { RULESETS } from "../lib/rules/registry.ts";
import { poolStone } from "./support/feldra.ts";
import { button, expectSound, heading, reveal } from "./support/screens.ts";
import { expect, LAPTOP, test } from "./support/table.ts";

const SMALLEST = { width: 320, height: 568 };

/** Gets there by Tab alone, and presses it. */
async function press(page: Page, control: Locator, key = "Enter") {
  await expect(control).toBeEnabled();
  for (let tabs = 0; !(await control.evaluate((element) => element === document.activeElement)); tabs++) {
    expect(tabs, "presses of Tab").toBeLessThan(40);
    await page.keyboard.press("Tab");
  }
  expect(await control.evaluate((element) => getComputedStyle(element).outlineStyle)).not.toBe("none");
  await page.keyboard.press(key);
}

/** A choice for each of the system's steps, by keyboard. Each says what the GM's screen is headed next. */
async function* playRound(system, page: Page) {
  const lockIn = () => press(page, button(page, /^Lock in$/));
  if (system !== "feldra") {
    await press(page, page.getByRole("group", { name: "Actions" }).getByRole("button").first());
    yield;
    return await lockIn();
  }
  await lockIn();
  await expect(heading(page, "Pick three stones")).toBeVisible();
  for (let stone = 0; stone < 3; stone++) await press(page, poolStone(page, "Skill"), "Space");
  yield;
  await lockIn();
  await press(page, page.getByRole("radio").first(), "Space");
  yield;
  await lockIn();
}

/** One that only ever loses, and cannot hurt. */
const DUMMIES = {
  feldra: { maxHp: 5, weapon: "plain", pool: { speed: 3 } },
  "dodge-block": { maxHealth: 1, maxStamina: 1, maxWill: 1, quickness: -99, caution: -99, strength: -99 },
  rings: { maxHp: 1, actions: 0, stats: { body: -99, mind: -99, spirit: -99 } },
  wheel: { kind: "unit", maxLife: 1, defenseBonus: -99, attackBonus: -99 },
};

for (const { id: system, name, readyMade } of RULESETS) {
  test(`a whole ${name} fight is played by keyboard and announced, and no step of it troubles axe`, async ({
    device,
    room,
  }) => {
    const { code, gmKey, gm: host } = await room(system);
    const sheet = system === "feldra" ? { weapon: "skill" } : readyMade[0].sheet;
    await host.send({ type: "add", sheet: { ...sheet, name: "Ada", side: "Party" }, claimable: true });
    const { id: dummy } = await host.send({
      type: "add",
      sheet: { ...DUMMIES[system], name: "Dummy" },
      bot: true,
      temperament: "brute",
    });
    const [phone, gm] = [await device(`/r/${code}`, SMALLEST), await device(`/r/${code}/gm#${gmKey}`, LAPTOP)];
    for (const page of [phone, gm]) await page.emulateMedia({ reducedMotion: "reduce" });
    const bothAreSound = () => Promise.all([expectSound(phone), expectSound(gm)]);

    await expect(phone.getByLabel("Your name")).toBeFocused();
    await phone.keyboard.type("Sam\n");
    await expect(heading(phone, "Who will you play?")).toBeVisible();
    await expectSound(phone);
    await press(phone, button(phone, /^Ada/));
    await expect(heading(phone, "You are in")).toBeVisible();
    await bothAreSound();
    await press(gm, button(gm, "Start the fight"));

    for (let round = 1; host.view.step !== "over"; round++) {
      await expect(heading(phone, new RegExp(`^Round ${round}`))).toBeVisible();
      // However the dice fall, the second round is the last.
      if (round === 2 && system !== "feldra")
        await host.send({ type: "modify", combatant: host.view.combatants[0].id, damage: 99 });
      for await (const _step of playRound(system, phone)) if (round === 1) await bothAreSound();
      await expect(reveal(phone)).toBeVisible();
      if (round === 1) await expectSound(phone);
      await press(phone, button(phone, "Skip"));
      await gm.keyboard.press("Escape");
      await expect(phone.locator("[aria-live=polite].sr-only")).toContainText("Dummy");
      await expect
        .poll(() => host.view.fight.lastRound && (host.view.round > round || host.view.step === "over"))
        .toBe(true);
    }
    expect(host.view.combatants.find(({ id }) => id === dummy).state).not.toBe("fighting");
    await expect(phone.locator("[aria-live=polite].sr-only")).toContainText("Victory for Party.");
    await expect(phone.getByRole("figure")).toBeVisible();
    await bothAreSound();
  });
}

import {
  button,
  card,
  expectSound,
  heading,
  joinAs,
  lastRound,
  lockIn,
  logOf,
  openLog,
  reveal,
} from "./support/screens.ts";
import { expect, LAPTOP, test } from "./support/table.ts";
import { action, addFromMore, skipReveal, slots } from "./support/turns.ts";

// Ada always scores a critical for 4 and is never hit. Whatever slot she rolls, her fifth blow falls in round 3.
test("in a Fatigue Wheel fight one acts twice in a round, and the other is exhausted, drops and is nursed back", async ({
  device,
  room,
}) => {
  const { code, gmKey, gm: host } = await room("wheel");
  const gm = await device(`/r/${code}/gm#${gmKey}`, LAPTOP);
  const watch = await device(`/r/${code}/watch`, LAPTOP);

  const ada = await device(`/r/${code}`);
  await joinAs(ada, "Ada");
  await button(ada, "Fill in a sheet").click();
  for (const [label, value] of Object.entries({ Attack: "100", Agility: "100", Strength: "0" }))
    await ada.getByLabel(label, { exact: true }).fill(value);
  await button(ada, "Daggers").click();
  await ada.getByLabel("Pierce").fill("2");
  await ada.getByLabel("Slash").fill("");
  await ada.getByLabel("Speed").fill("11");
  await button(ada, "Take this character").click();
  await expect(ada.getByText("Check weapons 1 speed: must be at most 10")).toBeVisible();
  await expectSound(ada);
  await ada.getByLabel("Speed").fill("10");
  await button(ada, "Take this character").click();

  const bram = await device(`/r/${code}`);
  await joinAs(bram, "Bram");
  await button(bram, "Fill in a sheet").click();
  for (const [label, value] of Object.entries({ Side: "Rivals", "Max life": "20", "Fatigue counters": "3" }))
    await bram.getByLabel(label).fill(value);
  await button(bram, "Club").click();
  await button(bram, "Take this character").click();
  await expect(card(gm, "Bram").getByRole("img", { name: "Fatigue 3 of 4" })).toBeVisible();
  await button(gm, "Start the fight").click();
  await expect(watch.getByRole("list", { name: "Next turns" }).getByRole("listitem")).toHaveText([
    /slot \d+ of round 1$/,
    /slot \d+ of round 1$/,
  ]);

  await expect(action(bram, "Attack")).toHaveText(/^Attack, bludgeon 0% · 0\.0 dmg Tires you · 2 PAP$/);
  await addFromMore(bram, "Feint");
  await expect(bram.getByText("This will exhaust you.")).toHaveCount(0);
  await action(bram, "Attack").click();
  await expect(slots(bram)).toHaveText([/^Attack/]);
  await expect(bram.getByText("This will exhaust you.")).toBeVisible();
  await expectSound(bram);
  await lockIn(bram);
  await action(ada, "Attack").click();
  await lockIn(ada);
  await skipReveal(1, ada, bram, gm, watch);
  await expect(lastRound(bram)).toContainText("You became exhausted.");
  await expect(card(gm, "Bram")).toContainText("Exhausted");

  const { slot } = host.view.combatants[0].next;
  await button(ada, "Same as last round").click();
  await expect(ada.getByText(`You act again at slot ${slot - 10}, and repeat this`)).toBeVisible();
  await expect(bram.getByText("You are exhausted, and can only wait and defend.")).toBeVisible();
  await lockIn(ada);
  await lockIn(bram);
  const turned = () =>
    reveal(watch)
      .locator(".dial")
      .evaluate((dial) => dial.style.getPropertyValue("--turned"));
  await skipReveal(2, ada, bram, gm, watch);
  await expect(lastRound(ada)).toContainText("You dealt 8 to Bram.");
  await button(watch, "Replay round 2").click();
  await expect(reveal(watch).getByText(`Again at slot ${slot - 10}`)).toBeVisible();
  await expect.poll(turned).toBe("360deg");
  await expectSound(watch);
  await button(watch, "Close").click();

  await button(ada, "Same as last round").click();
  await lockIn(ada);
  await lockIn(bram);
  await skipReveal(3, ada, bram, gm, watch);
  for (const page of [ada, bram, gm, watch]) await expect(heading(page, "Victory for Party")).toBeVisible();
  await expect(card(bram, "Bram")).toContainText("Dying, bled 0 of 8");

  await expectSound(gm);
  await button(gm, "Pass a round").click();
  await expect(await openLog(watch)).toContainText(/Bram (stops bleeding|fails to stabilize)/);
  await expect(heading(gm, "Rivals has fallen")).toBeVisible();
  await button(gm, "So be it").click();
  await expect(card(bram, "Bram")).toContainText("Captured");
  await gm.getByText("Rest, and let days pass").click();
  await gm.getByLabel("Days").fill("3");
  await gm.getByLabel("For", { exact: true }).selectOption("Rivals");
  await button(gm, "Let them pass").click();
  await expect(card(bram, "Bram")).toContainText(/Life 3\/20.*PAP 17\/17.*MAP 8\/8/);
});

test("a GM edits the table of options, and the planner follows it", async ({ device, room }) => {
  const { code, gmKey, gm: host } = await room("wheel");
  const gm = await device(`/r/${code}/gm#${gmKey}`, LAPTOP);
  await button(gm, "House rules").click();
  const row = gm.getByRole("group", { name: "Full attack" });
  await row.getByLabel("PAP").fill("7");
  await row.getByLabel("Attack").fill("100");
  await expectSound(gm);
  await button(gm, "Apply to this room").click();
  await expect(logOf(gm)).toContainText("from 4 to 7");
  await host.send({ type: "add", sheet: { name: "Ada" } });
  await host.send({ type: "add", sheet: { name: "Bram" }, bot: true });
  await host.send({ type: "start" });
  await expect(action(gm, "Full attack")).toHaveText(/100% · 5\.0 dmg 7 PAP$/);
});

test("an edit that lowers an ability takes a full pool down with it", async ({ device, room }) => {
  const { code, gmKey, gm: host } = await room("wheel");
  await host.send({ type: "add", sheet: { name: "Ogre", strength: 9 } });
  const gm = await device(`/r/${code}/gm#${gmKey}`, LAPTOP);
  await button(gm, "Tend or edit Ogre").click();
  await button(gm, "Edit sheet").click();
  await gm.getByLabel("Strength").fill("2");
  await button(gm, "Save").click();
  await expect(card(gm, "Ogre")).toContainText("PAP 16/16");
});

import { SRD_NOTICE } from "../lib/rules/dodge-block/srd.ts";
import { button, card, expectSound, heading, joinAs, reveal } from "./support/screens.ts";
import { expect, LAPTOP, test } from "./support/table.ts";

for (const [system, name] of Object.entries({
  feldra: "Feldra",
  "dodge-block": "Dodge & Block",
  rings: "RINGS",
  wheel: "Fatigue Wheel",
})) {
  test(`${name} has a rules page that marks its rulings and house rules`, async ({ device }) => {
    const page = await device(`/rules/${system}`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    for (const mark of ["Ruling", "House rule"])
      await expect(page.getByRole("listitem").getByText(mark, { exact: true }).first()).toBeVisible();
    await expect(page.getByText(SRD_NOTICE)).toHaveCount(system === "dodge-block" ? 1 : 0);
    await expectSound(page);
  });

  test(`a ready-made ${name} fight can be claimed, opened in the sheet form unchanged, and played`, async ({
    device,
    room,
  }) => {
    const { code, gmKey, gm: host } = await room(system, system === "feldra" ? { pace: "quick" } : {});
    const gm = await device(`/r/${code}/gm#${gmKey}`, LAPTOP);
    await button(gm, "Add a ready-made fight").click();
    await gm.getByRole("dialog").getByRole("button").last().click();
    await expect(gm.getByRole("dialog")).toHaveCount(0);
    await expect.poll(() => host.view.characters.some(({ playedBy }) => playedBy === "bot")).toBe(true);

    for (const { name: character } of host.view.characters) {
      await button(gm, `Tend or edit ${character}`).click();
      await button(gm, "Edit sheet").click();
      await button(gm, "Save").click();
      await expect(gm.getByRole("dialog")).toHaveCount(0);
    }
    expect(await host.readLog(100)).toEqual([]);

    const [hero] = host.view.characters;
    const ada = await device(`/r/${code}`);
    await joinAs(ada, "Ada");
    await ada.getByRole("main").getByRole("button").first().click();
    await expect(card(gm, hero.name)).toContainText("Ada");
    await expectSound(gm);
    await button(gm, "Start the fight").click();
    await button(gm, "Force the reveal").click();
    await button(gm, "Reveal now").click();
    await expect(reveal(ada).getByRole("heading", { name: "Round 1" })).toBeVisible();
  });
}

test("chat reaches players, the GM and spectators as text, and outlasts a restart", async ({
  device,
  room,
  server,
}) => {
  const { code, gmKey, gm: host } = await room("rings");
  const gm = await device(`/r/${code}/gm#${gmKey}`, LAPTOP);
  const ada = await device(`/r/${code}`);
  await joinAs(ada, "Ada");
  await gm.getByLabel("Say something").fill("Roll <b>nothing</b>");
  await gm.keyboard.press("Enter");
  await button(ada, "Chat, 1 unread").click();
  const chat = (page) => page.getByRole("group", { name: "Chat lines" }).getByRole("listitem");
  const box = ada.getByRole("dialog").getByLabel("Say something");
  await box.fill("x".repeat(501));
  await box.press("Enter");
  await expect(ada.getByText(/at most 500 characters/)).toBeVisible();
  await box.fill("Duck! 🦆");
  await box.press("Enter");
  await expect(box).toHaveValue("");
  await expectSound(ada);

  for (let maxHp = 1; maxHp <= 15; maxHp += 1) await host.send({ type: "configure", options: { maxHp } });
  await server.restart();
  await gm.reload();
  await expect(chat(gm)).toHaveText(["GM Roll <b>nothing</b>", "Ada Duck! 🦆"]);
  const watch = await device(`/r/${code}/watch`, LAPTOP);
  await expect(heading(watch, "Chat")).toBeVisible();
  await expect(chat(watch)).toHaveText(["GM Roll <b>nothing</b>", "Ada Duck! 🦆"]);
  await expect(watch.getByLabel("Say something")).toHaveCount(0);
});

import { aim, POWER, SKILL } from "./support/feldra.ts";
import { button, heading, logOf, reveal } from "./support/screens.ts";
import { expect, LAPTOP, test } from "./support/table.ts";

async function cast(gm, count, sheet = {}, flags = {}) {
  const ids = [];
  for (let number = 0; number < count; number += 1) {
    ids.push(
      (await gm.send({ type: "add", sheet: { name: "Orc", side: `Side ${number % 2}`, ...sheet }, ...flags })).id,
    );
  }
  return ids;
}

test("a double tap on Lock in does not lock the next NPC too", async ({ device, room }) => {
  const { code, gmKey, gm: host } = await room("feldra");
  const [first, second] = await cast(host, 2);
  await host.send({ type: "start" });
  const gm = await device(`/r/${code}/gm#${gmKey}`, LAPTOP);
  await aim(gm, "Orc 2");
  // With the page's clock stopped, the second tap is within a double tap's time however slow this machine is.
  await gm.clock.install();
  await gm.clock.pauseAt(Date.now() + 60_000);
  await button(gm, "Lock in").click();
  await expect(gm.getByText("For Orc 2, 2 of 2")).toBeVisible();
  const { x, y } = await button(gm, "Lock in").boundingBox();
  await gm.mouse.click(x + 20, y + 20);
  await gm.getByLabel("Say something").fill("Done");
  await gm.keyboard.press("Enter");
  await expect.poll(() => host.view.log.at(-1).type).toBe("chat");
  expect([Object.keys(host.view.choices), host.view.waitingFor]).toEqual([[first], [second]]);
});

test("an open dialog neither hides a kill nor gives a reveal away", async ({ device, room, offstage }) => {
  const { code, gm } = await room("feldra", { pace: "quick", killSeconds: 600 });
  const seat = await offstage({ code, name: "Ada" });
  const { id: ada } = await seat.send({ type: "add", sheet: { name: "Ada", side: "Side 0" } });
  const [friend, foe] = await cast(gm, 2, { hp: 3 });
  await gm.send({ type: "start" });
  const phone = await device(`/r/${code}#${seat.key}`);
  await button(phone, "Log").click();
  await seat.send({ type: "choose", combatant: ada, choice: { target: foe, stones: POWER } });
  await gm.send({ type: "choose", combatant: friend, choice: { target: foe, stones: SKILL } });
  await gm.send({ type: "choose", combatant: foe, choice: { target: ada, stones: SKILL } });
  await phone.waitForFunction(
    () => document.querySelector("[aria-label='The reveal']") && !document.querySelector("dialog"),
  );

  await expect(phone.getByRole("dialog")).toContainText("Orc 2 is Wounded");
  await gm.send({ type: "act", action: { do: "kill", target: foe, by: friend } });
  await phone.getByRole("dialog").getByRole("button", { name: "Stop the kill" }).click();
  await expect(logOf(phone)).toContainText("Ada stops the kill on Orc 2.");
});

test("a player is told why a locked choice was asked for again", async ({ device, room, offstage }) => {
  const { code, gm } = await room("feldra");
  const seat = await offstage({ code, name: "Ada" });
  const { id: ada } = await seat.send({ type: "add", sheet: { name: "Ada" } });
  const [kept, removed] = await cast(gm, 2);
  await gm.send({ type: "start" });
  await seat.send({ type: "choose", combatant: ada, choice: { target: kept } });
  const phone = await device(`/r/${code}#${seat.key}`);
  await expect(heading(phone, "Locked in")).toBeVisible();
  await gm.send({ type: "remove", combatant: removed });
  await expect(heading(phone, "Who is your target?")).toBeVisible();
  await expect(phone.getByRole("main")).toContainText("The GM removes Orc 2.");
});

test("a GM starts a second fight beside the first", async ({ device, room }) => {
  const { code, gmKey, gm: host } = await room("feldra");
  const ids = await cast(host, 4);
  await host.send({ type: "start", combatants: ids.slice(0, 2) });
  const gm = await device(`/r/${code}/gm#${gmKey}`, LAPTOP);
  await button(gm, "Start another fight").click();
  await button(gm, "Start the fight").click();
  await expect(gm.getByRole("status").getByText("Waiting for Orc 3 and Orc 4")).toBeVisible();
  await button(gm, /^Fight 1/).click();
  await expect(gm.getByRole("status").getByText("Waiting for Orc and Orc 2")).toBeVisible();
});

for (const system of ["feldra", "rings"]) {
  test(`a ${system} reveal with twelve combatants fits on a TV`, async ({ device, room }) => {
    const { code, gm } = await room(system);
    await cast(gm, 12, {}, { bot: true });
    await gm.send({ type: "start" });
    await gm.send({ type: "reveal" });
    const watch = await device(`/r/${code}/watch`, { width: 1920, height: 1080 });
    await button(watch, "Replay round 1").click();
    await expect(reveal(watch).getByRole("heading")).toBeInViewport({ ratio: 1 });
    await expect(reveal(watch).getByRole("listitem").last()).toBeInViewport({ ratio: 0.9 });
  });
}

import { lockHand, SKILL } from "./support/feldra.ts";
import { button, card, heading, lastRound, reveal } from "./support/screens.ts";
import { expect, LAPTOP, test } from "./support/table.ts";

async function duel({ device, room, offstage }) {
  const { code, gm, gmKey } = await room("feldra", { pace: "quick" });
  const seat = await offstage({ code, name: "Ada" });
  const { id: ada } = await seat.send({ type: "add", sheet: { name: "Ada" } });
  seat.close();
  const { id: orc } = await gm.send({ type: "add", sheet: { name: "Orc" } });
  await gm.send({ type: "start" });
  const phone = await device(`/r/${code}#${seat.key}`);
  await lockHand(phone, "Speed", "Speed", "Speed");
  await expect(heading(phone, "Locked in")).toBeVisible();
  return {
    code,
    gmKey,
    gm,
    phone,
    isOnline: () => gm.view.seats.find(({ name }) => name === "Ada").online,
    orcStrikes: () => gm.send({ type: "choose", combatant: orc, choice: { target: ada, stones: SKILL } }),
  };
}

test("a phone that sleeps through the reveal wakes in its seat and is shown it, with no taps", async ({
  device,
  room,
  offstage,
}) => {
  const { gm, phone, isOnline, orcStrikes } = await duel({ device, room, offstage });
  // A paused page runs no script at all, so it misses its heartbeats just as a sleeping phone does.
  const devtools = await phone.context().newCDPSession(phone);
  await devtools.send("Debugger.enable");
  await devtools.send("Debugger.pause");
  await expect.poll(isOnline, { timeout: 30_000 }).toBe(false);
  await orcStrikes();
  await devtools.send("Debugger.resume");

  await expect(reveal(phone).getByRole("group", { name: "Ada against Orc" })).toBeVisible();
  await expect(lastRound(phone)).toHaveText("You took 3 from Orc.");
  await expect.poll(isOnline).toBe(true);
  expect(gm.view.seats.map(({ name }) => name)).toEqual(["GM", "Ada"]);
});

test("a tab that was unloaded during the reveal is shown it once, however much has been logged since", async ({
  device,
  room,
  offstage,
}) => {
  const { gm, phone, orcStrikes } = await duel({ device, room, offstage });
  await phone.goto("/");
  await orcStrikes();
  for (let seconds = 20; seconds < 35; seconds += 1)
    await gm.send({ type: "configure", options: { killSeconds: seconds } });
  await phone.goBack();
  await expect(reveal(phone).getByRole("group", { name: "Ada against Orc" })).toBeVisible();
  await expect(lastRound(phone)).toHaveText("You took 3 from Orc.");

  await phone.reload();
  await expect(phone.getByRole("banner").or(reveal(phone)).first()).toBeVisible();
  expect(await reveal(phone).count()).toBe(0);
});

test("no frame shows the result before the reveal has played", async ({ device, room, offstage }) => {
  const { phone, orcStrikes } = await duel({ device, room, offstage });
  await phone.evaluate(() => {
    window.frames_ = [];
    new MutationObserver(() => window.frames_.push(document.body.innerText)).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await orcStrikes();
  await expect(lastRound(phone)).toBeVisible();
  const [first] = await phone.evaluate(() => window.frames_.filter((text) => !text.includes("Locked in")));
  expect(first).toContain("Round 1");
  expect(first).not.toMatch(/\b7\b|took|Skill/);
});

test("a seat stays online when its new tab opens before the old one closes", async ({ device, room, offstage }) => {
  const { code, gmKey, gm, phone, isOnline, orcStrikes } = await duel({ device, room, offstage });
  const dashboard = await device(`/r/${code}/gm#${gmKey}`, LAPTOP);
  const second = await phone.context().newPage();
  await second.goto(`/r/${code}`);
  await expect(heading(second, "Locked in")).toBeVisible();
  const seen = [];
  const stop = gm.subscribe(() => seen.push(isOnline()));
  await phone.close();
  await orcStrikes();
  await expect(lastRound(second)).toHaveText("You took 3 from Orc.");
  stop();
  expect(new Set(seen)).toEqual(new Set([true]));

  await button(second, "Replay round 1").click();
  await expect(reveal(second)).toBeVisible();
  await second.close();
  await expect(card(dashboard, "Ada").getByText("Offline")).toBeVisible();
});

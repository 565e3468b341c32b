import { lockHand, poolStone, POWER, SKILL } from "./support/feldra.ts";
import { button, expectSound, heading, joinAs, lastRound, lockIn, logOf, reveal } from "./support/screens.ts";
import { expect, test } from "./support/table.ts";

test("a phone teaches the stones once, cues each move, and shows what a hand beats and what the foe has shown", async ({
  device,
  room,
  server,
}) => {
  const { code, gm } = await room("feldra", { pace: "quick" });
  const { id: orc } = await gm.send({ type: "add", sheet: { name: "Orc", maxHp: 50, pool: { power: 3, skill: 3 } } });
  const phone = await device("/api/health");
  await phone.addInitScript(() => {
    window.signs = { buzzes: 0, locks: 0 };
    navigator.vibrate = () => (window.signs.buzzes += 1);
    WakeLock.prototype.request = async () => (
      (window.signs.locks += 1),
      { release: async () => (window.signs.locks -= 1) }
    );
  });
  const signs = () => phone.evaluate(() => window.signs);
  // Only a secure origin has wake locks, and loopback counts as one.
  await phone.goto(`${server.url}/r/${code}`);
  await joinAs(phone, "Ada");
  await button(phone, /^Veteran/).click();
  const primer = phone.getByRole("complementary", { name: "How Feldra works" });
  await expect(primer.getByRole("listitem")).toHaveCount(3);
  expect(await signs()).toEqual({ buzzes: 0, locks: 0 });

  await gm.send({ type: "start" });
  await expect(phone).toHaveTitle(/Your move/);
  await expect.poll(signs).toEqual({ buzzes: 1, locks: 1 });
  for (let stone = 0; stone < 3; stone++) await poolStone(phone, "Power").click();
  await button(phone, /^Beats 3 Skill & 2 more Loses to none/).click();
  await expect(phone.getByRole("row")).toHaveCount(1 + 4);
  await expect(phone.getByRole("row", { name: /^3 Skill/ }).getByRole("cell")).toHaveText(["3", "0"]);
  await expectSound(phone);
  await button(phone, "Close").click();
  await lockIn(phone);
  await expect(phone).toHaveTitle(`Join room ${code} · Threestone`);

  const target = gm.view.combatants[1].id;
  await gm.send({ type: "choose", combatant: orc, choice: { target, stones: SKILL } });
  await expect(reveal(phone)).toBeVisible();
  await button(phone, "Skip").click();
  await expect.poll(signs).toEqual({ buzzes: 2, locks: 1 });
  await expect(primer).toHaveCount(0);
  await lockHand(phone, "Power", "Power", "Power");
  await gm.send({ type: "choose", combatant: orc, choice: { target, stones: POWER } });
  await button(phone, "Skip").click();
  for (let line = 0; line < 15; line++) await gm.send({ type: "chat", text: "Filler" });
  await phone.reload();
  const past = phone.getByRole("article", { name: "Orc" }).first().getByRole("img", { name: /^3/ });
  await expect
    .poll(() => past.evaluateAll((hands) => hands.map((hand) => hand.ariaLabel)))
    .toEqual(["3 Power", "3 Skill"]);
  await expect(primer).toHaveCount(0);
  await gm.send({ type: "end" });
  await expect.poll(async () => (await signs()).locks).toBe(0);
});

test("a number in the log opens to its arithmetic, and links to its rule", async ({ device, room, offstage }) => {
  const { code, gm } = await room("dodge-block");
  const ada = await offstage({ code, name: "Ada" });
  const { id } = await ada.send({ type: "add", sheet: { name: "Ada", strength: 7, weapons: ["mace"] } });
  const { id: target } = await gm.send({ type: "add", sheet: { name: "Orc 2" } });
  await gm.send({ type: "start" });
  await gm.send({ type: "choose", combatant: target, choice: {} });
  await ada.send({ type: "choose", combatant: id, choice: { actions: [{ do: "attack", target }] } });
  const { faces, total } = ada.view.log.at(-1).events.find(({ type }) => type === "attack").roll;
  const phone = await device(`/r/${code}#${ada.key}`);
  await expect(lastRound(phone)).toBeVisible();

  await button(phone, "Log").click();
  const log = logOf(phone.getByRole("dialog"));
  await expect(log.getByText("Orc 2 skips the turn.")).toHaveRole("paragraph");
  await button(log, /^Ada attacks Orc 2/).click();
  await expect(log.getByRole("table", { name: "Ada's attack" }).getByRole("row")).toHaveText([
    `d20${faces[0]}`,
    "STRENGTH+7",
    `Total${total}`,
  ]);
  await expectSound(phone);
  const [rules] = await Promise.all([
    phone.waitForEvent("popup"),
    log.getByRole("link", { name: "The rule: An attack" }).click(),
  ]);
  await expect(heading(rules, "An attack")).toBeInViewport();
});

test("links unfurl with a title and a picture, and the app has icons", async ({ room, server, request }) => {
  const { code, gm } = await room("feldra");
  const headOf = async (path) =>
    (await (await request.get(server.url + path, { headers: { "user-agent": "Slackbot" } })).text()).split(
      "</head>",
    )[0];
  const [invitation, audience] = [await headOf(`/r/${code}`), await headOf(`/w/${gm.view.gm.watchToken}`)];
  expect(invitation).toContain(`property="og:title" content="Join room ${code}"`);
  expect(audience).toContain('property="og:title" content="Watch the fight"');
  expect(audience).not.toContain(code);

  const { icons } = await (await request.get(`${server.url}/manifest.webmanifest`)).json();
  const linked = [...invitation.matchAll(/(?:og:image" content|icon" href)="([^"]+)"/g)].map(([, url]) => url);
  expect(linked).toHaveLength(3);
  for (const url of [...linked, ...icons.map(({ src }) => src)])
    expect((await request.get(new URL(url, server.url).href)).headers()["content-type"], url).toMatch(/^image\//);
});

test("a part of the page that cannot be fetched says so, and comes when it can", async ({ device, room }) => {
  const { code } = await room("feldra");
  const phone = await device(`/r/${code}`);
  await joinAs(phone, "Ada");
  await phone.route("**/*.js", (route) => route.abort());
  await button(phone, "Log").click();
  await expect(phone.getByText("This could not be fetched.")).toBeVisible();
  await phone.unrouteAll();
  await expect(phone.getByText("Every round will be written here")).toBeVisible();
});

import { gzipSync } from "node:zlib";
import { button, heading, joinAs, lastRound } from "./support/screens.ts";
import { STURDY } from "./support/sturdy.ts";
import { expect, test } from "./support/table.ts";

const MOST_BYTES = 220_000;

/** Words that only one system's log has. */
const SIGNS = {
  feldra: "for the broadsword",
  "dodge-block": "That raises a wound check",
  rings: "earns a level-up",
  wheel: "is swallowed whole",
};

for (const system of Object.keys(SIGNS)) {
  test(`from joining to a reveal, a ${system} player loads at most 220 kB of script, and no other system's`, async ({
    device,
    room,
  }) => {
    const { code, gm } = await room(system, system === "feldra" ? { pace: "quick" } : {});
    await gm.send({ type: "add", sheet: { name: "Orc" }, bot: true });
    const phone = await device("/api/health");
    const loading = [];
    phone.on("response", (response) => response.request().resourceType() === "script" && loading.push(response.body()));
    await phone.goto(`/r/${code}`);
    await joinAs(phone, "Ada");
    await phone.getByRole("main").getByRole("button").first().click();
    await expect(heading(phone, "You are in")).toBeVisible();
    await expect.poll(() => gm.view.characters.length).toBe(2);
    for (const { id } of gm.view.characters)
      await gm.send({ type: "edit", combatant: id, sheet: STURDY[system], heal: 400 });
    await gm.send({ type: "start" });
    await expect(heading(phone, "Round 1")).toBeVisible();
    await gm.send({ type: "reveal" });
    await button(phone, "Skip").click();
    await expect(lastRound(phone)).toBeVisible();

    const scripts = await Promise.all(loading);
    const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
    console.log(`${system}: ${bytes} bytes of gzipped script`);
    expect(bytes).toBeLessThanOrEqual(MOST_BYTES);
    const text = Buffer.concat(scripts).toString();
    expect(Object.keys(SIGNS).filter((one) => text.includes(SIGNS[one]))).toEqual([system]);
  });
}

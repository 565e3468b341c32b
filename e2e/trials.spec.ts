import { button, expectSound, lockIn } from "./support/screens.ts";
import { expect, test } from "./support/table.ts";
import { action, skipReveal } from "./support/turns.ts";

const TRIALS = [
  { system: "Dodge & Block", opponent: "Bandit", attack: "Longsword" },
  { system: "RINGS", opponent: "Skeleton", attack: "Frying pan" },
  { system: "Fatigue Wheel", opponent: "Brigand", attack: "Attack" },
];

for (const { system, opponent, attack } of TRIALS) {
  test(`one person tries ${system} from the home page, and a bot answers`, async ({ device }) => {
    const page = await device("/");
    const choice = page.getByRole("group", { name: "System to try" }).getByRole("button", { name: system });
    await choice.click();
    await expect(choice).toHaveAttribute("aria-pressed", "true");
    await expectSound(page);
    await button(page, "Try it").click();

    await action(page, attack).click();
    await lockIn(page);
    await skipReveal(1, page);

    await button(page, "Log").click();
    await expect(page.getByRole("dialog")).toContainText(`${opponent}'s orders`);
  });
}

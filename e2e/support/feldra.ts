import { expect, type Page } from "@playwright/test";
import { card, lockIn } from "./screens.ts";

export async function aim(page: Page, target: string) {
  await page.getByRole("radio", { name: new RegExp(`^${target}`) }).check();
}

export async function lockTarget(page: Page, target: string) {
  await aim(page, target);
  await lockIn(page);
}

export function poolStone(page: Page, stone: string) {
  return page.getByRole("group", { name: "Your pool" }).getByRole("button", { name: new RegExp(`^${stone}`) });
}

export async function lockHand(page: Page, ...stones: string[]) {
  for (const stone of stones) await poolStone(page, stone).click();
  await lockIn(page);
}

export async function expectHp(page: Page, expected: Record<string, number>) {
  for (const [name, hp] of Object.entries(expected)) {
    await expect(card(page, name).getByText(new RegExp(`^${hp} / \\d+ HP$`))).toBeVisible();
  }
}

export const POWER = ["power", "power", "power"];
export const SKILL = ["skill", "skill", "skill"];

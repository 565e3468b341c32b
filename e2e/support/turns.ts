import { expect, type Locator, type Page } from "@playwright/test";
import { button, reveal } from "./screens.ts";

export function action(page: Page, name: string) {
  return page.getByRole("group", { name: "Actions" }).getByRole("button", { name: new RegExp(`^${name}`) });
}

export function slots(page: Page) {
  return page.getByRole("list", { name: "Your orders" }).getByRole("button");
}

/** On the stage's field, or a reveal's. */
export function piece(screen: Page | Locator, name: string) {
  return screen.getByRole("list", { name: "The field" }).getByRole("listitem").filter({ hasText: name });
}

export async function addFromMore(page: Page, name: string) {
  await button(page, "More").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .click();
}

export async function placeSide(gm: Page, side: string, number: number) {
  const radio = gm.getByRole("radiogroup", { name: `${side}: zone` }).getByRole("radio", { name: `Zone ${number}` });
  await radio.click();
  await expect(radio).toBeChecked();
}

/** Waits until each screen has begun this round's reveal or is past it, and then skips it by keyboard. */
export async function skipReveal(round: number, ...pages: Page[]) {
  await Promise.all(
    pages.map(async (page) => {
      await expect(page.locator(`[aria-label="Replay round ${round}"]`)).toBeAttached();
      await page.keyboard.press("Escape");
      await expect(reveal(page)).toHaveCount(0);
    }),
  );
}

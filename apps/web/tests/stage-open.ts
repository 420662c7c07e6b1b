import type { Locator } from "@playwright/test";
import { type Bench, expect, linkTo } from "./bench.ts";

/** Opens a fight in the workbench, and waits for its first picture. */
export async function openFight(bench: Bench, text: string): Promise<void> {
  await bench.open(linkTo(text));
  await expect(bench.stage.getByRole("button", { name: "Play", exact: true })).toBeVisible();
}

export async function watch(bench: Bench, expression: string): Promise<Locator> {
  await bench.page.getByRole("textbox", { name: "Watch an expression" }).fill(expression);
  await bench.page.keyboard.press("Enter");
  return bench.page
    .getByRole("list", { name: "Watches" })
    .getByRole("listitem")
    .filter({ hasText: expression })
    .locator("b");
}

import { expect, test } from "@playwright/test";

test("the page loads from a folder", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Bossfight");
});

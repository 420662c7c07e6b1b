import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { expect, linkTo, test, UNFAIR } from "./bench.ts";

const MOST_TABS = 40;

async function tabTo(target: Locator, key = "Tab"): Promise<void> {
  for (let n = 0; n < MOST_TABS && !(await target.evaluate((e) => e === document.activeElement)); n++)
    await target.page().keyboard.press(key);
  await expect(target).toBeFocused();
}

async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"])
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`))).toEqual([]);
}

test("a boss is edited, proved, mended and shared by keyboard alone", async ({ bench, page }) => {
  await bench.open(linkTo(UNFAIR));
  await page.keyboard.press("F6");
  await expect(bench.editor).toBeFocused();
  await page.keyboard.type("# 1\n");
  await page.keyboard.press("F6");
  await expect(page.locator(".stage-slot :focus")).toBeVisible();
  await tabTo(bench.button("Fairness"));
  await page.keyboard.press("Enter");
  await tabTo(bench.button("Prove it"));
  await page.keyboard.press("Enter");
  await tabTo(bench.button(/^Apply: attacks.slam.unblockable/));
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(bench.verdict.getByRole("heading")).toHaveText("Fair");
  await page.keyboard.press("F6");
  await expect(bench.editor).toBeFocused();
  await tabTo(bench.button("Share"), "Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(bench.button("Copy link")).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(bench.button("Share")).toBeFocused();
});

test("the first screen and the gallery keep to WCAG's rules", async ({ bench, page }) => {
  await bench.open();
  await expectAccessible(page);
  await bench.button(/^Gallery/).click();
  await expectAccessible(page);
});

test("a bot plays on opening, but not for a visitor who wants less motion", async ({ bench, page }) => {
  await bench.open();
  await bench.prove();
  await expect(bench.verdict).toBeVisible();
  expect(await bench.tick()).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.reload();
  await expect.poll(() => bench.tick()).toBeGreaterThan(0);
});

for (const viewport of [
  { width: 360, height: 700 },
  { width: 780, height: 360 },
]) {
  test.describe(`on a phone of ${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport, isMobile: true, hasTouch: true });

    test("the fight can be played, and every view fits", async ({ bench, page }) => {
      await bench.open();
      await bench.stage.getByRole("button", { name: /^Play/ }).tap();
      await expect(bench.stage.locator("[data-action=deflect]")).toBeInViewport();
      await expect.poll(() => bench.tick()).toBeGreaterThan(10);
      for (const [view, shown] of [
        ["Text", bench.line("title: Oni")],
        ["Fairness", bench.button("Prove it")],
        ["Timeline", page.locator(".timeline-slot")],
      ] as const) {
        await page.getByRole("navigation").getByRole("button", { name: view }).tap();
        await expect(shown).toBeInViewport();
        await expect(bench.button("Share")).toBeInViewport({ ratio: 1 });
      }
    });
  });
}

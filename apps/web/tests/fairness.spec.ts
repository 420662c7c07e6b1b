import { expect, linkOf, linkTo, OGRE, test, UNFAIR } from "./bench.ts";

test("an unfair boss has a witness, a map and a fix, which can be undone", async ({ bench, page }) => {
  await bench.open(linkTo(UNFAIR));
  await bench.prove();
  await expect(bench.verdict).toContainText("Unfair");
  await bench.button("Watch the witness").click();
  await expect(bench.stage).toHaveAttribute("data-state", "replay");
  await bench.button("Safe places: slam").click();
  await expect(bench.stage).toContainText("slam, as it begins");

  await bench.button(/^Apply: attacks.slam.unblockable/).click();
  await expect(bench.verdict.getByRole("heading")).toHaveText("Fair");
  expect(await bench.text()).toBe(UNFAIR.replace("unblockable: true ", "unblockable: false"));

  await page.keyboard.press("Control+z");
  expect(await bench.text()).toBe(UNFAIR);
  await expect(page.getByText("The text has changed since")).toBeVisible();
  await expect(bench.button("Fairness")).toBeVisible();
});

test("a fix goes into the included file that has the value, where it can be undone", async ({ bench }) => {
  await bench.open(linkTo("bossfight: 1\ninclude: [ogre.yaml]\n", { "ogre.yaml": UNFAIR }));
  await bench.prove();
  await bench.button(/^Apply: attacks.slam.unblockable/).click();
  await expect(bench.button("ogre.yaml")).toHaveAttribute("aria-current", "true");
  await expect(bench.line("unblockable: false")).toBeVisible();
  await bench.button("Undo").click();
  await expect(bench.line("unblockable: true")).toBeVisible();
});

test("the verdict and its witness do not wait for the fixes, and outlast cancelling them", async ({ bench, page }) => {
  // Holds back the command's report, as a long search for fixes does.
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...given: ConstructorParameters<typeof Worker>) {
        super(...given);
        this.addEventListener("message", (event: MessageEvent<{ result?: { fixes?: unknown } }>) => {
          if (event.data.result?.fixes) event.stopImmediatePropagation();
        });
      }
    };
  });
  await bench.open(linkTo(UNFAIR));
  await bench.prove();
  await expect(bench.verdict.getByRole("heading")).toHaveText("Unfair");
  await expect(bench.verdict).toContainText("slam");
  await bench.button("Cancel").click();
  await bench.button("Watch the witness").click();
  await expect(bench.stage).toHaveAttribute("data-state", "replay");
  // A replay's HUD keeps off the lower half, where a side view has its fighters.
  const whole = (await bench.stage.boundingBox())!;
  for (const part of [".stage-party", ".stage-actions"]) {
    const { y, height } = (await bench.stage.locator(part).boundingBox())!;
    expect(y + height, part).toBeLessThan(whole.y + whole.height / 2);
  }
  await bench.append("# changed");
  await expect(bench.verdict).toBeHidden();
});

test("a long proof shows its progress, and cancelling ends its worker", async ({ bench, page }) => {
  await bench.open("./#example=frost-spell");
  const started = page.waitForEvent("worker");
  await bench.prove();
  const ended = (await started).waitForEvent("close");
  await expect(page.getByRole("progressbar", { name: /searching/ })).toBeVisible();
  await bench.button("Cancel").click();
  await ended;
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(bench.verdict).toBeHidden();
});

test("bots give a win rate, and a fight that they lost can be watched", async ({ bench, page }) => {
  await bench.open(linkTo(UNFAIR));
  await bench.button("Fairness").click();
  await page.getByRole("combobox", { name: "Fights" }).selectOption("4");
  await bench.button("Run bots").click();
  await expect(page.getByRole("status", { name: "Win rate" })).toContainText("won 0 of 4");
  await bench.button("Watch a fight in which slam hits").click();
  await expect(bench.stage).toHaveAttribute("data-state", "replay");
});

test("broken text is not given the verdict of the last good fight", async ({ bench, page }) => {
  await bench.open(linkTo(OGRE));
  await bench.append("oops");
  await bench.prove();
  await expect(page.getByRole("alert")).toContainText("must be mended first");
});

test("a result goes when another reaction time or bot is chosen", async ({ bench, page }) => {
  await bench.open(linkTo(UNFAIR));
  await bench.prove();
  await expect(page.getByRole("list", { name: "Fixes" })).toBeVisible();
  await page.getByRole("combobox", { name: "Fights" }).selectOption("4");
  await bench.button("Run bots").click();
  const rate = page.getByRole("status", { name: "Win rate" });
  await expect(rate).toBeVisible();
  await page.getByRole("combobox", { name: /reacts in/ }).selectOption("150");
  await expect(bench.verdict).toBeHidden();
  await expect(rate).toBeVisible();
  await page.getByRole("combobox", { name: "Bot", exact: true }).selectOption("perfect");
  await expect(rate).toBeHidden();
});

test("a main file in a folder can include what is outside that folder", async ({ bench, page }) => {
  const files = { "bosses/a.yaml": "bossfight: 1\ninclude: [../ogre.yaml]\n", "ogre.yaml": UNFAIR };
  await bench.open(linkOf(JSON.stringify({ main: "bosses/a.yaml", files })));
  await expect(bench.check).not.toContainText("error");
  await bench.prove();
  await bench.button("Safe places: slam").click();
  await expect(bench.stage).toContainText("slam, as it begins");
  await page.getByRole("combobox", { name: "Fights" }).selectOption("4");
  await bench.button("Run bots").click();
  await bench.button("Watch a fight in which slam hits").click();
  await expect(bench.stage).toHaveAttribute("data-state", "replay");
});

import { expect, linkTo, OGRE, test } from "./bench.ts";

const HARMLESS = OGRE.replace("at: [0, 0]", "at: [0, -9]");

test("keys are completed and explained", async ({ bench, page }) => {
  await bench.open(linkTo(OGRE));
  await bench.moveTo(8, 14);
  await page.keyboard.type("\nunbl");
  await expect(page.getByRole("listbox").getByRole("option", { selected: true })).toContainText("unblockable");
  await page.getByRole("option", { name: /^unblockable/ }).click();
  await expect(bench.line(/^ {4}unblockable: $/)).toBeVisible();
  await page.keyboard.press("Escape");

  await page.getByText("startup", { exact: true }).first().hover();
  await expect(page.locator(".cm-help")).toContainText("The wind-up");
  await page.mouse.move(0, 0);
  await bench.moveTo(8, 7);
  await page.keyboard.press("F1");
  await expect(page.locator(".cm-help")).toContainText(/^damage/);
});

test("Enter after a whole word starts a line, and Tab indents only for someone who is typing", async ({
  bench,
  page,
}) => {
  await bench.open(linkTo(OGRE));
  await bench.button("Rename or delete this file").press("Tab");
  await expect(bench.editor).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(bench.editor).not.toBeFocused();
  await bench.moveTo(8, 14);
  await page.keyboard.type("\nresponse: deflect");
  await expect(page.getByRole("listbox").getByRole("option", { selected: true })).toHaveText("deflect");
  await page.keyboard.press("Enter");
  await page.keyboard.type("meta:\n");
  await page.keyboard.press("Tab");
  expect(await bench.text()).toBe(OGRE.replace("damage: 1", "damage: 1\n    response: deflect\n    meta:\n        "));
});

test("a name leads to its definition, also in a kit", async ({ bench, page }) => {
  await bench.open(linkTo(OGRE));
  await bench.moveTo(12, 68);
  await page.keyboard.press("F12");
  await expect(page.locator(".cm-activeLine")).toHaveText("  slam:");
  await bench.moveTo(11, 24);
  await page.keyboard.press("F12");
  await expect(page.locator(".cm-activeLine")).toHaveText("  duelist:");
  await page.keyboard.type("x");
  await expect(page.locator(".cm-activeLine")).toHaveText("  duelist:");
  await expect(bench.button(/std\/duel/)).toHaveAttribute("aria-current", "true");
});

test("the compiler's and the check's messages stand at their place", async ({ bench, page }) => {
  await bench.open(linkTo(OGRE.replace("{radius: 4}", '{damage_type: "😀😀", radios: 4}')));
  await expect(page.locator(".cm-lintRange-error", { hasText: /^radios$/ })).toBeVisible();
  await page
    .getByRole("list", { name: "Problems" })
    .getByRole("button", { name: /radios/ })
    .click();
  await expect(page.locator(".cm-activeLine")).toContainText("radios");
  await bench.write(OGRE.replace("0.75s", "3"));
  await expect(bench.check).toHaveText("1 warning");
  await expect(page.locator(".cm-lintRange-warning")).toBeVisible();
  await expect(page.locator(".cm-lintRange-error")).toBeHidden();
});

test("an edit goes into the running fight, and a broken one leaves it running", async ({ bench, page }) => {
  await bench.open(linkTo(HARMLESS));
  await page.keyboard.press("Control+Enter");
  await expect.poll(() => bench.tick()).toBeGreaterThan(30);
  await bench.write(HARMLESS.replace("hp: 3,", "hp: 3, name: Renamed,"));
  await expect(bench.stage).toContainText("Renamed");
  expect(await bench.tick()).toBeGreaterThan(30);

  await bench.write("bossfight: [");
  await expect(bench.check).toHaveText("1 error: the last good fight keeps running");
  const before = await bench.tick();
  await page.keyboard.press("Control+Enter");
  await expect.poll(() => bench.tick()).toBeGreaterThan(before + 10);
  await expect(bench.stage).toContainText("Renamed");
});

test("the running line lights up, and an event leads to its line", async ({ bench, page }) => {
  await bench.open(linkTo(HARMLESS.replace("0.75s", "600s")));
  await page.keyboard.press("Control+Enter");
  await expect(page.locator(".cm-running", { hasText: "startup: 600s" })).toBeVisible();
  await expect(page.locator(".cm-running-gutter")).toContainText("▶");
  await page
    .locator(".timeline-slot")
    .getByRole("button", { name: /ogre: slam/i })
    .click();
  await expect(page.locator(".cm-activeLine")).toContainText(/slam:|startup/);
});

test("a boss can have several files", async ({ bench, page }) => {
  await bench.open(linkTo(OGRE));
  await bench.button("New file").click();
  await page.getByRole("textbox", { name: "Name" }).fill("more");
  await page.keyboard.press("Enter");
  await expect(bench.button("more.yaml")).toHaveAttribute("aria-current", "true");
  await bench.append("attacks: {slam: {actif: 2}}");
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("more.yaml:2");
  await bench.button("Undo").click();

  await bench.button("Rename or delete this file").click();
  await page.getByRole("textbox", { name: "Name" }).fill("parts/extra.yaml");
  await bench.button("Rename").click();
  await expect(bench.button("parts/extra.yaml")).toHaveAttribute("aria-current", "true");
  await bench.button("Rename or delete this file").click();
  await bench.button("Delete").click();
  await expect(bench.line("include: [std/duel, parts/extra.yaml]")).toBeVisible();
  await expect(bench.check).toContainText("1 error");
  await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  await expect(bench.check).toHaveText("No problems");
});

test("every deleted file can be brought back, however many follow it", async ({ bench, page }) => {
  const names = Array.from({ length: 6 }, (_, n) => `part${n}.yaml`);
  await page.setViewportSize({ width: 1440, height: 510 });
  await bench.open(linkTo(OGRE, Object.fromEntries(names.map((name) => [name, `bossfight: 1 # in ${name}`]))));
  const remove = async () => {
    await bench.button("Rename or delete this file").click();
    await bench.button("Delete").click();
  };
  for (const name of names) {
    await bench.button(name).click();
    await remove();
  }
  await bench.button("New file").click();
  await page.getByRole("textbox", { name: "Name" }).fill("part0");
  await page.keyboard.press("Enter");
  await expect(bench.button("part0.yaml")).toHaveAttribute("aria-current", "true");
  await remove();
  await bench.kept();
  // The boss is read from the store again.
  await bench.ownBosses();
  await bench.button(/^Ogre 1 file/).click();

  const undos = page.locator(".notice").getByRole("button", { name: "Undo" });
  await expect(undos).toHaveCount(names.length + 1);
  await expect(undos.first()).toBeInViewport();
  for (let n = 0; n <= names.length; n++) await undos.last().click();
  for (const name of names) {
    await bench.button(name).click();
    await expect(bench.line(`# in ${name}`)).toBeVisible();
  }
});

test("a drag changes one number of the text, and is undone in one step", async ({ bench, page }) => {
  const text = HARMLESS.replace("0.75s", "600s")
    .replace("[slam]", "[jab]")
    .replace("actors:", "  jab: {extends: slam}\nactors:");
  await bench.open(linkTo(text));
  await page.keyboard.press("Control+Enter");
  await expect.poll(() => bench.tick()).toBeGreaterThan(65);
  await page.keyboard.press("p");
  const handle = page.getByRole("slider", { name: /radius/ });
  await handle.hover();
  const { x, y } = (await handle.boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(x + 50, y - 40, { steps: 3 });
  await page.mouse.up();
  await expect(bench.line(/^ {2}jab: \{extends: slam, hitbox: \{radius: [\d.]+\}\}$/)).toBeVisible();
  const [added, radius] = /, hitbox: \{radius: ([\d.]+)\}/.exec(await bench.text())!;
  expect(Number(radius)).not.toBe(4);
  expect((await bench.text()).replace(added, "")).toBe(text);
  await expect(handle).toHaveAttribute("aria-valuenow", radius!);
  await page.keyboard.press("Control+z");
  await expect(handle).toHaveAttribute("aria-valuenow", "4");
  expect(await bench.text()).toBe(text);
});

test("a text that only the stage refuses is an error, and the older fight is not exported", async ({ bench, page }) => {
  // Spoils the stage's copy of the text, as if the stage had run out of memory.
  await page.addInitScript(`{
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (call, ...more) {
      const isSpoilt = call.method === "load" && JSON.stringify(call).includes("# spoil");
      postMessage.call(this, isSpoilt ? { ...call, args: [new Uint8Array(), "restart"] } : call, ...more);
    };
  }`);
  await bench.open(linkTo(OGRE));
  await bench.append("# spoil");
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("The stage cannot run this");
  await bench.button("Share").click();
  await bench.button(/^Export a page/).click();
  await expect(page.getByRole("alert")).toContainText("the fight is not on the stage");
});

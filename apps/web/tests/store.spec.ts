import { readFileSync } from "node:fs";
import { Bench, expect, linkTo, OGRE, test } from "./bench.ts";

test("an edit is there after a reload, and the example is still whole", async ({ bench, page }) => {
  await bench.open("./#example=oni");
  await bench.append("# mine");
  await bench.kept();
  await page.reload();
  await bench.checked();
  expect(await bench.text()).toMatch(/title: Oni[^]*# mine$/);
  await bench.open("./#example=oni");
  expect(await bench.text()).toBe(readFileSync("../../examples/arenas/oni.yaml", "utf8"));
});

test("two tabs show each other's edits", async ({ bench, context }) => {
  await bench.open(linkTo(OGRE));
  await bench.append("# one\n");
  await bench.kept();
  const other = new Bench(await context.newPage());
  await other.open();
  await other.append("# two\n");
  await expect(bench.line("# two")).toBeVisible();
  await bench.append("# three\n");
  await expect(other.line("# three")).toBeVisible();
  expect(await other.text()).toBe(`${OGRE}# one\n# two\n# three\n`);
  await expect(await other.ownBosses()).toHaveCount(1);
});

test("two tabs that edit at the same time lose nothing", async ({ bench, context }) => {
  await bench.open(linkTo(OGRE));
  await bench.append("\n");
  await bench.kept();
  const late = new Bench(await context.newPage());
  // This tab never hears of the other's edit, as if the two had crossed.
  await late.page.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => undefined));
  await late.open();
  await bench.append("# one");
  await bench.kept();
  await late.append("# two");
  await expect(late.page.getByRole("alert")).toContainText("Both versions are kept");
  for (const [tab, mark] of [
    [bench, "one"],
    [late, "two"],
  ] as const) {
    await tab.page.reload();
    await tab.checked();
    expect(await tab.text()).toBe(`${OGRE}\n# ${mark}`);
  }
});

test("a full store is reported, and the work waits for room", async ({ bench, page }) => {
  await page.goto("./licenses.txt");
  const browser = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await bench.open(linkTo(OGRE));
  await bench.append("# precious");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await bench.button("Make your first boss").click();
  await (await bench.ownBosses()).getByRole("button", { name: /Not kept/ }).click();
  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await bench.button("Try again").click();
  await bench.kept();
  await page.reload();
  await bench.checked();
  expect(await bench.text()).toBe(`${OGRE}# precious`);
});

test("with a blocked store the workbench works, says so, and asks before it is closed", async ({ bench, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await bench.open();
  await expect(page.getByRole("alert")).toContainText("storage is blocked");
  await bench.append("# precious");
  expect((await bench.download(() => bench.button("Save the files").click())).bytes.toString()).toContain("# precious");
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe("beforeunload");
  await question.accept();
});

test("a deleted boss can be brought back, even after the gallery has been closed", async ({ bench }) => {
  await bench.open(linkTo(OGRE));
  await bench.append("# mine");
  await bench.kept();
  await bench.ownBosses();
  await bench.button("Delete Ogre").click();
  await expect(bench.button(/^Undo Deleted/)).toBeVisible();
  await bench.button("Close").click();
  await bench.ownBosses();
  await bench.button(/^Undo Deleted/).click();
  await bench.button(/^Ogre 1 file/).click();
  await expect(bench.line("# mine")).toBeVisible();
});

test("a store of version 1 opens whole", async ({ bench, page }) => {
  const record = JSON.parse(readFileSync("tests/fixtures/store-1.json", "utf8")) as unknown;
  await page.goto("./licenses.txt");
  await page.evaluate(async (boss) => {
    const opening = indexedDB.open("bossfight-workbench", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("bosses", { keyPath: "id" }).put(boss);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, record);
  await bench.open();
  await expect(bench.button("Gallery: Kept ogre")).toBeVisible();
  await expect(bench.button("slam.yaml")).toBeVisible();
  await expect(bench.check).toHaveText("No problems");
});

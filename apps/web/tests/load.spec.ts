import { gzipSync } from "node:zlib";
import { expect, test } from "./bench.ts";

test("a first load shows a playable boss beside its text, in under 1.5 MB", async ({ bench, context, request }) => {
  const fetched = new Set<string>();
  context.on("request", (each) => each.url().startsWith("http") && fetched.add(each.url()));
  await bench.open();
  await expect(bench.line("title: Oni")).toBeVisible();
  await expect(bench.check).toHaveText("No problems");
  await bench.page.keyboard.press("Control+Enter");
  await expect.poll(() => bench.tick()).toBeGreaterThan(10);

  let size = 0;
  for (const address of fetched) size += gzipSync(await (await request.get(address)).body()).length;
  console.log(`A first load is ${Math.round(size / 1000)} kB compressed, in ${fetched.size} files.`);
  expect([...fetched].filter((address) => address.endsWith(".wasm"))).not.toEqual([]);
  expect(size).toBeLessThan(1_500_000);
});

test("every card of the gallery opens a fight that has no problem", async ({ bench, page }) => {
  await bench.open();
  await bench.button(/^Gallery/).click();
  const count = await page.locator(".card").count();
  expect(count).toBeGreaterThan(20);
  for (let i = 0; i < count; i++) {
    if (i > 0) await bench.button(/^Gallery/).click();
    await page.locator(".card").nth(i).click();
    await bench.checked();
    await expect(bench.check, page.url()).toHaveText("No problems");
  }
  await page.goBack();
  await expect(bench.button("Gallery: Moldorm")).toBeVisible();
});

test("the guide leads from a small fight to a fair boss and its link", async ({ bench, page }) => {
  await bench.open();
  await bench.button("Make your first boss").click();
  const guide = page.getByRole("complementary", { name: "Your first boss" });
  await guide.getByRole("button", { name: "Next" }).click();
  await bench.button("Write it for me").click();
  await guide.getByRole("button", { name: "Prove it" }).click();
  await expect(bench.verdict).toContainText("Unfair");
  await expect(guide).toContainText("Mend it");
  await bench.button(/^Apply: attacks.quake.hitbox.radius/).click();
  await bench.button("Get the link").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#fight=1\./);
  await expect(guide).toBeHidden();
});

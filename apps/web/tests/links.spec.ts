import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { isLoopback } from "../src/work/address.ts";
import { Bench, expect, linkOf, linkTo, OGRE, test } from "./bench.ts";

test("a link carries every file, and a replay at its tick", async ({ bench, page, context }) => {
  const text = OGRE.replace("[std/duel]", "[std/duel, 鬼.yaml]").replace("at: [0, 0]", "at: [0, -9]");
  await bench.open(linkTo(text, { "鬼.yaml": "meta: {hint: 逃げろ}" }));
  await page.keyboard.press("Control+Enter");
  await expect.poll(() => bench.tick()).toBeGreaterThan(20);
  await bench.button("Share").click();
  const field = page.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(/#fight/);
  const plain = await field.inputValue();
  await page.getByRole("checkbox", { name: /at tick/ }).check();
  await expect.poll(async () => (await field.inputValue()).length).toBeGreaterThan(plain.length);
  const tick = /tick (\d+)/.exec(await page.locator(".check").innerText())![1]!;

  const friend = new Bench(await context.newPage());
  await friend.open(await field.inputValue());
  await expect(friend.stage).toHaveAttribute("data-state", "replay");
  await expect(friend.stage).toHaveAttribute("data-tick", tick);
  await friend.button("鬼.yaml").click();
  await expect(friend.editor).toHaveText("meta: {hint: 逃げろ}");
});

test("a link to this computer says that others cannot open it", async ({ bench, page }) => {
  await bench.open(linkTo(OGRE));
  await bench.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("opens only on a computer that runs the workbench");
  expect(["localhost", "[::1]", "studio.example", "127.0.0.1.example"].filter(isLoopback)).toEqual([
    "localhost",
    "[::1]",
  ]);
});

test("a link of version 1 opens whole", async ({ bench, page }) => {
  // A bot is then playing as the replay loads, and its ticks must not move the replay.
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await bench.open(`./${readFileSync("tests/fixtures/link-1.txt", "utf8").trim()}`);
  await expect(bench.button("Gallery: Kept ogre")).toBeVisible();
  await expect(bench.check).toHaveText("No problems");
  await expect(bench.stage).toHaveAttribute("data-state", "replay");
  await expect(bench.stage).toHaveAttribute("data-tick", "90");
});

test("a link never replaces the visitor's own work, even under the same name", async ({ bench, page }) => {
  await bench.open(linkTo(OGRE));
  await bench.append("# mine");
  await bench.kept();
  await page.goto(linkTo(`${OGRE}# theirs`));
  await expect(bench.storage).toContainText("From a link");
  await bench.append(", changed");
  await bench.kept();
  await page.goBack();
  await expect(bench.line("# mine")).toBeVisible();
  await expect(await bench.ownBosses()).toHaveCount(2);
});

test("a link that mail has folded, or a sentence has ended, still opens", async ({ bench }) => {
  await bench.open(`${linkTo(OGRE).replace(/.{70}/g, "$& ")}).`);
  expect(await bench.text()).toBe(OGRE);
});

test("a bad link is refused with its reason", async ({ bench, page }) => {
  await bench.open(linkTo(OGRE));
  const named = (name: string) => linkOf(`{"main": "${name}", "files": {"${name}": ""}}`);
  for (const [link, reason] of [
    [linkTo(OGRE).slice(0, -9), "cut short"],
    [linkOf("[not JSON"), "cut short or altered"],
    [linkOf("null"), "no main file"],
    [linkTo(OGRE).replace("=1.", "=2."), "a newer workbench"],
    [`./#fight=1.${"A".repeat(500_000)}`, "500,000 characters"],
    [linkOf(Buffer.alloc(100_000_000, " ")), "limit of 4 MB"],
    [linkTo("#".repeat(3_000_000)), "over 2 MB"],
    [named("boss.html"), "not a YAML file"],
    [named("../boss.yaml"), "not a YAML file"],
    [named("__proto__"), "not a YAML file"],
  ] as const) {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(reason);
    await bench.button("Dismiss").click();
  }
  expect(await bench.text()).toBe(OGRE);
});

test("a fight that is too large for a link is told so", async ({ bench, page }) => {
  await bench.open();
  const noise = createHash("shake256", { outputLength: 400_000 }).update("").digest("base64");
  await bench.choose({ "big.yaml": OGRE + noise.replace(/.{1,100}/g, "# $&\n") });
  await bench.kept();
  await bench.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("No link can be made");
});

test("a stranger's text is never markup or an address", async ({ bench, page }) => {
  const markup = "<img src=planted.png><script>planted()</script>";
  const requests: string[] = [];
  page.context().on("request", (request) => requests.push(request.url().split("#")[0]!));
  const text = OGRE.replace("title: Ogre", `title: "${markup}"`).replace(
    "damage: 1",
    `damage: 1\n    name: "${markup}"`,
  );
  await bench.open(linkTo(`${text}meta: {hint: "${markup}", stage: {sky: "url(planted.png)"}}\n`));
  await expect(bench.button(`Gallery: ${markup}`)).toBeVisible();
  await bench.moveTo(13, 68);
  await page.keyboard.press("F1");
  await expect(page.locator(".cm-help")).toContainText(markup);
  await bench.prove();
  await expect(bench.verdict).toBeVisible();
  await bench.write(
    text.replace("[std/duel]", `[std/duel, "${new URL("planted.yaml", page.url()).href}", "${markup}"]`),
  );
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("<img src=planted.png>");
  await expect(await bench.ownBosses()).toContainText(markup);
  await expect(page.locator("img[src*=planted], body script")).toHaveCount(0);
  expect(requests.filter((address) => address.includes("planted"))).toEqual([]);
});

test("the page's policy stops a script that is put into it", async ({ page }) => {
  await page.goto("./");
  const hasRun = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.planted = true" }));
    return "planted" in window;
  });
  expect(hasRun).toBe(false);
});

test("a line of two million spaces does not freeze the editor", async ({ bench }) => {
  await bench.open(linkTo(`${OGRE}${" ".repeat(1_900_000)}#`));
  await bench.append(" end");
  await expect(bench.line("# end")).toBeAttached();
});

test("a heavy file is refused, and the editor goes on working", async ({ bench, page }) => {
  const levels = Array.from({ length: 30 }, (_, n) => `  l${n + 1}: &l${n + 1} [*l${n}, *l${n}]`);
  for (const heavy of [`meta:\n  l0: &l0 [x]\n${levels.join("\n")}`, `meta: ${"[".repeat(1_000_000)}`]) {
    await page.goto(linkTo(OGRE + heavy));
    await expect(bench.check).toContainText("this fight cannot run yet");
    await bench.editor.press("Control+End");
    await page.keyboard.press("Control+Space");
    await bench.write(OGRE);
    await expect(bench.check).toHaveText("No problems");
  }
});

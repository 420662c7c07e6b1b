import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { expect, linkTo, OGRE, test } from "./bench.ts";

const NAMED = OGRE.replace("title: Ogre", "title: Ogré 鬼");

test("a file opens the same however it was saved", async ({ bench }) => {
  await bench.open();
  const windows = `\uFEFF${NAMED.replaceAll("\n", "\r\n")}`;
  for (const [name, content] of Object.entries({
    "marked.yaml": windows,
    "old-mac.yml": NAMED.replaceAll("\n", "\r"),
    "little.YAML": Buffer.from(windows, "utf16le"),
    "big.yaml": Buffer.from(windows, "utf16le").swap16(),
    "notepad.txt": NAMED,
  })) {
    await bench.choose({ [name]: content });
    await expect(bench.button(new RegExp(`^${name}`))).toBeVisible();
    await bench.checked();
    await expect(bench.check).toHaveText("No problems");
    expect(await bench.text()).toBe(NAMED);
  }
  await expect(await bench.ownBosses()).toHaveCount(5);
});

test("what cannot be read is refused with its place, and changes nothing", async ({ bench, page }) => {
  await bench.open(linkTo(OGRE));
  for (const [name, content, reason] of [
    ["latin.yaml", Buffer.from(NAMED, "latin1"), "latin.yaml:2:11: this is not UTF-8"],
    ["unmarked.yaml", Buffer.from(OGRE, "utf16le"), "unmarked.yaml:1:2: this is not UTF-8"],
    ["long.yaml", "#".repeat(2_200_000), "over 2 MB"],
    ["cut.replay", Buffer.from("\x89BFR\r\n\x1a\n123", "latin1"), "cannot be opened"],
  ] as const) {
    await bench.choose({ [name]: content });
    await expect(page.getByRole("alert")).toContainText(reason);
    await bench.button("Dismiss").click();
  }
  expect(await bench.text()).toBe(OGRE);
});

test("several files find their places, and come back from the archive that Save makes", async ({ bench }) => {
  await bench.open();
  await bench.choose({ "a.yaml": "meta: {}", "z.yaml": OGRE.replace("[std/duel]", "[std/duel, parts/a.yaml]") });
  await expect(bench.button("parts/a.yaml")).toBeVisible();
  const { name, bytes } = await bench.download(() => bench.button("Save").click());
  expect(name).toBe("z.zip");
  await bench.open("./#example=oni");
  await expect(bench.button("oni.yaml")).toBeVisible();
  await bench.drop(name, bytes);
  await expect(bench.button("z.yaml main")).toBeVisible();
  await bench.checked();
  await expect(bench.check).toHaveText("No problems");
});

test("a folder that Windows has zipped opens, and a new file goes beside the main one", async ({ bench }) => {
  await bench.open();
  await bench.drop(
    "game.zip",
    Buffer.from(zipSync({ "game\\cave.json": strToU8("{}"), "game\\z.yaml": strToU8(OGRE) })),
  );
  await expect(bench.button("game/z.yaml main")).toBeVisible();
  await bench.button("New file").click();
  await bench.button("Create").click();
  await expect(bench.button("game/attacks.yaml")).toHaveAttribute("aria-current", "true");
  await bench.button("game/z.yaml main").click();
  await expect(bench.line("include: [std/duel, attacks.yaml]")).toBeVisible();
});

test("a sprite sheet is imported, though its picture is chosen with it", async ({ bench, page }) => {
  await bench.open(linkTo(OGRE));
  const picture = Buffer.from("\x89PNG\r\n\x1a\n\0", "latin1");
  await bench.choose({ "knight.json": readFileSync("../../tests/fuzz/imports/knight.json"), "knight.png": picture });
  await expect(page.locator(".notice")).toContainText("Left out knight.png");
  await expect(bench.button("Include as knight.yaml")).toBeVisible();
});

test("a dropped file that the boss lacks joins it", async ({ bench }) => {
  const text = OGRE.replace("[std/duel]", "[std/duel, parts/a.yaml]");
  await bench.open(linkTo(text));
  await bench.drop("a.yaml", "meta: {}");
  await expect(bench.check).toHaveText("No problems");
  await bench.button("boss.yaml main").click();
  await expect(bench.editor).not.toContainText("meta");
});

test("a saved replay plays when it is dropped, or opened with a boss", async ({ bench, page }) => {
  await bench.open(linkTo(OGRE));
  await page.keyboard.press("Control+Enter");
  await expect.poll(() => bench.tick()).toBeGreaterThan(10);
  await bench.button("Share").click();
  const { name, bytes } = await bench.download(() => bench.button(/^Save the replay/).click());
  await bench.button("Close").click();
  await bench.drop(name, bytes);
  await expect(bench.stage).toHaveAttribute("data-state", "replay");
  expect(await bench.text()).toBe(OGRE);

  await bench.choose({ "other.yaml": OGRE, "other.replay": bytes });
  await expect(bench.button("other.yaml")).toBeVisible();
  await bench.checked();
  await expect(bench.stage.getByRole("region", { name: "other.replay" })).toBeVisible();
});

test("a dropped level is included, and a dropped pattern is a new boss", async ({ bench, page }) => {
  await bench.open(linkTo("bossfight: 1\nactors: {player: {role: player, at: start_point}}"));
  await expect(bench.check).toContainText("1 error");
  const sample = (name: string) =>
    readFileSync(`../../tests/fuzz/imports/${name}`, "utf8").replace("tiles.tsx", "../sets/tiles.tsx");
  await bench.drop("cave.tmx", sample("cave.tmx"));
  await bench.choose({ "tiles.tsx": sample("tiles.tsx"), "crate.tx": sample("crate.tx") }, "Add tiles.tsx");
  await expect(page.getByRole("textbox", { name: "Terrain layer" })).toBeVisible();
  await bench.button("Include as cave.yaml").click();
  await expect(bench.line("rows:")).toBeVisible();
  await bench.checked();
  await expect(bench.check).not.toContainText("error");
  await bench.button("boss.yaml main").click();
  await expect(bench.line("include: [cave.yaml]")).toBeVisible();

  await bench.drop("spiral.xml", readFileSync("../../tests/bulletml/patterns/spiral.xml"));
  await expect(bench.button("Open as a new boss")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "LDtk level" })).toBeHidden();
  await bench.button("Open as a new boss").click();
  await expect(bench.button("spiral.yaml")).toBeVisible();
  await expect(bench.check).toHaveText("No problems");

  await bench.drop("other.xml", "<other/>");
  await expect(page.getByRole("alert")).toContainText("not a Tiled map");
});

test("the exported page is the command's, byte for byte", async ({ bench }, info) => {
  const command = process.env.BOSSFIGHT;
  test.skip(!command, "BOSSFIGHT names no command");
  const written = info.outputPath("oni.html");
  execFileSync(command!, ["export", "oni.yaml", "-o", written], { cwd: "../../examples/arenas" });
  await bench.open("./#example=oni");
  await bench.button("Share").click();
  const { name, bytes } = await bench.download(() => bench.button(/^Export a page/).click());
  expect(name).toBe("oni.html");
  expect(bytes.equals(readFileSync(written))).toBe(true);
});

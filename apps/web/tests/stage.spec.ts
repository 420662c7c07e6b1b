import { readdirSync, readFileSync } from "node:fs";
import { drawSafePlaces } from "../src/stage/draw/areas.ts";
import type { View } from "../src/stage/draw/view.ts";
import type { Point } from "../src/stage/geometry.ts";
import { expect, linkTo, test } from "./bench.ts";
import { drag, expectTick, SLAMMER, step, SWARM } from "./stage-fights.ts";
import { openFight, watch } from "./stage-open.ts";

test("a deflect is graded, and a strike wins the phase", async ({ bench, page }) => {
  await openFight(bench, SLAMMER);
  await step(page, 103);
  await page.keyboard.press("k");
  await step(page, 3);
  await expect(bench.stage).toContainText("PERFECT 2 ticks early");
  await expect(bench.line("bossfight: 1")).not.toHaveClass(/cm-running/);
  await page.keyboard.down("w");
  await step(page, 20);
  await page.keyboard.up("w");
  await page.keyboard.press("j");
  await step(page, 12);
  await expect(bench.stage).toContainText("Cross 2/2");
});

test("a fight that is played by hand pauses when the text takes the keys", async ({ bench, page }) => {
  await openFight(bench, SLAMMER.replace("idle: 1s", "idle: 10 min"));
  await bench.stage.press("Enter");
  await expect.poll(() => bench.tick()).toBeGreaterThan(0);
  await bench.editor.press("Control+End");
  await expect(bench.stage).toHaveAttribute("data-state", "paused");
  await page.keyboard.type("# pr");
  await expect(bench.line("# pr")).toBeVisible();
  await expect(bench.stage).toHaveAttribute("data-state", "paused");
});

test("a defeat names the attack and the mistake, and Enter tries again", async ({ bench, page }) => {
  await openFight(bench, SLAMMER);
  await step(page, 107);
  await page.keyboard.press("k");
  await page.keyboard.press("p");
  await expect(bench.stage.getByRole("status")).toContainText("Killed by Slam. You pressed 2 ticks late.");
  await page.keyboard.press("Enter");
  await expect(bench.stage.getByRole("meter", { name: "You: Health" })).toHaveAttribute("aria-valuenow", "1");
});

test("a fight makes sound, unless it is muted", async ({ bench, page }) => {
  await page.addInitScript(`{
    const { start } = AudioScheduledSourceNode.prototype;
    window.voices = 0;
    AudioScheduledSourceNode.prototype.start = function (when) { voices++; start.call(this, when); };
  }`);
  await openFight(bench, SLAMMER.replace("idle: 1s", "idle: 1"));
  await bench.button("Mute").click();
  await bench.stage.press("Enter");
  await expect(bench.stage.getByRole("status")).toContainText("DEFEAT");
  expect(await page.evaluate("voices")).toBe(0);
  await bench.button("Mute").click();
  await bench.stage.press("Enter");
  await expect.poll(() => page.evaluate("voices")).toBeGreaterThan(0);
});

test("an edit goes into the running fight, and a broken one leaves it as it was", async ({ bench, page }) => {
  await openFight(bench, SLAMMER);
  await step(page, 40);
  await bench.write(SLAMMER.replace("    at: [0, 4]", "    name: Troll\n    at: [0, 4]"));
  await expect(bench.stage.locator(".stage-boss")).toContainText("Troll");
  await expectTick(page, 40);
  await bench.write(SLAMMER.replace("active: 6", "active: [["));
  await step(page, 30);
  await expect(bench.stage.locator(".stage-boss")).toContainText(/Troll.*Slam/);

  await bench.write(`tick_rate: 30\n${SLAMMER}`);
  await expectTick(page, 0);
});

test("a hitbox's handles write its numbers, through a parameter too", async ({ bench, page }) => {
  await openFight(bench, SLAMMER);
  await step(page, 80);
  const handle = (name: string) => bench.stage.getByRole("slider", { name: `Slam: hitbox ${name}` });
  await handle("length").press("Shift+ArrowRight");
  await handle("length").press("ArrowLeft");
  await expect(bench.line("params:")).toHaveText("params: {reach: 4.9}");

  // The ogre faces the viewer, so its right is to the left.
  await drag(page, handle("width"), { x: -40, y: 0 });
  await expect(bench.line("size: [3, 3, reach]")).toBeHidden();
  expect(Number(/size: \[([\d.]+), 3, reach/.exec(await bench.text())?.[1])).toBeGreaterThan(4);
  await handle("offset").press("ArrowDown");
  await expect(bench.line("offset: [0, 1, 2.6]")).toBeVisible();
  await expectTick(page, 80);

  for (let i = 0; i < 4; i++) await page.keyboard.press("Control+z");
  expect(await bench.text()).toBe(SLAMMER);
});

test("from the side, a handle writes the number that lies along it", async ({ bench, page }) => {
  await openFight(
    bench,
    `bossfight: 1
include: [std/platformer]
attacks:
  kick: {startup: 60, hitbox: [{offset: [30, 10], size: [20, 8]}, {offset: [0, 50], radius: [6, 9]}]}
actors:
  player: {extends: jumper, at: [-80, 0]}
  mule: {extends: platformer_boss, at: [60, 0], level: 2, loop: [kick]}
`,
  );
  await step(page, 10);
  const handle = (name: string) => bench.stage.getByRole("slider", { name: `Kick: hitbox ${name}` });
  await handle("height").press("ArrowUp");
  await handle("radius").press("ArrowUp");
  // The mule faces left, so that is forward.
  await handle("offset").first().press("ArrowLeft");
  await expect(bench.line("kick: {")).toContainText(
    "[{offset: [31, 10], size: [20, 9]}, {offset: [0, 50], radius: [6, 10]}]",
  );
});

test("dragging a kit's hitbox gives the file a value of its own", async ({ bench, page }) => {
  await openFight(bench, SLAMMER);
  await bench.stage.press("j");
  await step(page, 3);
  const length = bench.stage.getByRole("slider", { name: "Strike: hitbox length" });
  await length.press("ArrowUp");
  await expect(bench.line("size: [2, 1.5, 2.1]")).toBeVisible();
});

test("a gamepad starts the fight, moves and presses", async ({ bench, page }) => {
  await page.addInitScript(() => {
    const pad = { connected: true, axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    Object.assign(window, { pad });
    navigator.getGamepads = () => [pad as unknown as Gamepad];
  });
  const hold = (button: number, pressed: boolean) => page.evaluate(`pad.buttons[${button}].pressed = ${pressed}`);
  await openFight(bench, SLAMMER.replace("idle: 1s", "idle: 10 min"));
  const x = await watch(bench, "player.x > 1");
  await hold(9, true);
  await expect(bench.stage).toHaveAttribute("data-state", "playing");
  await page.evaluate("pad.axes[0] = 1");
  await expect(x).toHaveText("true");
  await expect(bench.stage.locator("[data-action=strike]")).toHaveText("XStrike");
  await hold(2, true);
  await expect(page.getByRole("list", { name: /^Events/ })).toContainText("Player: Strike");
});

test("a file's words stay text, and name nothing that is fetched", async ({ bench }) => {
  const words = "<img src=//example.invalid/a>";
  const meta = `    name: "${words}"\n    meta: {color: "url(//example.invalid/b)", sprite: //example.invalid/c.png}\n`;
  await openFight(bench, `${SLAMMER + meta}meta: {hint: "${words}", stage: {sky: "url(x)", backdrop: constructor}}\n`);
  await expect(bench.stage.getByText(words)).toHaveCount(2);
  await expect(bench.stage.locator("img")).toHaveCount(0);
});

test("ticks that take for ever leave the editor working", async ({ bench, page }) => {
  const spin = "{repeat: 100000, do: {add: {count: 1}}}";
  await openFight(
    bench,
    `${SLAMMER.replace("idle: 1s", "idle: 10 min\n    intro: {spawn: imp, count: 60}")}  imp: {vars: {count: 0}, loop: [${spin}, {wait: 1}]}\n`,
  );
  await page.getByRole("combobox", { name: "Loop a move" }).selectOption("stomp");
  await expect.poll(() => bench.tick()).toBeGreaterThan(1);
  await bench.append("# typed meanwhile");
  await expect(bench.line("# typed meanwhile")).toBeVisible();
  await bench.button("Pause").click();
  await expect(bench.stage).toHaveAttribute("data-state", "paused");
});

test("every bundled fight, and a swarm, is drawn with no fault", async ({ bench, page }) => {
  const colorsShown = () =>
    bench.stage.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
      const pen = new OffscreenCanvas(64, 64).getContext("2d")!;
      pen.drawImage(canvas, 0, 0, 64, 64);
      return new Set(new Uint32Array(pen.getImageData(0, 0, 64, 64).data.buffer)).size;
    });
  const files = ["arenas", "bosses"].flatMap((folder) =>
    readdirSync(`../../examples/${folder}`)
      .filter((name) => /^[^.]+\.yaml$/.test(name))
      .map((name) => [name, readFileSync(`../../examples/${folder}/${name}`, "utf8")] as const),
  );
  for (const [name, text] of [...files, ["swarm", SWARM] as const]) {
    await test.step(name, async () => {
      const included = files.filter(([other]) => other !== name && text.includes(other));
      await page.goto(linkTo(text, Object.fromEntries(included)));
      await expect(bench.stage.getByRole("button", { name: "Play", exact: true })).toBeVisible();
      await expectTick(page, 0);
      await step(page, 130);
      expect(await colorsShown()).toBeGreaterThan(50);
    });
  }
});

test("from the side, a safe place on a floor is as tall as it is wide", () => {
  const heights: number[] = [];
  const pen = new Proxy({}, { get: (_, name) => (_x: number, y: number) => name === "lineTo" && heights.push(y) });
  const camera = { bounds: () => [{ y: 0 }, { y: 100 }], onPlane: (point: Point) => point };
  const scene = { looks: { fromSide: true, encounter: { info: { arenaSize: { x: 10, y: 100 } } } } };
  const [stand, blocked] = [0, 4];
  const cells = new Uint8Array(100).fill(blocked).fill(stand, 0, 1);
  drawSafePlaces({ pen, camera, scene } as unknown as View, { columns: 1, rows: 100, cells, label: "" });
  expect(Math.max(...heights)).toBeCloseTo(9.6);
});

test.describe("on a phone that is held sideways", () => {
  test.use({ viewport: { width: 667, height: 375 }, hasTouch: true, isMobile: true });

  test("the Play card leaves the middle of the stage clear", async ({ bench }) => {
    await bench.open("./#example=oni");
    const card = bench.stage.getByRole("region", { name: "Oni" });
    await expect(card).toContainText("Deflect as the white flash ends");
    const [{ x, width }, whole] = [(await card.boundingBox())!, (await bench.stage.boundingBox())!];
    expect(x + width).toBeLessThan(whole.x + 0.42 * whole.width);
    await expect(card.getByRole("button", { name: "Play" })).toBeInViewport({ ratio: 1 });
  });
});

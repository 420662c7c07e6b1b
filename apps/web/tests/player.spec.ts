// The page that `bossfight export` writes, opened as a file with no network.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, type Page, test } from "@playwright/test";
import { SLAMMER, step, SWARM } from "./stage-fights.ts";

const command = process.env.BOSSFIGHT ?? "";
test.skip(!command, "BOSSFIGHT names no command");
test.use({ offline: true });

async function openExported(page: Page, text: string): Promise<void> {
  const [file, exported] = [test.info().outputPath("boss.yaml"), test.info().outputPath("boss.html")];
  writeFileSync(file, text);
  execFileSync(command, ["export", file, "-o", exported]);
  await page.goto(pathToFileURL(exported).href);
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
}

test("a tester's replay, with a rewind in it, plays to the same hash in the command", async ({ page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await openExported(page, SLAMMER.replace("title: Ogre", 'title: "Ogre </script>"'));
  await expect(page).toHaveTitle("Ogre </script>");
  await step(page, 90);
  await step(page, -60);
  await page.keyboard.press("j");
  await page.keyboard.down("w");
  await step(page, 40);
  await page.keyboard.up("w");
  await page.keyboard.press("p");
  await expect(page.getByRole("status")).toContainText("Killed by Slam");

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save replay").click()]);
  expect(download.suggestedFilename()).toBe("ogre-script.replay");
  const lines = execFileSync(command, ["replay", await download.path(), "--json"], { encoding: "utf8" }).trim();
  const { tick, hash } = await page.locator(".stage").evaluate((stage: HTMLElement) => ({ ...stage.dataset }));
  expect(JSON.parse(lines.split("\n").at(-1)!)).toMatchObject({ result: "defeat", ticks: Number(tick), hash });
  expect(lines).toMatch(/"tick": ?30,.*"attack": ?"strike"/);
  expect(requests.filter((url) => !url.startsWith("blob:"))).toEqual([page.url()]);
});

test("the page carries the licences of what is in it", async ({ page }) => {
  await openExported(page, SLAMMER);
  await step(page, 1);
  await page.getByRole("button", { name: "Licences" }).click();
  const licences = page.locator("#licences");
  await expect(licences).toBeVisible();
  const compiled = "bossfight/dist/licenses";
  const paths = readdirSync(`node_modules/${compiled}`).map((name) => `${compiled}/${name}`);
  const shown = await licences.textContent();
  for (const path of [...paths, "preact/LICENSE", "comlink/LICENSE", "lucide-preact/LICENSE"])
    expect(shown, path).toContain(readFileSync(`node_modules/${path}`, "utf8").replaceAll("\r\n", "\n"));
  await page.keyboard.press("Escape");
  await expect(licences).toBeHidden();
});

test("a worker that stops answering is ended, and the fight can start again", async ({ page }) => {
  await page.clock.install();
  await openExported(page, SLAMMER);
  const [worker] = page.workers();
  const ended = worker!.waitForEvent("close");
  await worker!.evaluate("onmessage = null");
  await page.keyboard.press("Enter");
  await page.clock.fastForward(11_000);
  await ended;
  await expect(page.getByRole("status")).toContainText("did not answer for 10 s");
  await page.getByRole("button", { name: "Start again" }).click();
  await expect(page.getByRole("status")).toContainText("DEFEAT");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("one thumb walks while the other presses", async ({ page, context }) => {
    const advice = "meta: {advice: [{if: player.x > 1 and held(deflect), text: Both at once.}]}\n";
    await openExported(page, SLAMMER.replace("idle: 1s", "idle: 10 min") + advice);
    await page.getByRole("button", { name: "Play", exact: true }).tap();
    await expect(page.locator(".stage-stick")).toBeVisible();
    const box = (await page.locator("[data-action=deflect]").boundingBox())!;
    expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    const screen = await context.newCDPSession(page);
    const thumb = { id: 0, x: 120, y: 640 };
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ ...thumb, x: 60 }] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [thumb] });
    const finger = { id: 1, x: box.x + box.width / 2, y: box.y + box.height / 2 };
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [thumb, finger] });
    await expect(page.getByText("Both at once.")).toBeVisible();
  });
});

test("frames a second with 5,000 bullets", async ({ page, browser }) => {
  test.skip(!process.env.BOSSFIGHT_BENCH, "a benchmark, which BOSSFIGHT_BENCH=1 runs");
  await page.setViewportSize({ width: 1280, height: 720 });
  await openExported(page, SWARM);
  await step(page, 300);
  await page.keyboard.press("p");
  const session = await browser.newBrowserCDPSession();
  const cpuSeconds = async () =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const count = (seconds: number) =>
    page.locator(".stage").evaluate(async (stage: HTMLElement, seconds) => {
      const counts = { frames: 0, ticks: -Number(stage.dataset.tick) };
      const frames = new MutationObserver(() => counts.frames++);
      frames.observe(stage, { attributeFilter: ["data-tick"] });
      await new Promise((done) => setTimeout(done, 1000 * seconds));
      frames.disconnect();
      return { ...counts, ticks: counts.ticks + Number(stage.dataset.tick) };
    }, seconds);
  await count(3);
  const before = await cpuSeconds();
  const { frames, ticks } = await count(10);
  const cost = ((1000 * ((await cpuSeconds()) - before)) / frames).toFixed(1);
  console.log(`${frames / 10} frames and ${ticks / 10} ticks a second; ${cost} ms of CPU a frame, in all processes`);
  expect(ticks).toBeGreaterThan(0);
});

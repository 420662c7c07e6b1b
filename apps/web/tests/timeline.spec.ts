import { parseAmount } from "../src/language/units.ts";
import { Pacer } from "../src/stage/pacer.ts";
import { expect, test } from "./bench.ts";
import { drag, expectTick, SLAMMER, step } from "./stage-fights.ts";
import { openFight, watch } from "./stage-open.ts";

test("the lanes have each stage on its own ticks, and scrubbing keeps what came after", async ({ bench, page }) => {
  await openFight(bench, SLAMMER.replace("at: [0, 0]", "at: [0, -8]"));
  const playhead = page.getByRole("slider", { name: "Playhead" });
  await step(page, 150);
  const hash = await bench.stage.getAttribute("data-hash");
  // The playhead stands after the tick that was last run.
  for (const [tick, doing] of [
    [60, ""],
    [61, "; Ogre: Slam, startup"],
    [97, "; Ogre: Slam, startup"],
    [105, "; Ogre: Slam, startup; Signals: DEFLECT, signal"],
    [106, "; Ogre: Slam, active"],
    [111, "; Ogre: Slam, active"],
    [112, "; Ogre: Slam, recovery"],
  ] as const) {
    await playhead.fill(String(tick));
    await expect(playhead).toHaveAttribute("aria-valuetext", `tick ${tick}${doing}`);
  }
  await step(page, 38);
  await expect(bench.stage).toHaveAttribute("data-hash", hash!);
});

test("going back from a death and pressing in time gives another fight", async ({ bench, page }) => {
  await openFight(bench, SLAMMER);
  const [events, hp] = [page.getByRole("list", { name: /^Events/ }), await watch(bench, "player.hp")];
  await step(page, 110);
  await expect(hp).toHaveText("0");
  await step(page, -10);
  await expect(hp).toHaveText("1");
  await page.keyboard.press("k");
  await step(page, 10);
  await expect(events).toContainText("Standard: Slam on Player, 5 ticks early");
  await expect(events).not.toContainText("dies");
  await expect(await watch(bench, "ogre.hq")).toContainText("hq");
});

test("an edge writes its duration, and the attack is played again with it", async ({ bench, page }) => {
  await openFight(bench, SLAMMER);
  const hp = await watch(bench, "player.hp");
  await step(page, 108);
  await expect(hp).toHaveText("0");
  const edge = (name: string) => page.getByRole("slider", { name: `Slam: ${name}`, exact: true });
  await drag(page, edge("startup"), { x: 15 * 2.5, y: 0 });
  await expect(bench.line("# the wind-up")).toHaveText("    startup: 1s    # the wind-up");
  await expect(hp).toHaveText("1");
  await expectTick(page, 108);

  // The past is read from the recording, so this shows that the recording has the edit.
  const hash = await bench.stage.getAttribute("data-hash");
  await step(page, 1);
  await step(page, -1);
  await expect(bench.stage).toHaveAttribute("data-hash", hash!);

  await edge("active").press("ArrowRight");
  await edge("telegraph lead").press("Shift+ArrowRight");
  await expect(bench.line("lead: 18}")).toBeVisible();
  await expect(edge("recovery")).toHaveAttribute("aria-readonly", "true");
  await edge("recovery").press("ArrowRight");
  expect(await bench.text()).toBe(
    SLAMMER.replace("0.75s", "1s   ").replace("active: 6", "active: 7").replace("lead: 8", "lead: 18"),
  );
});

test("the camera follows the steps of a pause", async ({ bench, page }) => {
  const journey = (z: number) => `intro: [{go: [60, ${z}], for: 30}]`;
  const far = SLAMMER.replace("[20, 5, 20]", "[200, 5, 20]")
    .replace("at: [0, 0]", `at: [0, 0], ${journey(0)}`)
    .replace("    facing:", `    ${journey(4)}\n    facing:`);
  await openFight(bench, far);
  await step(page, 1);
  await step(page, 119);
  // The slam is between the two, and a handle that is out of the picture stays at its edge.
  const stage = (await bench.stage.boundingBox())!;
  const slam = (await bench.stage.locator(".stage-handle").first().boundingBox())!;
  expect(Math.abs((slam.x - stage.x) / stage.width - 0.5)).toBeLessThan(0.25);
});

test("the running line is lit, and an event leads to its line", async ({ bench, page }) => {
  await openFight(bench, SLAMMER);
  await step(page, 70);
  await expect(page.locator(".cm-line.cm-running")).toContainText(["startup: 0.75s"]);
  await bench.button(/Ogre: phase 1 Calm/).click();
  await expect(page.locator(".cm-activeLine")).toContainText("phases:");
  await bench.button("Go to tick 60").click();
  await expectTick(page, 61);
});

test("a fight starts from a phase, a bot wins it, and a move is looped", async ({ bench, page }) => {
  await openFight(bench, SLAMMER);
  const events = page.getByRole("list", { name: /^Events/ });
  await page.getByRole("combobox", { name: "Speed" }).selectOption("2");
  await page.getByRole("combobox", { name: "Who plays" }).selectOption("perfect");
  await page.getByRole("combobox", { name: "Start from phase" }).selectOption("2");
  await expect(bench.stage.getByRole("status")).toContainText("VICTORY");
  await expect(events).toContainText("phase 2 Cross");
  await expect(events).not.toContainText("Calm");

  await page.getByRole("combobox", { name: "Who plays" }).selectOption("person");
  await page.getByRole("combobox", { name: "Loop a move" }).selectOption("stomp");
  await expect(events.getByText("Hit: Stomp on Player").nth(2)).toBeAttached();
  await expect(events).not.toContainText(/Slam|dies/);
});

test("durations are read as the library reads them", () => {
  const read = (text: string) => parseAmount(text, 120);
  expect(["45", "45 ticks", "0.75s", "750 ms", "45f", "45 Frames", "2 min"].map(read)).toEqual([
    45, 45, 90, 90, 90, 90, 14400,
  ]);
  expect(["1s..2s", "delay", "2 * 3", "3 cubits", ""].map(read)).toEqual([null, null, null, null, null]);
});

test("a press goes to the tick in which it was made, at any frame rate", () => {
  for (const frameRate of [12, 30, 60, 144]) {
    const pacer = new Pacer();
    let [tick, pressed] = [0, -1];
    for (let frame = 0; frame <= frameRate; frame++) {
      const [before, now] = [((frame - 1) * 1000) / frameRate, (frame * 1000) / frameRate];
      const made = before < 525 && 525 <= now ? [{ action: "deflect", down: true, time: 525 }] : [];
      const { ticks, commands } = pacer.advance(now, 60, made);
      if (commands[0]) pressed = tick + commands[0].step;
      tick += ticks;
    }
    expect(pressed, `at ${frameRate} frames a second`).toBe(31);
    expect(tick).toBeGreaterThanOrEqual(59);
  }
});

test("a stage that is under way is labelled with its whole length too", async ({ bench, page }) => {
  await page.addInitScript(() => {
    CanvasRenderingContext2D.prototype.fillText = (text) => {
      if (/\d\/\d/.test(text)) document.body.dataset.drawn = text;
    };
  });
  await openFight(bench, SLAMMER);
  await step(page, 90);
  await expect(page.locator("body")).toHaveAttribute("data-drawn", /30\/45$/);
});

test("a staggered boss lights up no line", async ({ bench, page }) => {
  await openFight(bench, SLAMMER);
  const [running, staggered] = [bench.button(/^Running/), await watch(bench, "staggered")];
  await step(page, 103);
  await expect(running).toBeVisible();
  await page.keyboard.press("k");
  await step(page, 25);
  await expect(staggered).toHaveText("true");
  await expect(running).toBeHidden();
});

test("an edit that takes away the chosen phase, the looped move or a watch's actors still reaches the stage", async ({
  bench,
  page,
}) => {
  await openFight(bench, SLAMMER);
  const [phase, loop] = [page.getByLabel("Start from phase"), page.getByLabel("Loop a move")];
  const hp = await watch(bench, "hp");
  await phase.selectOption("2");
  await loop.selectOption("stomp");
  const shorter = SLAMMER.replace(", {name: Cross, hp: 1}", ", ").replace("stomp", "stamp");
  await bench.write(`tick_rate: 30\n${shorter.replace("    facing:", "    name: Troll\n    facing:")}`);
  await expect(bench.stage.locator(".stage-boss")).toContainText("Troll");
  await expect(phase).toHaveValue("1");
  await expect(loop.locator(":checked")).toHaveText("No loop");

  await bench.write("bossfight: 1\ntick_rate: 20\nactors: {player: {role: player, hp: 1}}");
  await expect(hp).toContainText("no actors");
});

test("another boss starts from the first seed, whatever was retried before", async ({ bench, page }) => {
  const firstHash = async (text: string) => {
    await openFight(bench, text);
    await expectTick(page, 0);
    await step(page, 1);
    return bench.stage.getAttribute("data-hash");
  };
  const hash = await firstHash(SLAMMER);
  await bench.stage.press("r");
  await expect.poll(() => bench.tick()).toBeGreaterThan(1);
  expect(await firstHash(`${SLAMMER}# another`)).toBe(hash);
});

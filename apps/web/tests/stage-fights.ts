// Fights and gestures that the tests of the stage, the timeline and the player share.
import { expect, type Locator, type Page } from "@playwright/test";

/** The slam starts on tick 60, is active from 105 to 110, and hits a player who stands still. */
export const SLAMMER = `bossfight: 1
title: Ogre
include: [std/duel]
arena: {size: [20, 5, 20]}
params: {reach: 4}
attacks:
  slam:
    startup: 0.75s    # the wind-up
    active: 6
    recovery: 30..31
    damage: 1
    telegraph: {signal: perfect_deflect_window, lead: 8}
    hitbox: {offset: [0, 1, 2.5], size: [3, 3, reach]}
  stomp: {startup: 20, recovery: 10, damage: 1, hitbox: {radius: 6}}
actors:
  player: {extends: duelist, at: [0, 0]}
  ogre:
    extends: duel_boss
    at: [0, 4]
    facing: 180
    idle: 1s
    loop: [slam]
    phases: [{name: Calm, hp: 1}, {name: Cross, hp: 1}]
`;

/** Keeps over 5,000 harmless bullets in flight, from tick 300 on. */
export const SWARM = `bossfight: 1
include: [std/shooter]
limits: {projectiles: 8000}
projectiles:
  ball: {radius: 4, speed: 44, lifetime: 5s, hits: none}
actors:
  player: {extends: pilot, at: [0, -260]}
  hive: {extends: shooter_boss, at: [0, 0], hp: 9, loop: [{fire: ball, count: 51, spread: 360, heading: 0..359}, {wait: 3}]}
`;

export async function expectTick(page: Page, tick: number): Promise<void> {
  await expect(page.locator(".stage")).toHaveAttribute("data-tick", String(tick));
}

/** Steps a paused fight by the stage's own key. */
export async function step(page: Page, ticks: number): Promise<void> {
  const stage = page.locator(".stage");
  const from = Number(await stage.getAttribute("data-tick"));
  await stage.focus();
  await stage.evaluate((element, count) => {
    const code = count < 0 ? "Comma" : "Period";
    for (let i = 0; i < Math.abs(count); i++) element.dispatchEvent(new KeyboardEvent("keydown", { code }));
  }, ticks);
  await expectTick(page, from + ticks);
}

export async function drag(page: Page, handle: Locator, by: { x: number; y: number }): Promise<void> {
  await handle.hover();
  const { x, y, width, height } = (await handle.boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + by.x, y + height / 2 + by.y, { steps: 3 });
  await page.mouse.up();
}

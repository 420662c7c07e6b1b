// Sparks, numbers, cracks, weather, shake and flashes. Each follows from its event's age, and keeps no state.
import { clamp, easeOut, noise, type Point, TURN, type Vector } from "../geometry.ts";
import type { Scene } from "../sim/scene.ts";
import { standOf } from "./actors.ts";
import { fade, FOE, GOLD, GOOD, INK, shade, WHITE } from "./color.ts";
import type { Palette } from "./palette.ts";
import { around, fill, glow, label, oval, segment, stroke } from "./pen.ts";
import type { View } from "./view.ts";

const MOST_EFFECTS = 12;
// In seconds.
const SPARK_TIME = 0.4;
const NUMBER_TIME = 0.8;
const JOLT_TIME = 0.22;

const SPARKS = new Map([
  ["perfect", { color: GOLD, size: 1.5 }],
  ["standard", { color: "#bfe6ff", size: 0.95 }],
  ["blocked", { color: "#c8ccd8", size: 0.6 }],
  ["hit", { color: "#ffb090", size: 0.7 }],
]);

function drawSparks({ pen, calm }: View, at: Point, reach: number, life: number, color: string, seed: number): void {
  if (!calm) glow(pen, at, reach * 0.8, color, 0.8 * (1 - life) ** 2);
  const spread = calm ? 0.7 : easeOut(life);
  pen.beginPath();
  for (let i = 0; i < 14; i++) {
    const [angle, speed] = [noise(seed, i) * TURN, 0.45 + 0.55 * noise(seed, i + 50)];
    segment(
      pen,
      around(at, angle, reach * speed * spread * (0.55 + 0.45 * life)),
      around(at, angle, reach * speed * (0.15 + spread)),
    );
  }
  stroke(pen, fade(shade(color, 0.4), 1.4 * (1 - life)), 2.2);
}

/** The middle of an actor, or where an event says that it was. */
function chestOf(view: View, id: number, position: Vector): Point {
  const actor = view.scene.actor(id);
  return actor ? standOf(view, actor).chest : view.camera.at({ ...position, y: position.y + view.scene.unit / 2 });
}

function drawContacts(view: View, size: number): void {
  const { pen, scene, calm } = view;
  for (const { id, tick, event } of scene.recent(SPARK_TIME, "hit", "clash", "death").slice(-MOST_EFFECTS)) {
    const outcome = event.type === "hit" ? event.outcome : event.type === "clash" ? "standard" : "hit";
    const spark = SPARKS.get(outcome);
    if (!spark) continue;
    const [at, life] = [chestOf(view, event.target, event.position), scene.age(tick) / SPARK_TIME];
    drawSparks(view, at, size * spark.size, life, spark.color, id);
    if (outcome !== "perfect" || calm) continue;
    oval(pen, at, size * 1.8 * easeOut(life + 0.1));
    stroke(pen, fade(GOLD, 1 - life), 5 * (1 - life));
  }
}

function drawNumbers(view: View, size: number): void {
  const { pen, scene, calm } = view;
  for (const { id, tick, event } of scene.recent(NUMBER_TIME, "damage", "heal").slice(-MOST_EFFECTS / 2)) {
    const own = event.target === scene.playerId;
    // A party is hurt and healed all the time, and its numbers would bury the fight.
    if (!event.amount || (!own && (scene.isFriend(scene.actor(event.target)) || event.actor !== scene.playerId)))
      continue;
    const [from, life] = [chestOf(view, event.target, event.position), scene.age(tick) / NUMBER_TIME];
    const at = { x: from.x + (noise(id) - 0.5) * size, y: from.y - size * (0.5 + (calm ? 0 : 0.5 * easeOut(life))) };
    const text = `${event.type === "heal" ? "+" : "−"}${Number(event.amount.toFixed(event.amount < 10 ? 1 : 0))}`;
    pen.globalAlpha = clamp(3 * (1 - life), 0, 1);
    label(pen, text, at, 15, event.type === "heal" ? GOOD : own ? shade(FOE, 0.3) : WHITE);
  }
  pen.globalAlpha = 1;
}

export function drawEffects(view: View): void {
  const { scene, camera } = view;
  const size = clamp(scene.unit * camera.shot.scale, 26, 110);
  drawContacts(view, size);
  for (const effect of ["burst", "shreds", "drain", "throw"])
    for (const { entry, age, path } of scene
      .cuesWith(effect)
      .filter(({ age }) => age < 0.9)
      .slice(-MOST_EFFECTS)) {
      const { actor, position } = entry.event;
      const at = effect === "burst" ? camera.at(position) : chestOf(view, actor, position);
      drawSparks(view, at, size * 1.6, age / 0.9, scene.looks.color(`${path}.color`, WHITE), entry.id);
    }
  drawNumbers(view, size);
}

export function drawCracks({ pen, scene, camera }: View): void {
  if (scene.looks.fromSide) return;
  pen.beginPath();
  for (const { entry } of scene.cuesWith("crack").slice(-6)) {
    const at = camera.at({ ...entry.event.position, y: 0 });
    for (let i = 0; i < 7; i++) {
      pen.moveTo(at.x, at.y);
      for (const share of [0.3, 0.6, 1]) {
        const angle = ((i + 0.7 * noise(entry.id + i, share * 10)) * TURN) / 7;
        const { x, y } = around(
          at,
          angle,
          scene.unit * at.scale * share * (0.6 + 0.5 * noise(entry.id, i)),
          camera.run,
        );
        pen.lineTo(x, y);
      }
    }
  }
  stroke(pen, fade(INK, 0.6), 2);
}

export function drawWeather({ pen, camera, scene, calm }: View, { weather, wind }: Palette): void {
  if (calm || (weather !== "snow" && weather !== "embers")) return;
  const wrap = (value: number) => value - Math.floor(value);
  const shift = (camera.shot.target.x * camera.shot.scale) / camera.width;
  pen.beginPath();
  // Flakes stay small and faint, so that none passes for a bullet.
  for (let i = 0; i < (weather === "snow" ? 80 : 36); i++) {
    const near = 0.4 + 0.6 * noise(i, 3);
    const x = wrap(noise(i, 1) + (wind * scene.time - shift) * near + 0.012 * Math.sin(scene.time + i)) * camera.width;
    const y = wrap(noise(i, 2) + scene.time * near * (weather === "snow" ? 0.11 : -0.07)) * camera.height;
    pen.rect(x, y, 2.4 * near, 2.4 * near);
  }
  fill(pen, weather === "snow" ? fade(WHITE, 0.5) : fade("#ff9a50", 0.75));
}

/** From 1, for a cue with this effect or a blow to the player that has just come, down to 0. */
function jolt(scene: Scene, effect: string, outcome: string): number {
  const blows = scene
    .recent(JOLT_TIME, "hit")
    .filter(({ event }) => event.target === scene.playerId && event.outcome === outcome);
  const ages = [...scene.cuesWith(effect).map(({ age }) => age), ...blows.map(({ tick }) => scene.age(tick))];
  return Math.max(0, 1 - Math.min(...ages) / JOLT_TIME);
}

/** How far the picture is shaken, in pixels. */
export function shake(scene: Scene): Point {
  const rumbling = scene.telegraphs.some(({ signal }) => scene.looks.signal(signal).style === "rumble");
  const strength = Math.max(6 * jolt(scene, "shake", "hit"), rumbling ? 1.5 : 0);
  return {
    x: Math.round(strength * (2 * noise(scene.tick) - 1)),
    y: Math.round(strength * (2 * noise(scene.tick, 1) - 1)),
  };
}

/** Flashes and fades, over the whole picture. */
export function drawVeils({ pen, camera, scene, calm, paused }: View): void {
  const veil = (color: string, opacity: number) => {
    pen.fillStyle = fade(color, opacity);
    if (opacity > 0) pen.fillRect(0, 0, camera.width, camera.height);
  };
  // Faint, so that a file which flashes on every tick cannot strobe.
  if (!calm && !paused) veil(WHITE, 0.16 * jolt(scene, "flash", "perfect"));
  const age = scene.cuesWith("fade").at(-1)?.age;
  if (age !== undefined)
    veil(INK, 0.5 * clamp(Math.min(2 * age, scene.fight.result === "running" ? 2 - age : 1), 0, 1));
}

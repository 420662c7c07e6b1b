// What shows round an actor: signals, guards, stagger, and the verdict on a defence.
import type { ActorInfo } from "bossfight/core";
import { clamp, easeOut, noise, type Point, radians, TURN } from "../geometry.ts";
import { latestVerdict } from "../sim/feedback.ts";
import type { SignalLook } from "../sim/looks.ts";
import { type Stand, standOf } from "./actors.ts";
import { HEADER } from "./camera.ts";
import { fade, FOE, GOLD, INK, shade, WHITE } from "./color.ts";
import { around, fill, glow, label, oval, type Pen, polygon, segment, star, stroke, trace } from "./pen.ts";
import type { View } from "./view.ts";

const MOST_SIGNS = 24;

/** Each signal has a shape of its own, so that colour is never the only cue. */
function drawEmblem(pen: Pen, at: Point, radius: number, { number, color }: SignalLook): void {
  const spoke = (angle: number, from: number) =>
    segment(pen, around(at, angle, from * radius), around(at, angle, radius));
  const solid = (corners: Point[]) => {
    trace(pen, corners);
    stroke(pen, INK, 4);
    fill(pen, color);
  };
  const lined = () => {
    stroke(pen, INK, radius * 0.3 + 4);
    stroke(pen, color, radius * 0.3);
  };
  pen.beginPath();
  if (number === 0) solid(star(at, 1.35 * radius, 4, 0.28));
  else if (number === 1) solid(star(at, radius, 4, 1, TURN / 16));
  else if (number === 5) solid(star({ ...at, y: at.y + radius / 4 }, 1.25 * radius, 3, 0.5));
  else if (number > 6) solid(star(at, 1.15 * radius, 5 + ((number - 7) % 8), 0.55));
  else {
    if (number === 3 || number === 6) oval(pen, at, radius * 0.7);
    if (number === 2) for (let i = 0; i < 4; i++) spoke(((i + 0.5) * TURN) / 4, 0);
    if (number === 4) for (let i = 0; i < 8; i++) spoke((i * TURN) / 8, 0.98);
    if (number === 6) for (let i = 0; i < 4; i++) spoke((i * TURN) / 4, 0.4);
    lined();
  }
  pen.fillStyle = number === 1 ? WHITE : INK;
  if (number === 1) pen.fillRect(at.x - 0.6 * radius, at.y - 0.14 * radius, 1.2 * radius, 0.28 * radius);
  if (number === 5) pen.fillRect(at.x - 0.09 * radius, at.y - 0.45 * radius, 0.18 * radius, radius);
}

/** The light of signals, which goes behind the actors. */
export function drawAuras(view: View): void {
  const { pen, scene, calm } = view;
  for (const { actor: id, signal } of scene.telegraphs.slice(0, MOST_SIGNS)) {
    const [actor, { style, color }] = [scene.actor(id), scene.looks.signal(signal)];
    if (!actor || style === "marker") continue;
    const { chest, foot, height, width } = standOf(view, actor);
    glow(pen, chest, Math.min(400, height * 1.1), color, calm ? 0.35 : 0.75);
    if (style !== "glow") continue;
    for (let i = 0; i < 12; i++) {
      const life = (noise(i) + (calm ? 0 : scene.time * 1.4)) % 1;
      const at = { x: foot.x + (noise(i, 1) - 0.5) * 1.5 * width, y: foot.y - life * height * 1.1 };
      oval(pen, at, height * 0.06 * (1 - life), 2.2);
      fill(pen, fade(shade(color, 0.25), 0.8));
    }
  }
}

function drawGuard({ pen, camera }: View, actor: ActorInfo, { chest, height }: Stand): void {
  const angle = Math.atan2(-Math.cos(radians(actor.facing)) * camera.run, Math.sin(radians(actor.facing)));
  pen.beginPath();
  pen.arc(chest.x, chest.y, height * 0.6, angle - 1.1, angle + 1.1);
  stroke(pen, fade("#8fd8ff", 0.4), Math.max(6, height * 0.13));
  stroke(pen, WHITE, Math.max(2, height * 0.035));
}

function drawDizziness({ pen, scene, calm }: View, { head, height }: Stand): void {
  for (let i = 0; i < 3; i++) {
    const at = around(head, (calm ? 0 : scene.time * 5) + (i * TURN) / 3, height * 0.22, 0.3);
    polygon(pen, star(at, clamp(height * 0.06, 4, 10), 5, 0.45), GOLD);
  }
}

/** An arrow over an actor that advice is about, or at the edge of the picture for a boss that is beyond it. */
function drawPointer({ pen, camera }: View, target: Point, color: string): void {
  const at = { x: clamp(target.x, 16, camera.width - 16), y: clamp(target.y - 14, HEADER, camera.height - 60) };
  const angle = Math.atan2(target.x - at.x, at.y - target.y);
  polygon(pen, [around(at, angle, 10), around(at, angle + 2.3, 10), around(at, angle - 2.3, 10)], color);
  stroke(pen, INK, 1.5);
}

function drawSignals(view: View): void {
  const { pen, scene, camera } = view;
  const counts = new Map<number, number>();
  for (const { actor: id, signal } of scene.telegraphs.slice(0, MOST_SIGNS)) {
    const [actor, look] = [scene.actor(id), scene.looks.signal(signal)];
    if (!actor) continue;
    const { head, height } = standOf(view, actor);
    const radius = look.style === "marker" ? 9 : clamp(height * 0.12, 11, 20);
    const row = counts.get(id) ?? 0;
    counts.set(id, row + 1);
    const at = {
      x: clamp(head.x, 60, camera.width - 60),
      y: Math.max(HEADER + 2 * radius, head.y - radius * 1.2) + row * 44,
    };
    drawEmblem(pen, at, radius, look);
    if (look.label) label(pen, look.label, { x: at.x, y: at.y - radius * 1.4 - 8 }, 13, shade(look.color, 0.45));
  }
}

function drawVerdict(view: View, stand: Stand): void {
  const { pen, camera, calm } = view;
  const verdict = latestVerdict(view.scene);
  if (!verdict) return;
  const [x, y] = [clamp(stand.foot.x, 100, camera.width - 100), Math.min(stand.foot.y + 28, camera.height - 84)];
  const size = 20 * (calm ? 1 : 1.4 - 0.4 * easeOut(verdict.age * 8));
  if (verdict.text) label(pen, verdict.text, { x, y }, size, shade(verdict.color, 0.15));
  label(pen, verdict.detail, { x, y: verdict.text ? y + 19 : y }, 12, verdict.text ? WHITE : shade(verdict.color, 0.3));
}

/** `about` is the kind of actor that advice points at. */
export function drawSigns(view: View, about: string): void {
  const { pen, scene, camera } = view;
  const marked = scene.actors.filter((actor) => actor.guarding || actor.state === "staggered" || actor.kind === about);
  for (const actor of marked.slice(0, MOST_SIGNS)) {
    const stand = standOf(view, actor);
    if (actor.guarding) drawGuard(view, actor, stand);
    if (actor.state === "staggered") drawDizziness(view, stand);
    if (actor.kind === about) drawPointer(view, stand.head, GOLD);
  }
  for (const boss of scene.bossesAtHand().slice(0, MOST_SIGNS)) {
    const { chest } = standOf(view, boss);
    const outside = chest.x < 0 || chest.x > camera.width || chest.y < 0 || chest.y > camera.height;
    if (outside && boss.alive) drawPointer(view, chest, FOE);
  }
  drawSignals(view);
  if (!scene.player) return;
  const stand = standOf(view, scene.player);
  drawVerdict(view, stand);
  // Among bullets, what counts is the hurtbox.
  const core = scene.areas.find(({ role, actor }) => role === "hurt" && actor === scene.playerId);
  if (camera.kind !== "flat" || !core || !scene.player.alive || core.shape.size.x >= scene.player.body.size.x) return;
  oval(pen, stand.chest, Math.max(2.5, (core.shape.size.x / 2) * camera.shot.scale));
  stroke(pen, FOE, 3);
  fill(pen, WHITE);
}

// Where hits will land and are landing, the outlines of the hitbox overlay, and safe places.
import { type Area, type Shape, shapeBounds } from "bossfight/core";
import type { SafePlaces } from "../api.ts";
import { lerp, noise, type Point } from "../geometry.ts";
import { isThing } from "../sim/looks.ts";
import { fade, FOE, FRIEND, GOLD, GOOD, INK, mix, shade, WARNING, WHITE } from "./color.ts";
import { outlines } from "./outline.ts";
import { fill, label, segment, stroke, trace } from "./pen.ts";
import type { View } from "./view.ts";

const MOST_AREAS = 300;

/** Begins a path with a shape's outline. */
export function traceShape({ pen, camera, terrain, scene }: View, shape: Shape, filled = 1): void {
  const { fromSide } = scene.looks;
  const level = fromSide ? 0 : terrain.floorUnder(shape.center);
  pen.beginPath();
  for (const outline of outlines(shape, fromSide, filled))
    trace(
      pen,
      outline.map((corner) => camera.onPlane(corner, level)),
    );
}

function drawComing(view: View, area: Area): void {
  const { pen, scene } = view;
  const signal = scene.telegraphs.findLast(({ actor, attack }) => actor === area.actor && attack === area.name)?.signal;
  const color = signal ? scene.looks.signal(signal).color : WARNING;
  traceShape(view, area.shape, Math.min(1, area.progress));
  fill(pen, fade(color, 0.26));
  stroke(pen, fade(color, 0.5), 1);
  traceShape(view, area.shape);
  fill(pen, fade(color, 0.12));
  stroke(pen, fade(INK, 0.4), 4);
  pen.setLineDash([9, 6]);
  stroke(pen, shade(color, 0.2), 2);
  pen.setLineDash([]);
}

function drawOpen(view: View, area: Area, friendly: boolean): void {
  const color = friendly ? FRIEND : FOE;
  traceShape(view, area.shape);
  fill(view.pen, fade(mix(color, WHITE, view.calm ? 0 : 0.5 * (1 - area.progress)), friendly ? 0.28 : 0.55));
  stroke(view.pen, shade(color, 0.7), friendly ? 1.5 : 3);
}

/** A hitbox that an actor always has is marked only if there is more to it than the body. */
function drawLasting(view: View, area: Area): void {
  const actor = view.scene.actor(area.actor);
  if (!actor || view.scene.isFriend(actor)) return;
  const look = view.scene.lookOf(actor);
  const reach = (shape: Shape) => Math.max(shape.size.x, shape.size.z);
  if (reach(area.shape) < 1.3 * reach(actor.body) && !(isThing(actor) && !look.shape)) return;
  const color = area.role === "sensor" ? look.color : WARNING;
  traceShape(view, area.shape);
  fill(view.pen, fade(color, area.role === "sensor" ? 0.07 : 0.2));
  if (area.role !== "sensor") stroke(view.pen, fade(color, 0.7), 1.5);
}

/** The sensor of a thing whose glyph is `<` or `>` is wind, which blows that way. */
function windOf({ scene }: View, { role, actor }: Area): number {
  const owner = role === "sensor" ? scene.actor(actor) : undefined;
  const glyph = owner && scene.lookOf(owner).glyph;
  return Number(glyph === ">") - Number(glyph === "<");
}

function drawWind({ pen, camera, scene, calm }: View, { shape }: Area, way: number): void {
  const { low, high } = shapeBounds(shape);
  pen.beginPath();
  for (let i = 0; i < 30; i++) {
    const along = (noise(i) + (calm ? 0 : scene.time * 0.8)) % 1;
    const across = noise(i, 1);
    const { x, y } = camera.project(
      lerp(low.x, high.x, way > 0 ? along : 1 - along),
      lerp(low.y, high.y, across),
      lerp(low.z, high.z, across),
    );
    segment(pen, { x: x - 26 * way, y }, { x, y });
    pen.lineTo(x - 5 * way, y - 3);
  }
  stroke(pen, fade(WHITE, 0.45), 1.5);
}

export function drawAreas(view: View, editing: boolean): void {
  const { scene } = view;
  for (const area of scene.areas.filter(({ role }) => role !== "hurt" && role !== "solid").slice(0, MOST_AREAS)) {
    const friendly = scene.isFriend(scene.actor(area.actor));
    const wind = windOf(view, area);
    if (wind) drawWind(view, area, wind);
    else if (area.role === "guard") {
      traceShape(view, area.shape);
      fill(view.pen, fade("#c8d4ee", 0.1));
      stroke(view.pen, fade("#c8d4ee", 0.3), 1);
    } else if (area.lasting) drawLasting(view, area);
    else if (area.role === "hit") drawOpen(view, area, friendly);
    else if (area.role === "coming" && (!friendly || (editing && area.actor === scene.playerId)))
      drawComing(view, area);
  }
}

const OVERLAY = {
  hurt: { color: GOOD, dashes: [] },
  hit: { color: FOE, dashes: [] },
  coming: { color: WARNING, dashes: [6, 4] },
  guard: { color: FRIEND, dashes: [10, 3, 2, 3] },
  sensor: { color: GOLD, dashes: [2, 4] },
};

export function drawHitboxes(view: View): void {
  const { pen, scene, camera, terrain } = view;
  for (const { role, shape } of scene.areas.slice(0, MOST_AREAS)) {
    if (role === "solid") continue;
    traceShape(view, shape);
    pen.setLineDash(OVERLAY[role].dashes);
    stroke(pen, OVERLAY[role].color, 1.5);
    pen.setLineDash([]);
    const center = scene.looks.fromSide ? shape.center : { ...shape.center, y: terrain.floorUnder(shape.center) };
    label(pen, role, camera.at(center), 10, OVERLAY[role].color);
  }
}

/** For each escape, its colour and its sign: nothing, a dot, a stroke or a cross. */
const ESCAPES = [
  { color: GOOD, strokes: [] },
  { color: FRIEND, strokes: [[0.47, 0.5, 0.53, 0.5]] },
  { color: GOLD, strokes: [[0.25, 0.25, 0.75, 0.75]] },
  {
    color: FOE,
    strokes: [
      [0.25, 0.25, 0.75, 0.75],
      [0.25, 0.75, 0.75, 0.25],
    ],
  },
];

export function drawSafePlaces({ pen, camera, scene, terrain }: View, { columns, rows, cells }: SafePlaces): void {
  const { fromSide, encounter } = scene.looks;
  const size = encounter.info.arenaSize;
  const [depth, near] = fromSide ? [size.y, 0] : [size.z, -size.z / 2];
  const [low, high] = camera.bounds();
  ESCAPES.forEach(({ color, strokes }, escape) => {
    const marks: [Point, Point][] = [];
    pen.beginPath();
    cells.forEach((cell, i) => {
      if (cell !== escape) return;
      // From the side, a floor is one thin row. It is drawn as tall as it is wide, so that its sign can be read.
      const isFloor = fromSide && !ESCAPES[cells[i + columns] ?? escape];
      const tall = isFloor ? Math.max(1, size.x / columns / (depth / rows)) : 1;
      const place = (u: number, v: number) => ({
        x: (((i % columns) + u) / columns - 0.5) * size.x,
        y: near + ((Math.floor(i / columns) + v * tall) / rows) * depth,
      });
      if (place(0, 1).y < low.y || place(0, 0).y > high.y) return;
      const level = fromSide ? 0 : terrain.floorUnder({ x: place(0.5, 0.5).x, y: 0, z: place(0.5, 0.5).y });
      const at = (u = 0, v = 0) => camera.onPlane(place(u, v), level);
      trace(pen, [at(0.04, 0.04), at(0.96, 0.04), at(0.96, 0.96), at(0.04, 0.96)]);
      for (const [a, b, c, d] of strokes) marks.push([at(a, b), at(c, d)]);
    });
    fill(pen, fade(color, escape ? 0.42 : 0.2));
    pen.beginPath();
    for (const [from, to] of marks) segment(pen, from, to);
    stroke(pen, shade(color, 0.6), escape === 1 ? 3 : 1.5);
  });
}

// The scenery of a fight that is seen from above: a floor, its walls and its lamps.
import { clamp, noise, type Point, TURN } from "../geometry.ts";
import { fade, INK, mix, shade, WHITE } from "./color.ts";
import type { Palette } from "./palette.ts";
import { fill, glow, gradient, polygon, segment, stroke, trace } from "./pen.ts";
import { WALL_HEIGHT } from "./terrain.ts";
import { drawThing } from "./things.ts";
import type { View } from "./view.ts";

/** The floor's edge, anticlockwise. A room that is larger than the picture is cut to it, out of sight. */
function rim({ camera, scene: { looks, unit } }: View): Point[] {
  const { x: width, z: depth } = looks.encounter.info.arenaSize;
  const [low, high] = camera.bounds();
  const within = (x: number, y: number) => ({ x, y: clamp(y, low.y - 3 * unit, high.y + 3 * unit) });
  if (looks.text("arena.radius"))
    return Array.from({ length: 64 }, (_, i) =>
      within((Math.cos((i * TURN) / 64) * width) / 2, (Math.sin((i * TURN) / 64) * width) / 2),
    );
  return [
    within(-width / 2, -depth / 2),
    within(width / 2, -depth / 2),
    within(width / 2, depth / 2),
    within(-width / 2, depth / 2),
  ];
}

/** Flagstones or planks, as a few paths: some lighter, some darker, and the joints. */
function drawPaving({ pen, camera, scene: { looks, unit } }: View, { floor }: Palette): void {
  const { arenaSize, tileSize } = looks.encounter.info;
  const planks = floor === "planks" && !tileSize;
  const side = Math.max(tileSize || (floor === "plain" ? 2.5 : 1.25) * unit, 14 / camera.shot.scale);
  const [width, depth] = planks ? [side * 0.45, side * 2.4] : [side, side];
  const [low, high] = camera.bounds();
  const start = { x: -arenaSize.x / 2, y: -arenaSize.z / 2 };
  const range = (axis: "x" | "y", size: number) => [
    Math.max(-1, Math.floor((low[axis] - start[axis]) / size) - 1),
    Math.ceil((Math.min(high[axis], -start[axis]) - start[axis]) / size),
  ];
  const [[left = 0, right = 0], [near = 0, far = 0]] = [range("x", width), range("y", depth)];
  const at = (column: number, row: number) => camera.onPlane({ x: start.x + column * width, y: start.y + row * depth });
  const stagger = (column: number) => (planks ? noise(column, 7) : 0);
  for (const [from, to, style] of floor === "plain"
    ? []
    : ([
        [0, 0.22, fade(WHITE, 0.03)],
        [0.75, 1, fade(INK, 0.08)],
      ] as const)) {
    pen.beginPath();
    for (let i = left; i < right; i++)
      for (let k = near; k < far; k++) {
        const row = k + stagger(i);
        if (noise(i, k) >= from && noise(i, k) < to)
          trace(pen, [at(i, row), at(i + 1, row), at(i + 1, row + 1), at(i, row + 1)]);
      }
    fill(pen, style);
  }
  pen.beginPath();
  for (let i = left; i <= right; i++) {
    segment(pen, at(i, near), at(i, far));
    if (planks) for (let k = near; k < far; k++) segment(pen, at(i, k + stagger(i)), at(i + 1, k + stagger(i)));
  }
  if (!planks) for (let k = near; k <= far; k++) segment(pen, at(left, k), at(right, k));
  stroke(pen, floor === "plain" ? fade(WHITE, 0.045) : fade(INK, 0.3), 1);
}

function drawWalls({ pen, camera, scene }: View, { wall, sky, lamps }: Palette, edge: Point[]): void {
  const top = WALL_HEIGHT * scene.unit;
  if (camera.kind === "flat") {
    pen.beginPath();
    trace(
      pen,
      edge.map((corner) => camera.onPlane(corner)),
    );
    stroke(pen, fade(lamps, 0.18), 9);
    stroke(pen, shade(lamps, 0.2), 1.5);
    return;
  }
  const outward = ({ x, y }: Point) => {
    if (edge.length === 4) return { x: x + 0.4 * scene.unit * Math.sign(x), y: y + 0.4 * scene.unit * Math.sign(y) };
    const reach = 1 + (0.4 * scene.unit) / (Math.hypot(x, y) || 1);
    return { x: x * reach, y: y * reach };
  };
  edge.forEach((from, i) => {
    const to = edge[(i + 1) % edge.length]!;
    // The near wall is seen from outside, and is kept low.
    const near = to.x > from.x;
    const [a, b, level] = near ? [outward(from), outward(to), -2 * top] : [from, to, 0];
    const height = near && edge.length === 4 ? top / 4 : top;
    const face = [
      camera.onPlane(a, height),
      camera.onPlane(b, height),
      camera.onPlane(b, level),
      camera.onPlane(a, level),
    ];
    polygon(pen, face, near ? mix(shade(wall, -0.5), sky, 0.4) : shade(wall, to.x === from.x ? -0.45 : -0.28));
    const coping = [from, to, outward(to), outward(from)].map((corner) => camera.onPlane(corner, height));
    polygon(pen, coping, shade(wall, 0.1));
    stroke(pen, fade(INK, 0.3), 1);
  });
}

function lampPlaces({ scene: { looks } }: View): Point[] {
  const { x, z } = looks.encounter.info.arenaSize;
  const reach = looks.text("arena.radius") ? Math.SQRT1_2 / 2 : 0.5;
  return [-1, 1].flatMap((i) => [-1, 1].map((k) => ({ x: i * x * reach, y: k * z * reach })));
}

export function drawHall(view: View, palette: Palette): void {
  const { pen, camera, scene } = view;
  const { width, height } = camera;
  const { sky, ground, lamps } = palette;
  pen.fillStyle = sky;
  pen.fillRect(0, 0, width, height);
  if (scene.looks.flag("arena.floor", true)) {
    const edge = rim(view);
    pen.save();
    const colors = [mix(ground, sky, 0.55), shade(ground, 0.03), mix(ground, sky, 0.4)];
    const corners = edge.map((corner) => camera.onPlane(corner));
    polygon(pen, corners, gradient(pen, { x: 0, y: 0 }, { x: 0, y: height }, ...colors));
    pen.clip();
    drawPaving(view, palette);
    pen.restore();
    drawWalls(view, palette, edge);
    for (const place of camera.kind === "flat" ? [] : lampPlaces(view)) {
      const at = camera.onPlane(place, WALL_HEIGHT * scene.unit);
      const size = scene.unit * at.scale;
      glow(pen, at, 5 * size, lamps, 0.3, camera.run);
      drawThing(pen, "lantern", at, 0.45 * size, 0.9 * size, shade(palette.wall, 0.15));
    }
  }
  view.terrain.drawFromAbove(pen, camera, palette, scene.unit);
}

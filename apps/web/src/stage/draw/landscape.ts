// The scenery of a fight that is seen from the side.
import { noise, type Point } from "../geometry.ts";
import type { Looks } from "../sim/looks.ts";
import { fade, mix, shade, WHITE } from "./color.ts";
import type { Palette } from "./palette.ts";
import { fill, glow, gradient, oval, polygon } from "./pen.ts";
import { masonry } from "./terrain.ts";
import { drawThing } from "./things.ts";
import type { View } from "./view.ts";

/** Calls `draw` for each of a row of columns in the picture. The row scrolls at `pace` times the level's speed. */
function eachColumn(
  { camera, calm }: View,
  width: number,
  pace: number,
  draw: (index: number, x: number) => void,
): void {
  const shift = calm ? 0 : camera.shot.target.x * camera.shot.scale * pace;
  const first = Math.floor(shift / width) - 1;
  for (let i = first; i < first + camera.width / width + 4; i++) draw(i, i * width - shift);
}

/** A jagged line that is filled to the bottom of the picture, or with a `height` below 0 to the top. */
function drawRidge(view: View, layer: number, base: number, height: number, spacing: number, colors: string[]): void {
  const { pen, camera } = view;
  const points: Point[] = [];
  eachColumn(view, spacing, 0.08 + 0.12 * layer, (i, x) => {
    const rise = 0.55 * noise(Math.floor(i / 2), layer) + 0.2 * noise(i, layer + 9) + (i & 1 ? 0.25 : 0);
    points.push({ x: x + spacing * 0.5 * noise(i, 20), y: base - height * rise });
  });
  const end = height > 0 ? camera.height : 0;
  points.push({ x: camera.width, y: end }, { x: 0, y: end });
  polygon(pen, points, gradient(pen, { x: 0, y: base - height }, { x: 0, y: base }, ...colors));
}

function drawNightSky({ pen, camera: { width, height } }: View): void {
  for (let i = 0; i < 70; i++) {
    pen.fillStyle = fade(WHITE, 0.15 + 0.5 * noise(i, 3));
    pen.fillRect(noise(i, 1) * width, noise(i, 2) ** 1.5 * height * 0.6, 1.5, 1.5);
  }
  const moon = { x: width / 2 + Math.min(width, height) * 0.27, y: height * 0.27 };
  glow(pen, moon, height * 0.24, "#dfe6ff", 0.28);
  oval(pen, moon, height * 0.05);
  fill(pen, "#dfe2ee");
}

function drawBackdrop(view: View, { sky, lamps, backdrop, moon }: Palette): void {
  const { pen, camera } = view;
  const { width, height } = camera;
  const haze = mix(sky, lamps, backdrop === "cave" || backdrop === "hall" ? 0.14 : 0.5);
  pen.fillStyle = gradient(pen, { x: 0, y: 0 }, { x: 0, y: height * 0.85 }, shade(sky, -0.35), sky, haze);
  pen.fillRect(0, 0, width, height);
  if (backdrop === "plain") return;
  if (backdrop === "hall") {
    const color = shade(sky, 0.06);
    eachColumn(view, height / 2.5, 0.3, (_, x) =>
      drawThing(pen, "pillar", { x, y: height }, height / 9, height, color),
    );
    return;
  }
  if (moon && backdrop !== "cave") drawNightSky(view);
  for (const layer of [0, 1, 2]) {
    const rock = mix(haze, shade(sky, -0.35), 0.3 + 0.27 * layer);
    const colors = [rock, mix(rock, haze, 0.45)];
    const spacing = height * (backdrop === "cave" ? 0.06 : 0.17 - 0.04 * layer);
    drawRidge(view, layer, height * (0.72 + 0.08 * layer), height * (0.42 - 0.1 * layer), spacing, colors);
    if (backdrop === "cave") drawRidge(view, layer, 0, -height * (0.4 - 0.1 * layer), spacing, colors);
  }
  if (backdrop !== "village") return;
  pen.globalAlpha = 0.3;
  eachColumn(view, height / 3, 0.45, (i, x) => {
    const size = height * (0.1 + 0.05 * noise(i, 5));
    drawThing(pen, noise(i, 6) < 0.6 ? "house" : "pine", { x, y: height * 0.74 }, size, size, shade(sky, 0.05));
  });
  pen.globalAlpha = 1;
}

const hasFloor = (looks: Looks) => looks.flag("arena.floor", looks.encounter.info.tileSize === 0);

/** The floor and the walls that hide whatever is beyond them, such as a boss that has burrowed. */
export function drawBounds({ pen, camera, scene: { looks, unit } }: View, palette: Palette): void {
  const { arenaSize } = looks.encounter.info;
  const [left, right] = [camera.project(-arenaSize.x / 2, 0, 0), camera.project(arenaSize.x / 2, 0, 0)];
  const floored = hasFloor(looks);
  const { width, height } = camera;
  pen.beginPath();
  if (left.x > 0) pen.rect(0, 0, left.x, height);
  if (right.x < width) pen.rect(right.x, 0, width - right.x, height);
  if (floored && left.y < height) pen.rect(0, left.y, width, height - left.y);
  fill(pen, masonry(pen, camera, palette.wall, unit));
  fill(pen, fade(shade(palette.sky, -0.6), 0.45));
  pen.fillStyle = shade(palette.wall, 0.15);
  for (const x of [left.x - 2, right.x]) pen.fillRect(x, 0, 2, floored ? left.y : height);
  if (!floored) {
    pen.fillStyle = shade(palette.sky, -0.7);
    pen.fillRect(0, left.y, width, Math.max(0, height - left.y));
    return;
  }
  const lip = Math.max(3, 0.16 * unit * left.scale);
  const [from, to] = [Math.max(0, left.x), Math.min(width, right.x)];
  pen.fillStyle = shade(palette.ground, -0.5);
  pen.fillRect(from, left.y, to - from, 1.7 * lip);
  pen.fillStyle = palette.ground;
  pen.fillRect(from, left.y, to - from, lip);
}

export function drawLandscape(view: View, palette: Palette, drawProps: () => void): void {
  drawBackdrop(view, palette);
  // A pit is a dark shaft.
  const { pen, camera, scene } = view;
  const [top, bottom] = [camera.project(0, 1.5 * scene.unit, 0), camera.project(0, 0, 0)];
  const abyss = shade(palette.sky, -0.7);
  pen.fillStyle = gradient(pen, top, bottom, fade(abyss, 0), abyss);
  if (!hasFloor(scene.looks)) pen.fillRect(0, top.y, camera.width, bottom.y - top.y);
  drawProps();
  view.terrain.drawFromSide(pen, camera, palette, scene.unit);
}

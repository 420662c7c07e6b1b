// The level's solids, platforms and regions.
import type { TerrainPiece } from "bossfight/core";
import { type Point, turn, type Vector } from "../geometry.ts";
import type { Scene } from "../sim/scene.ts";
import type { Camera } from "./camera.ts";
import { fade, INK, mix, shade, spareColor } from "./color.ts";
import { flatten } from "./outline.ts";
import type { Palette } from "./palette.ts";
import { fill, gradient, type Pen, polygon, segment, stroke, trace } from "./pen.ts";

interface Piece {
  kind: TerrainPiece["kind"];
  /** Anticlockwise, on the plane of the view. */
  corners: Point[];
  /** From above: of each corner, as it is drawn. */
  heights: number[];
  /** From above: it can be stood on. */
  isFloor: boolean;
  /** For each corner, whether the edge from it is bare and not shared with a neighbour. */
  bare: boolean[];
  /** Of its tag, or "". */
  color: string;
  low: Point;
  high: Point;
}

const MOST_PIECES = 30_000;
/** From above, a wall is drawn this many players high, so that it hides nobody. */
export const WALL_HEIGHT = 0.45;

function tagColor({ looks }: Scene, tags: bigint): string {
  if (!tags) return "";
  const spare = spareColor(tags.toString(2).length - 1);
  const tag = looks.keys("meta.terrain").find((name) => tags & looks.encounter.terrainTag(name));
  return tag ? looks.color(`meta.terrain.${tag}.color`, spare) : spare;
}

function pieceFrom(scene: Scene, found: TerrainPiece): Piece {
  const { fromSide, encounter } = scene.looks;
  const points = [found.a, found.b, found.c, found.d].slice(0, found.cornerCount);
  const flat = (point: Vector) => flatten(point, fromSide);
  if (turn(flat(found.a), flat(found.b), flat(found.c)) + turn(flat(found.a), flat(found.c), flat(found.d)) < 0)
    points.reverse();
  const corners = points.map(flat);
  const isFloor = found.kind !== "region" && points.some(({ y }) => y < 0.999 * encounter.info.arenaSize.y);
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return {
    kind: found.kind,
    corners,
    heights: points.map(({ y }) => (isFloor ? y : found.kind === "region" ? 0 : WALL_HEIGHT * scene.unit)),
    isFloor,
    bare: [],
    color: tagColor(scene, found.tags),
    low: { x: Math.min(...xs), y: Math.min(...ys) },
    high: { x: Math.max(...xs), y: Math.max(...ys) },
  };
}

const edgeOf = ({ corners }: Piece, i: number): [Point, Point] => [corners[i]!, corners[(i + 1) % corners.length]!];

function markBareEdges(pieces: Piece[], fromSide: boolean): void {
  const key = (piece: Piece, i: number, [from, to]: Point[]) =>
    [piece.kind, piece.color, fromSide ? 0 : piece.heights[i], from!.x, from!.y, to!.x, to!.y].join();
  const solid = pieces.filter(({ corners }) => corners.length > 2);
  const edges = new Set(solid.flatMap((piece) => piece.corners.map((_, i) => key(piece, i, edgeOf(piece, i)))));
  for (const piece of pieces)
    piece.bare = piece.corners.map((_, i) => !edges.has(key(piece, i, edgeOf(piece, i).reverse())));
}

/** Keeps the pieces round the picture, since a level may have millions. */
export class Terrain {
  /** It changes whenever the pieces do. */
  version = 0;
  private kept?: { owner: object; off: bigint; low: Point; high: Point; pieces: Piece[] };
  private shown: Piece[] = [];

  update(scene: Scene, camera: Camera): void {
    const [low, high] = camera.bounds();
    const { kept } = this;
    const holds = kept && kept.low.x <= low.x && kept.low.y <= low.y && kept.high.x >= high.x && kept.high.y >= high.y;
    if (!holds || kept.owner !== scene.looks || kept.off !== scene.fight.terrainOff) this.read(scene, low, high);
    const margin = 2 * scene.unit;
    this.shown = this.kept!.pieces.filter(
      (piece) =>
        piece.high.x >= low.x && piece.low.x <= high.x && piece.high.y >= low.y - margin && piece.low.y <= high.y,
    );
  }

  /** From above: the height of the floor at a point, for shadows and markers to lie on. */
  floorUnder({ x, z }: Vector): number {
    const at = { x, y: z };
    let level = 0;
    for (const piece of this.shown) {
      const { corners, heights, isFloor } = piece;
      if (!isFloor || corners.length < 3 || corners.some((_, i) => turn(...edgeOf(piece, i), at) < 0)) continue;
      const [a, b, c] = corners as [Point, Point, Point];
      const rise = turn(c, a, at) * (heights[1]! - heights[0]!) + turn(a, b, at) * (heights[2]! - heights[0]!);
      level = Math.max(level, heights[0]! + rise / (turn(a, b, c) || 1));
    }
    return level;
  }

  drawFromSide(pen: Pen, camera: Camera, palette: Palette, unit: number): void {
    const lip = Math.max(3, 0.16 * unit * camera.shot.scale);
    for (const [key, pieces] of this.groups()) {
      const { kind, color } = pieces[0]!;
      const stone = color ? shade(color, -0.3) : palette.wall;
      pen.beginPath();
      for (const { corners } of pieces)
        trace(
          pen,
          corners.map((corner) => camera.onPlane(corner)),
        );
      if (kind === "region") fill(pen, fade(color || palette.lamps, 0.22));
      if (kind === "solid") fill(pen, key === "solid" ? masonry(pen, camera, stone, unit) : stone);
      if (kind === "region") continue;
      const edges = pieces.flatMap((piece) =>
        piece.corners.flatMap((_, i) => (piece.bare[i] ? [edgeOf(piece, i)] : [])),
      );
      const line = (wanted: [Point, Point][], style: string, width: number, drop: number) => {
        pen.beginPath();
        const lowered = (point: Point) => ({ x: camera.onPlane(point).x, y: camera.onPlane(point).y + drop });
        for (const [from, to] of wanted) segment(pen, lowered(from), lowered(to));
        stroke(pen, style, width);
      };
      const tops = edges.filter(([from, to]) => to.x < from.x);
      if (kind === "solid") line(edges, shade(stone, 0.16), 2, 0);
      line(tops, shade(stone, -0.45), lip, lip);
      line(tops, color || (kind === "platform" ? "#b98c58" : palette.ground), lip, lip / 2);
    }
  }

  drawFromAbove(pen: Pen, camera: Camera, palette: Palette, unit: number): void {
    for (const piece of this.shown) {
      const { corners, heights, bare, kind, isFloor, low } = piece;
      const tops = corners.map((corner, i) => camera.onPlane(corner, heights[i]));
      if (kind === "region") {
        polygon(pen, tops, fade(piece.color || palette.lamps, 0.22));
        continue;
      }
      const light =
        Math.min(0.3, (0.12 * heights[0]!) / unit) +
        0.03 * (Math.round((low.x + low.y) / (piece.high.x - low.x || 1)) & 1);
      const color = piece.color || (isFloor ? shade(palette.ground, light) : shade(palette.wall, 0.25));
      corners.forEach((corner, i) => {
        const next = (i + 1) % corners.length;
        const face = [tops[i]!, tops[next]!, camera.onPlane(corners[next]!), camera.onPlane(corner)];
        if (bare[i] && turn(face[0]!, face[1]!, face[2]!) > 0)
          polygon(pen, face, gradient(pen, face[0]!, face[3]!, shade(color, -0.4), shade(color, -0.7)));
      });
      polygon(pen, tops, color);
      stroke(pen, corners.length < 3 ? color : fade(INK, isFloor ? 0.25 : 0.12), corners.length < 3 ? 4 : 1);
    }
  }

  private groups(): Map<string, Piece[]> {
    const groups = new Map<string, Piece[]>();
    for (const piece of this.shown) {
      const key = piece.kind + piece.color;
      if (!groups.get(key)?.push(piece)) groups.set(key, [piece]);
    }
    return groups;
  }

  private read(scene: Scene, near: Point, far: Point): void {
    const { fromSide, encounter } = scene.looks;
    const slack = Math.max(far.x - near.x, far.y - near.y) / 3 + 2 * scene.unit;
    const [low, high] = [
      { x: near.x - slack, y: near.y - slack },
      { x: far.x + slack, y: far.y + slack },
    ];
    const limit = (value: number) => Math.max(-16000, Math.min(16000, value));
    const corner = ({ x, y }: Point, depth: number) =>
      fromSide ? { x: limit(x), y: limit(y), z: depth } : { x: limit(x), y: depth, z: limit(y) };
    const off = scene.fight.terrainOff;
    const found = encounter.terrain(corner(low, -16000), corner(high, 16000)).slice(0, MOST_PIECES);
    const pieces = found.filter(({ tags }) => !(tags & off)).map((piece) => pieceFrom(scene, piece));
    markBareEdges(pieces, fromSide);
    // From above, what is lower or farther is drawn first.
    if (!fromSide) pieces.sort((a, b) => Math.max(...a.heights) - Math.max(...b.heights) || b.low.y - a.low.y);
    this.kept = { owner: scene.looks, off, low, high, pieces };
    this.version++;
  }
}

let bricks: { stone: string; pattern: CanvasPattern | null } | undefined;

/** Courses of stone that keep their place in the level. */
export function masonry(pen: Pen, camera: Camera, stone: string, unit: number): CanvasPattern | string {
  const size = 64;
  if (bricks?.stone !== stone) {
    const tile = new OffscreenCanvas(size, size).getContext("2d")!;
    tile.fillStyle = mix(stone, INK, 0.3);
    tile.fillRect(0, 0, size, size);
    [
      [1, 1, 0],
      [33, 1, -0.08],
      [-15, 33, -0.13],
      [17, 33, 0.03],
      [49, 33, -0.13],
    ].forEach(([x = 0, y = 0, light = 0]) => {
      tile.fillStyle = shade(stone, light);
      tile.fillRect(x, y, 30, 30);
    });
    bricks = { stone, pattern: pen.createPattern(tile.canvas, "repeat") };
  }
  const origin = camera.project(0, 0, 0);
  const scale = (1.5 * unit * origin.scale) / size;
  bricks.pattern?.setTransform(new DOMMatrix([scale, 0, 0, scale / 1.6, origin.x, origin.y]));
  return bricks.pattern ?? stone;
}

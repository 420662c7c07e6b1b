// From the fight's space to the picture, and where the camera stands.
import { between, clamp, lerp, type Point, radians, type Vector } from "../geometry.ts";

export type ViewKind = "side" | "flat" | "above" | "perspective";

export interface Shot {
  /** The point in the middle of the picture. */
  target: Vector;
  /** Pixels to a unit there. */
  scale: number;
}

/** A point in the picture, with the pixels to a unit at its depth. */
export interface Spot extends Point {
  scale: number;
}

const PITCHES: Record<ViewKind, number> = { side: 0, flat: 90, above: 54, perspective: 38 };

/** How far off the eye is, in heights of the picture. */
const EYE = 2.1;

export class Camera {
  /** How much a step along Z, and one along Y, rise in the picture. */
  readonly run: number;
  readonly rise: number;
  private readonly nearness: number;

  constructor(
    readonly kind: ViewKind,
    readonly width: number,
    readonly height: number,
    readonly shot: Shot,
  ) {
    this.run = Math.sin(radians(PITCHES[kind]));
    this.rise = kind === "flat" ? 0 : Math.cos(radians(PITCHES[kind]));
    this.nearness = kind === "side" || kind === "flat" ? 0 : shot.scale / (EYE * height);
  }

  project(x: number, y: number, z: number): Spot {
    const { target } = this.shot;
    const up = y - target.y;
    const away = z - target.z;
    const scale = this.shot.scale / Math.max(0.25, 1 + (away * this.rise - up * this.run) * this.nearness);
    return {
      x: this.width / 2 + (x - target.x) * scale,
      y: this.height / 2 - (up * this.rise + away * this.run) * scale,
      scale,
    };
  }

  at({ x, y, z }: Vector): Spot {
    return this.project(x, y, z);
  }

  /** A point on the plane of the view, which from above lies at `level`. */
  onPlane({ x, y }: Point, level = 0): Spot {
    return this.kind === "side" ? this.project(x, y, 0) : this.project(x, level, y);
  }

  /** The corners of a rectangle on the plane of the view that holds all that is in the picture. */
  bounds(): [Point, Point] {
    const { target, scale } = this.shot;
    const [across, up] = [this.width / 2 / scale, this.height / 2 / scale];
    if (this.kind === "side")
      return [
        { x: target.x - across, y: target.y - up },
        { x: target.x + across, y: target.y + up },
      ];
    const away = (rise: number) =>
      (rise * (1 + target.y * this.run * this.nearness) + target.y * this.rise) /
      (this.run - rise * this.rise * this.nearness);
    const widest = across * (1 + (away(up) * this.rise + target.y * this.run) * this.nearness);
    return [
      { x: target.x - widest, y: target.z + away(-up) },
      { x: target.x + widest, y: target.z + away(up) },
    ];
  }
}

export interface Subject {
  kind: ViewKind;
  arena: Vector;
  /** The player's height, which all framing goes by. */
  unit: number;
  player: Vector;
  /** The feet and the heads of those to keep in the picture if there is room. */
  others: Vector[];
  /** How many units the file wants across, or 0. */
  viewWidth: number;
}

/** The share of the picture's height that the health bars and the buttons leave free. */
const FREE = 0.74;
/** How far down the health bars reach, in pixels. */
export const HEADER = 64;
/** The same for the buttons, from below. */
const FOOTER = 64;

/** Keeps a span of `reach` on each side of `center` within `low` and `high`, or centres it if it is too long. */
function keepWithin(center: number, reach: number, low: number, high: number): number {
  return high - low <= 2 * reach ? (low + high) / 2 : clamp(center, low + reach, high - reach);
}

function frameFromSide({ arena, unit, player, others, viewWidth }: Subject, width: number, height: number): Shot {
  const whole = Math.min(width / (arena.x + unit), (height - FOOTER) / (arena.y + unit / 2));
  const usual = viewWidth ? width / viewWidth : Math.min(width / 13, height / 12) / unit;
  const near = others.filter(({ x, y }) => Math.hypot(x - player.x, y - player.y) < 14 * unit);
  const reach = (axis: "x" | "y") => Math.max(unit, ...near.map((other) => Math.abs(other[axis] - player[axis])));
  const fitting = Math.min(width / (reach("x") + 5 * unit), (FREE * height) / (reach("y") + 3 * unit));
  const scale = !viewWidth && whole > 0.55 * usual ? whole : Math.max(whole, clamp(fitting, 0.55 * usual, usual));
  const middle = (axis: "x" | "y") => {
    const values = [player, ...near].map((point) => point[axis]);
    return (Math.min(...values) + Math.max(...values)) / 2;
  };
  const x = keepWithin(middle("x"), width / 2 / scale, -(arena.x + unit) / 2, (arena.x + unit) / 2);
  const y = keepWithin(middle("y") + unit, height / 2 / scale, -FOOTER / scale, arena.y + unit / 2);
  return { target: { x, y, z: 0 }, scale };
}

function frameFlat({ arena, unit, player, viewWidth }: Subject, width: number, height: number): Shot {
  const whole = Math.min(width / (arena.x + unit), (height - HEADER) / (arena.z + unit));
  const scale = viewWidth ? width / viewWidth : Math.max(whole, Math.min(width, height) / (48 * unit));
  const x = keepWithin(player.x, width / 2 / scale, -(arena.x + unit) / 2, (arena.x + unit) / 2);
  const z = keepWithin(player.z, height / 2 / scale, -(arena.z + unit) / 2, (arena.z + unit) / 2 + HEADER / scale);
  return { target: { x, y: 0, z }, scale };
}

function frameFromAbove(subject: Subject, width: number, height: number): Shot {
  const { kind, unit, player, others, viewWidth } = subject;
  const [run, rise] = [Math.sin(radians(PITCHES[kind])), Math.cos(radians(PITCHES[kind]))];
  const points = [player, { ...player, y: player.y + unit }, ...others];
  const across = points.map(({ x }) => x);
  const up = points.map(({ y, z }) => z * run + (y - player.y) * rise);
  const span = (values: number[]) => Math.max(...values) - Math.min(...values);
  const middle = (values: number[]) => Math.min(...values) + span(values) / 2;
  const fitting = Math.min(width / (span(across) + 5 * unit), (FREE * height) / (span(up) + 1.8 * unit));
  const closest = Math.min(width * 1.15, height) / ((kind === "above" ? 11 : 6.5) * unit);
  const scale = viewWidth ? width / viewWidth : clamp(fitting, closest / 3, closest);
  // Whoever else is lost from the picture, the player is not.
  const [slackX, slackZ] = [(0.4 * width) / scale, (0.27 * height) / scale / run];
  const x = clamp(middle(across), player.x - slackX, player.x + slackX);
  const z = clamp((middle(up) + (0.02 * height) / scale) / run, player.z - slackZ, player.z + slackZ);
  return { target: { x, y: player.y, z }, scale };
}

export function frame(subject: Subject, width: number, height: number): Shot {
  const choose = { side: frameFromSide, flat: frameFlat, above: frameFromAbove, perspective: frameFromAbove };
  return choose[subject.kind](subject, width, height);
}

/** Eases toward a shot, and comes to rest on it, so that the scenery need not be drawn again. */
export function follow(from: Shot, to: Shot, seconds: number): Shot {
  const { x, y, z } = from.target;
  const gap = Math.hypot(to.target.x - x, to.target.y - y, to.target.z - z) * to.scale;
  if (gap < 0.5 && Math.abs(to.scale / from.scale - 1) < 0.002) return from;
  return {
    target: between(from.target, to.target, 1 - Math.exp(-6 * seconds)),
    scale: lerp(from.scale, to.scale, 1 - Math.exp(-3 * seconds)),
  };
}

export interface Point {
  x: number;
  y: number;
}

export interface Vector extends Point {
  z: number;
}

export const TURN = 2 * Math.PI;

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

export const easeOut = (share: number): number => 1 - (1 - clamp(share, 0, 1)) ** 3;

export function between(from: Vector, to: Vector, share: number): Vector {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), z: lerp(from.z, to.z, share) };
}

export function moved(from: Vector, way: Vector, times = 1): Vector {
  return { x: from.x + way.x * times, y: from.y + way.y * times, z: from.z + way.z * times };
}

/** A number from 0 to 1 that looks random and is the same each time, so that a tick always gets the same picture. */
export function noise(a: number, b = 0): number {
  let hash = Math.imul(a | 0, 0x9e3779b1) ^ Math.imul((b | 0) + 1, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 13), 0x297a2d39);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Positive if `c` is to the left of the way from `a` to `b`. */
export function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

export function convexHull(points: Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const half = (list: Point[]) => {
    const kept: Point[] = [];
    for (const point of list) {
      while (kept.length > 1 && turn(kept.at(-2)!, kept.at(-1)!, point) <= 0) kept.pop();
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  return [...half(sorted), ...half(sorted.toReversed())];
}

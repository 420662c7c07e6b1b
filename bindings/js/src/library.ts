// What the library answers without an encounter.
import { readVec3, SHAPE, VEC3, writeShape, writeVec3 } from "./generated/structs.js";
import type { Shape, Vec3 } from "./generated/types.js";
import { checked, native, readString, readText, slot } from "./memory.js";

/** Such as "1.0.0". */
export function version(): string {
  const number = native.bf_version();
  return [Math.floor(number / 10000), Math.floor(number / 100) % 100, number % 100].join(".");
}

/** The file format, as a JSON Schema. */
export function schema(): Record<string, unknown> {
  return JSON.parse(readString(native.bf_schema)) as Record<string, unknown>;
}

/** The YAML of each bundled kit, by a name such as "std/duel". */
export function kits(): Map<string, string> {
  const texts = new Map<string, string>();
  for (let name; (name = native.bf_kit_name(texts.size));)
    texts.set(readText(name), readText(native.bf_kit_text(name)));
  return texts;
}

/** Whether the shape, over its whole travel, touches a sphere. It is the test that the fight itself uses. */
export function shapeTouches(shape: Shape, point: Vec3, radius = 0): boolean {
  return checked(native.bf_shape_touches(writeShape(slot, shape), writeVec3(slot + SHAPE.SIZE, point), radius)) > 0;
}

/** The corners of the box around a shape and its whole travel. */
export function shapeBounds(shape: Shape): { low: Vec3; high: Vec3 } {
  const [low, high] = [slot + SHAPE.SIZE, slot + SHAPE.SIZE + VEC3.SIZE];
  checked(native.bf_shape_bounds(writeShape(slot, shape), low, high));
  return { low: readVec3(low), high: readVec3(high) };
}

// An event's part of the shapes or values of its step.
import { EVENT, EVENTS, readNamedValue, readShape, SHAPE, VALUE } from "./generated/structs.js";
import type { Shape } from "./generated/types.js";
import { heap, readArray, type Words } from "./memory.js";

function readPart<Item>(event: number, pointerAt: number, size: number, read: (at: number) => Item): Item[] {
  const first = heap.getUint32(pointerAt, true) + heap.getInt32(event + EVENT.first, true) * size;
  return readArray(first, heap.getInt32(event + EVENT.count, true), size, read);
}

export function readShapes(event: number, list: number): Shape[] {
  return readPart(event, list + EVENTS.shapes, SHAPE.SIZE, readShape);
}

export function readValues(event: number, list: number, words: Words): Record<string, number> {
  const values = readPart(event, list + EVENTS.values, VALUE.SIZE, (at) => readNamedValue(at, words));
  return Object.fromEntries(values.map(({ name, value }) => [name, value]));
}

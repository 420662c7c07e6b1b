// A number in a file that can be dragged.
import type { Path, Place } from "./api.ts";

export interface Knob {
  /** Such as "Crushing Blow: startup". */
  name: string;
  /** In ticks, or in the arena's units. */
  value: number;
  step: number;
  least: number;
  path: Path;
  /** Where it is written, which may be in a kit. */
  place: Place | null;
  /** As it is written. */
  text: string;
  /** It is a range or an expression, which can only be edited as text. */
  locked: boolean;
  isDuration: boolean;
}

const SECONDS: [RegExp, number][] = [
  [/^(ms|millisecond)s?$/i, 1 / 1000],
  [/^(s|secs?|seconds?)$/i, 1],
  [/^(f|frames?)$/i, 1 / 60],
  [/^(mins?|minutes?)$/i, 60],
];

/** Reads a plain number, or with `tickRate` a duration as ticks. null for anything else. */
export function parseAmount(text: string, tickRate?: number): number | null {
  const [, digits, unit = ""] = /^([-+]?(?:\d+\.?\d*|\.\d+))\s*([a-z]+)?$/i.exec(text) ?? [];
  if (digits === undefined) return null;
  if (!tickRate) return unit ? null : Number(digits);
  if (/^(ticks?)?$/i.test(unit)) return Math.round(Number(digits));
  const seconds = SECONDS.find(([names]) => names.test(unit))?.[1];
  return seconds ? Math.round(Number(digits) * seconds * tickRate) : null;
}

/** The nearest value that is a whole number of steps from the knob's own. */
export function snap(knob: Knob, value: number): number {
  const stepped = knob.value + Math.round((value - knob.value) / knob.step) * knob.step;
  return Number(Math.max(knob.least, stepped).toFixed(4));
}

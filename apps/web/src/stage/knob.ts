// A number in a file that can be dragged, and the edit that gives it another value.
import type { Edit, Path, Place } from "./api.ts";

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
  /** What follows the number, and how much of `value` one of that is. null for an expression, which is not dragged. */
  unit: { suffix: string; size: number } | null;
  isDuration: boolean;
}

const SECONDS: [RegExp, number][] = [
  [/^(ms|millisecond)s?$/i, 1 / 1000],
  [/^(s|secs?|seconds?)$/i, 1],
  [/^(f|frames?)$/i, 1 / 60],
  [/^(mins?|minutes?)$/i, 60],
];

/** Reads a plain number, or with `tickRate` a duration. null for anything else, such as a range or an expression. */
export function parseAmount(text: string, tickRate?: number): Pick<Knob, "value" | "unit"> | null {
  const [, digits, suffix = ""] = /^([-+]?(?:\d+\.?\d*|\.\d+))(\s*[a-z]+)?$/i.exec(text) ?? [];
  if (digits === undefined || (suffix && !tickRate)) return null;
  if (!tickRate) return { value: Number(digits), unit: { suffix, size: 1 } };
  const seconds = SECONDS.find(([names]) => names.test(suffix.trim()))?.[1];
  if (!seconds && !/^(ticks?)?$/i.test(suffix.trim())) return null;
  const size = seconds ? seconds * tickRate : 1;
  return { value: Math.round(Number(digits) * size), unit: { suffix, size } };
}

/** The nearest value that is a whole number of steps from the knob's own. */
export function snap(knob: Knob, value: number): number {
  const stepped = knob.value + Math.round((value - knob.value) / knob.step) * knob.step;
  return Number(Math.max(knob.least, stepped).toFixed(4));
}

/** Writes a value in the knob's own unit. A duration gets the fewest decimals that give that very tick. */
function writeAmount(knob: Knob, value: number): string {
  const { suffix, size } = knob.unit ?? { suffix: "", size: 1 };
  if (!knob.isDuration) return String(value);
  const candidates = [0, 1, 2, 3, 4, 5, 6].map((decimals) => Number((value / size).toFixed(decimals)));
  return `${candidates.find((amount) => Math.abs(amount * size - value) < 0.45)}${suffix}`;
}

export function editFor(knob: Knob, value: number): Edit {
  return { path: knob.path, value: writeAmount(knob, value) };
}

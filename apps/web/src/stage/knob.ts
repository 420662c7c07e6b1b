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

/** The nearest value that is a whole number of steps from the knob's own. */
export function snap(knob: Knob, value: number): number {
  const stepped = knob.value + Math.round((value - knob.value) / knob.step) * knob.step;
  return Number(Math.max(knob.least, stepped).toFixed(4));
}

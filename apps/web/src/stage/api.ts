// What the page around a stage sees of it.
import type { Place, Problem, Project } from "../work/project.ts";

export type { Place, Problem, Project };

export interface Outcome {
  ok: boolean;
  problems: Problem[];
}

export type Path = (string | number)[];

/** A number that was dragged. */
export interface Edit {
  path: Path;
  /** A number, which for a duration is in ticks. */
  value: string;
}

export interface SafePlaces {
  columns: number;
  rows: number;
  /** As a proof's safe places are given. */
  cells: Uint8Array;
  label: string;
  /** A snapshot of the proof's scene, to show under the cells. */
  snapshot?: Uint8Array;
}

export type Pilot = "person" | "perfect" | "human";

export interface ReplayOptions {
  tick?: number;
  label?: string;
  paused?: boolean;
}

export interface StageEvents {
  /** The steps that are running, the bosses' first. */
  lines: (running: Place[]) => void;
  /** The user asks to see a line. */
  reveal: (place: Place) => void;
  /** One drag or key press, to be undone as one. */
  edit: (edits: Edit[]) => void;
  result: (result: "victory" | "defeat", pilot: Pilot) => void;
  /** The user takes up the offer of `meta.next`. */
  next: (file: string) => void;
}

// What the page around a stage sees of it.
import type { Path, Setting } from "../language/setting.ts";
import type { Place, Project } from "../work/project.ts";

export type { Path, Place, Project };

export type Outcome = { ok: true } | { ok: false; reason: string };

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
  /** One drag or key press, to be undone as one. A duration is in ticks. */
  edit: (edits: Setting[]) => void;
  result: (result: "victory" | "defeat", pilot: Pilot) => void;
  /** The user takes up the offer of `meta.next`. */
  next: (file: string) => void;
}

// What passes between the page and the worker that steps and draws the fight. The page gets a picture and lists of
// bounded length, so no file can make it slow.
import type { Pilot, Place, Project } from "./api.ts";
import type { Point } from "./geometry.ts";
import type { Knob } from "./knob.ts";

/** Files, or a packed encounter. */
export type Source = Project | Uint8Array;

export type Command = { stick: Point } | { action: string; down: boolean };

export interface Display {
  /** In CSS pixels, as are all points in a frame. */
  width: number;
  height: number;
  pixelRatio: number;
  /** No shake, flashes, weather or scrolling backdrops. */
  calm: boolean;
  hitboxes: boolean;
}

export interface FrameRequest {
  display: Display;
  /** A tick to go to first. */
  seek: number | null;
  /** How many to step, or in a pause to go back if it is below 0. */
  ticks: number;
  /** Each goes before the step with that index, or else waits for the next request's first. */
  commands: (Command & { step: number })[];
  /** How far between the last tick and this one to draw, from 0 to 1. */
  blend: number;
  /** Seconds since the last frame, for the camera. */
  elapsed: number;
  paused: boolean;
  /** Whether to fill in what only the timeline and the editor need. */
  bench: boolean;
  /** A handle that is being dragged, and by how much each of its numbers has changed. */
  drag: { key: string; changes: number[] } | null;
}

export interface Gauge {
  name: string;
  value: number;
  max: number;
}

export interface Badge {
  text: string;
  color: string;
}

export interface Vitals {
  id: number;
  name: string;
  color: string;
  health: Gauge;
  meters: Gauge[];
  statuses: Badge[];
}

export interface BossVitals extends Vitals {
  phase: string;
  attack: { name: string; stage: string; progress: number } | null;
}

export interface ActionButton {
  id: string;
  name: string;
  /** One character. */
  key: string;
  held: boolean;
  /** In seconds. */
  cooldown: number;
  /** Its power-up is not there. */
  missing: boolean;
}

export interface Ending {
  won: boolean;
  title: string;
  lines: string[];
  next: { file: string; text: string } | null;
}

/** Texts may hold `{ACTION}`, which stands for that action's key or button. */
export interface Hud {
  title: string;
  hint: string;
  /** The title of the part of the level that the player is in. */
  section: string;
  /** The player runs and jumps, so up and down mean nothing. */
  sideways: boolean;
  bosses: BossVitals[];
  player: Vitals | null;
  allies: Vitals[];
  actions: ActionButton[];
  caption: string;
  advice: string;
  /** How the player's last defence was graded. */
  verdict: string;
  fault: string;
  ending: Ending | null;
}

export type SpanKind = "startup" | "active" | "recovery" | "move" | "guard" | "staggered" | "signal" | "input";

/** Covers the ticks from `from` up to, but not including, `to`. */
export interface Span {
  kind: SpanKind;
  text: string;
  from: number;
  to: number;
  place: Place | null;
}

export interface Lane {
  name: string;
  spans: Span[];
  /** The latest attack as its frame data has it, whether or not it got that far. */
  plan: Span[];
}

export interface LogLine {
  id: number;
  tick: number;
  text: string;
  /** A sign to put on the track, or "". */
  mark: string;
  place: Place | null;
}

/** A point that can be dragged. `axis` is how far it moves when its number rises by 1. */
export interface Handle {
  key: string;
  at: Point;
  knobs: { knob: Knob; axis: Point }[];
}

/** The end of a stage, or the start of a signal, on the track. */
export interface Edge {
  key: string;
  lane: number;
  tick: number;
  /** -1 if the edge moves left as the number rises. */
  direction: 1 | -1;
  knob: Knob;
}

export interface Bench {
  lanes: Lane[];
  log: LogLine[];
  lines: Place[];
  watches: { expression: string; value: string; failed: boolean }[];
  handles: Handle[];
  edges: Edge[];
  phases: string[];
  moves: { id: string; name: string }[];
}

export interface Settings {
  pilot: Pilot;
  seed: number;
  phase: number;
  /** The move that the boss repeats, or "". */
  loop: string;
  watches: string[];
}

export const FIRST_SETTINGS: Settings = { pilot: "person", seed: 1, phase: 1, loop: "", watches: [] };

export interface Progress {
  tick: number;
  /** The ticks that can be gone to. */
  first: number;
  last: number;
  tickRate: number;
  result: "running" | "victory" | "defeat";
  /** There is nothing more to play. */
  done: boolean;
  /** It is still on its way to the tick that was asked for. */
  seeking: boolean;
  hash: string;
}

export type Tone =
  | "swing"
  | "shot"
  | "hit"
  | "hurt"
  | "perfect"
  | "standard"
  | "blocked"
  | "dodged"
  | "ignored"
  | "heal"
  | "phase"
  | "victory"
  | "defeat"
  /** A signal, by the number of its shape. */
  | number;

export interface Frame {
  progress: Progress;
  hud: Hud;
  bench: Bench | null;
  tones: Tone[];
}

/** How many ticks on each side of the playhead the lanes cover. */
export const TRACK_REACH = 600;

// What the command takes and gives. Its reports keep the keys of its JSON, which docs/json.md lists.
import type { SimulateOptions } from "../analysis.js";
import type { AnswerKind, BotKind, Problem, Severity, Situation, Standing, Verdict } from "../generated/types.js";
import type { Content } from "../memory.js";

/** A file, and all that it includes. Paths have forward slashes. */
export interface Project {
  main: string;
  files: Readonly<Record<string, Content>>;
  /** The folder that includes cannot leave. The default is that of `main`. */
  root?: string;
  /** Each is PATH=VALUE. */
  overrides?: readonly string[];
}

/** A job has stages, such as "fighting" or "trying fixes", and `share` goes from 0 to 1 in each. */
export interface Progress {
  label: string;
  share: number;
}

export interface Watching {
  onProgress?: (progress: Progress) => void;
}

export interface CommandResult {
  /** 0 done; 1 a finding or `unfair`; 2 bad usage or a file that does not load; 3 `undecided`. */
  status: number;
  stdout: string;
  stderr: string;
  /** The files that it has made or overwritten, by path. */
  written: Record<string, Uint8Array<ArrayBuffer>>;
}

export interface Finding {
  severity: Severity;
  problem: Problem;
  file: string;
  line: number;
  column: number;
  message: string;
}

export interface Findings {
  errors: number;
  warnings: number;
  diagnostics: Finding[];
}

export interface ProveOptions {
  /** In ticks. The default is 250 ms. */
  reaction?: number;
  /** In seconds. The default is a fixed amount of work, so that every machine comes to the same verdict. */
  budget?: number;
  seed?: number | bigint;
}

export interface ProvedAnswer {
  kind: AnswerKind;
  action: string | null;
  text: string;
  from: number;
  to: number;
  width: number;
  reactable: boolean;
}

export interface ProvedSituation {
  actor: string | null;
  move: string | null;
  after: string | null;
  phase: number;
  standing: Standing;
  hits_at: number | null;
  variants: number;
  margin: {
    answer: number;
    window_ms: number;
    spare_ms: number;
    clearance?: number;
    at_ms?: number;
    position?: [number, number, number];
  } | null;
  answers: ProvedAnswer[];
}

export interface Fix {
  /** With these overrides, the verdict is `fair`. */
  set: string[];
  text: string;
  file: string | null;
  line: number;
}

export interface ProveReport extends Findings {
  verdict: Verdict;
  summary: string;
  /** A replay that shows the verdict. */
  witness: Uint8Array<ArrayBuffer> | null;
  /** An override of a flag that only the game sets, if the verdict is for that. */
  given: string | null;
  /** The smallest change comes first. */
  fixes: Fix[];
  damage: { allowed: number; survivable: boolean | null; least: number | null; is_proved_least: boolean };
  assumptions: { path: string; value: number | boolean }[];
  done: boolean;
  grid: string;
  reaction: number;
  depth: number;
  states: number;
  steps: number;
  fights: number;
  hitless_fights: number;
  rolls: { line: number; ways: number; enumerated: boolean }[];
  situations: ProvedSituation[];
}

export type SimOptions = Partial<SimulateOptions>;

export interface SimReport extends Findings {
  bot: BotKind;
  skill: number | null;
  players: number | null;
  tick_rate: number;
  fights: number;
  victories: number;
  defeats: number;
  timeouts: number;
  win_rate: number;
  win_rate_low: number;
  win_rate_high: number;
  mean_length: number;
  mean_victory: number | null;
  shortest_victory: number | null;
  longest_victory: number | null;
  mean_hits: number | null;
  fewest_hits: number | null;
  most_hits: number | null;
  invulnerable: number;
  pickup_wait: number | null;
  stunned: number;
  broken_promises: number;
  faults: number;
  /** By attack. */
  deaths: Record<string, number>;
  hits_taken: Record<string, number>;
  deflects: { outcome: string; early: number; count: number }[];
  /** A row's seed is that of a fight to look at. */
  tally: { figure: string; name: string; detail: string; index: number; value: number; seed: number }[];
  /** Only if the bots mostly lose. */
  likely_cause?: "bot" | "fight" | "unknown";
  likely_cause_text?: string;
}

export interface ImportOptions {
  level?: string;
  layers?: readonly string[];
  /** Each is NAME=KIND. */
  kinds?: readonly string[];
  view?: "side" | "top";
  scale?: number;
  facing?: "right" | "left" | "up" | "down";
}

export interface Imported {
  yaml: string;
  /** Warnings about what was left out, as the command prints them. */
  messages: string;
}

export interface SafePlaces {
  situation: Situation;
  columns: number;
  rows: number;
  /** As `Proof.escapesAt` gives them. */
  cells: Uint8Array<ArrayBuffer>;
  /** The fight at that moment. It restores into a fight of the encounter's `standAlone()`. */
  snapshot: Uint8Array<ArrayBuffer>;
}

export interface PlacesQuestion extends Pick<ProvedSituation, "actor" | "move" | "after"> {
  /** After the move's first visible cue. */
  tick: number;
  columns: number;
  rows: number;
}

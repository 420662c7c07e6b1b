import { findings } from "./diagnostics.js";
import type { Encounter } from "./encounter.js";
import { CHECK_OPTIONS, readTallyInfo, readTallyRow, SIMULATE_OPTIONS, TALLY_ROW } from "./generated/structs.js";
import { BOT_KIND_WORDS, type BotKind, type Diagnostic, type TallyInfo, type TallyRow } from "./generated/types.js";
import { checked, heap, native, numberOf, outOfMemory, readList, seedOf, setWhole, slot } from "./memory.js";
import { whole, withPool } from "./memory.js";

/**
 * Finds broken promises and likely mistakes without running the fights, and checks that they agree on their signals.
 * A wind-up of fewer than `reaction` ticks gets a warning; the default is a quarter of a second.
 */
export function check(encounters: Encounter | Encounter[], options: { reaction?: number } = {}): Diagnostic[] {
  const pointers = [encounters].flat().map((each) => each.pointer);
  native.bf_check_defaults(slot);
  setWhole(slot + CHECK_OPTIONS.reaction, options.reaction);
  return withPool((pool) => findings((list) => native.bf_check(pool.pointers(pointers), pointers.length, slot, list)));
}

export interface SimulateOptions {
  fights: number;
  /** Of the first fight; the others count up from it. The default is 1. */
  seed?: number | bigint;
  bot?: BotKind;
  skill?: number;
  /** How many bots. The default is the file's `party`. */
  players?: number;
  phase?: number;
  difficulty?: number;
  /** A fight that lasts this long is a timeout. The default is ten minutes. */
  ticks?: number;
}

export interface Simulation {
  summary: TallyInfo;
  rows: TallyRow[];
  /** Where the figures break the file's `expect`, and any broken promises, faults and stun locks. */
  findings: Diagnostic[];
}

/** Lets bots play many fights on this thread, and counts what happens. */
export function simulate(encounter: Encounter, options: SimulateOptions): Simulation {
  native.bf_simulate_defaults(slot);
  setWhole(slot + SIMULATE_OPTIONS.bot, options.bot && numberOf(BOT_KIND_WORDS, options.bot));
  if (options.skill !== undefined) heap.setFloat32(slot + SIMULATE_OPTIONS.skill, options.skill, true);
  for (const key of ["players", "phase", "difficulty", "ticks"] as const) {
    setWhole(slot + SIMULATE_OPTIONS[key], options[key]);
  }
  const tally = native.bf_tally_create(0) || outOfMemory();
  try {
    const seed = seedOf(options.seed ?? 1);
    findings((list) => native.bf_simulate(encounter.pointer, slot, seed, whole(options.fights), tally, list));
    checked(native.bf_tally_get(tally, slot));
    return {
      summary: readTallyInfo(slot),
      rows: readList(TALLY_ROW.SIZE, (items, room) => native.bf_tally_rows(tally, items, room), readTallyRow),
      findings: findings((list) => native.bf_tally_check(tally, encounter.pointer, list)),
    };
  } finally {
    native.bf_tally_free(tally);
  }
}

import type { Encounter } from "./encounter.js";
import { BossfightError } from "./errors.js";
import type { Fight } from "./fight.js";
import { BOT_OPTIONS } from "./generated/structs.js";
import { type ActorId, BOT_KIND_WORDS, type BotKind } from "./generated/types.js";
import { checked, commanded, heap, native, numberOf, seedOf, setSeed, setWhole, slot } from "./memory.js";
import { Resource } from "./resource.js";

export interface BotOptions {
  /** The default is "human", which sees late and presses with jitter. */
  kind?: BotKind;
  /** Of a human, from 0 to 1. The default is 0.5. */
  skill?: number;
  seed?: number | bigint;
}

/** Plays one player of any encounter, through its own actions and stick. */
export class Bot extends Resource {
  constructor(encounter: Encounter, options: BotOptions = {}) {
    const { kind, skill, seed } = options;
    if (skill !== undefined && !(skill >= 0 && skill <= 1)) {
      throw new BossfightError("value", `a skill is from 0 to 1, not ${skill}`);
    }
    native.bf_bot_defaults(slot);
    setWhole(slot + BOT_OPTIONS.kind, kind && numberOf(BOT_KIND_WORDS, kind));
    setSeed(slot + BOT_OPTIONS.seed, seed);
    if (skill !== undefined) heap.setFloat32(slot + BOT_OPTIONS.skill, skill, true);
    super(native.bf_bot_create(encounter.pointer, slot), native.bf_bot_free, encounter);
  }

  /** Gives the player's commands for the next step. Call it once before each. */
  play(fight: Fight, who: ActorId): void {
    commanded(native.bf_bot_play(this.pointer, fight.pointer, who));
  }

  /** Forgets the fight so far, for a new one or after a rewind. */
  reset(seed: number | bigint = 1): void {
    checked(native.bf_bot_reset(this.pointer, seedOf(seed)));
  }
}

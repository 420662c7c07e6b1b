import { loaded } from "./diagnostics.js";
import { Encounter } from "./encounter.js";
import { BossfightError } from "./errors.js";
import { FightView } from "./fight-view.js";
import type { Fight } from "./fight.js";
import { readReplayInfo } from "./generated/structs.js";
import { type ActorId, ERROR_WORDS, type ReplayInfo } from "./generated/types.js";
import { bytesOf, checked, native, readBytes, readOptionalText, slot, whole, withPool, withText } from "./memory.js";
import { Resource } from "./resource.js";

/** Records a fight's commands, steps, reloads and resets. Going back to an earlier tick drops what came after it. */
export class Recorder extends Resource {
  /** Without a `capacity` in bytes, it starts at 16 MB and grows. */
  constructor(fight: Fight, capacity = 0) {
    const pointer = native.bf_recorder_create(fight.pointer, whole(capacity)) || fight.explainRefusal();
    if (!pointer) {
      throw new BossfightError("memory", "cannot record: there is no room, or the fight is being recorded already");
    }
    super(pointer, native.bf_recorder_free);
  }

  /** Goes on with another fight, after a change that `Fight.reload` refuses. */
  follow(fight: Fight): void {
    checked(native.bf_recorder_follow(this.pointer, fight.pointer));
  }

  /** Keeps a name for an actor, for whoever watches the replay. */
  setLabel(who: ActorId, label: string): void {
    withText(label, (at) => checked(native.bf_recorder_set_label(this.pointer, who, at)));
  }

  /** True once recording has stopped for lack of room. What came before can still be saved. */
  get isFull(): boolean {
    return native.bf_recorder_status(this.pointer) !== 0;
  }

  save(): Uint8Array<ArrayBuffer> {
    return readBytes((bytes, room) => native.bf_recorder_save(this.pointer, bytes, room));
  }
}

/** A fight that belongs to a replay or a proof. */
export class BorrowedFight extends FightView {
  #encounter: Encounter | undefined;

  /** @internal */
  constructor(pointer: number, lender: Resource) {
    super(pointer, undefined, lender);
  }

  get encounter(): Encounter {
    const pointer = native.bf_fight_encounter(this.pointer);
    if (this.#encounter?.pointer !== pointer) this.#encounter = new Encounter({ pointer, warnings: [] }, this);
    return this.#encounter;
  }
}

/** A recorded fight, with its encounter. */
export class Replay extends Resource {
  /** The fight that it drives. A recorded reload changes that fight's `encounter`. */
  readonly fight: FightView;

  /** Checks all the bytes, and throws a LoadError if any was altered. `name` stands for the file in that error. */
  constructor(content: ArrayBuffer | ArrayBufferView, name = "replay") {
    const bytes = bytesOf(content);
    const made = withPool((pool) => {
      const [at, text] = [pool.bytes(bytes), pool.text(name)];
      return loaded((list) => native.bf_replay_load(at, bytes.length, text, 0, list));
    });
    super(made.pointer, native.bf_replay_free);
    this.fight = new BorrowedFight(native.bf_replay_fight(this.pointer), this);
  }

  /** Whether the bytes start as a replay does, damaged or not. */
  static detect(content: ArrayBuffer | ArrayBufferView): boolean {
    const start = bytesOf(content).subarray(0, 64);
    return withPool((pool) => native.bf_replay_detect(pool.bytes(start), start.length)) !== 0;
  }

  /** Plays the next tick. Returns false when there are no more. */
  step(): boolean {
    const error = native.bf_replay_step(this.pointer);
    return ERROR_WORDS[Math.abs(error)] !== "end" && checked(error) === 0;
  }

  /** Goes to where this many steps have been played. */
  seek(position: number): void {
    checked(native.bf_replay_seek(this.pointer, whole(position)));
  }

  info(): ReplayInfo {
    checked(native.bf_replay_get(this.pointer, slot));
    return readReplayInfo(slot);
  }

  label(who: ActorId): string | undefined {
    return readOptionalText(native.bf_replay_label(this.pointer, who));
  }
}

import { loaded } from "./diagnostics.js";
import type { Encounter } from "./encounter.js";
import { Fight } from "./fight.js";
import * as S from "./generated/structs.js";
import type * as T from "./generated/types.js";
import { PROOF_SCOPE_WORDS } from "./generated/types.js";
import { checked, type Filler, heap, heapBytes, native, numberOf, readBytes, readList, setSeed } from "./memory.js";
import { setWhole, slot, whole, withPool } from "./memory.js";
import { BorrowedFight } from "./replay.js";
import { Resource } from "./resource.js";

export interface ProofOptions {
  /** The player uses only what was visible this many ticks ago. The default is 250 ms. */
  reaction?: number;
  seed?: number | bigint;
  /** How many to sample, if the rolls cannot all be covered. */
  fights?: number;
  /** The most that the search's tables may take. The default is 192. */
  megabytes?: number;
  /** A win counts if the player is never more than this far below its first HP. */
  allowedDamage?: number;
  scope?: T.ProofScope;
}

/** A search for a way to win with one player and no hit. It is worked on in slices, and can be read at any time. */
export class Proof extends Resource {
  readonly #encounter: Encounter;

  constructor(encounter: Encounter, options: ProofOptions = {}) {
    // A proof's names are those of the encounter as it plays alone.
    const alone = encounter.standAlone();
    try {
      native.bf_proof_defaults(slot);
      for (const key of ["reaction", "fights", "megabytes"] as const)
        setWhole(slot + S.PROOF_OPTIONS[key], options[key]);
      setSeed(slot + S.PROOF_OPTIONS.seed, options.seed);
      setWhole(slot + S.PROOF_OPTIONS.scope, options.scope && numberOf(PROOF_SCOPE_WORDS, options.scope));
      heap.setFloat64(slot + S.PROOF_OPTIONS.allowedDamage, options.allowedDamage ?? 0, true);
      super(loaded((list) => native.bf_proof_create(alone.pointer, slot, list)).pointer, native.bf_proof_free, alone);
    } finally {
      alone.free();
    }
    this.#encounter = alone;
  }

  /** Simulates about this many more ticks; 20,000 take some hundredths of a second. Returns false once it is done. */
  work(steps = 20000): boolean {
    return checked(native.bf_proof_work(this.pointer, whole(steps))) > 0;
  }

  info(): T.ProofInfo {
    checked(native.bf_proof_get(this.pointer, slot));
    return S.readProofInfo(slot, this.#encounter);
  }

  /** The moves that have been measured: alone first, then after another. The methods below take an index into this. */
  situations(): T.Situation[] {
    const fill: Filler = (items, room) => native.bf_proof_situations(this.pointer, items, room);
    return readList(S.SITUATION.SIZE, fill, (at) => S.readSituation(at, this.#encounter));
  }

  answers(situation: number): T.Answer[] {
    const fill: Filler = (items, room) => native.bf_proof_answers(this.pointer, whole(situation), items, room);
    return readList(S.ANSWER.SIZE, fill, (at) => S.readAnswer(at, this.#encounter));
  }

  /** The tightest moment of a situation; undefined if it has no answer, or needs none. */
  margin(situation: number): T.Margin | undefined {
    return native.bf_proof_margin(this.pointer, whole(situation), slot) ? undefined : S.readMargin(slot);
  }

  /**
   * Maps what a player must do in each cell of the arena, `tick` ticks after the first visible cue. A cell is an index
   * into ESCAPE_WORDS. Rows run from -Z to +Z, or upward from the side, and each from -X to +X.
   */
  escapesAt(situation: number, tick: number, columns: number, rows: number): Uint8Array<ArrayBuffer> {
    return withPool((pool) => {
      const count = Math.abs(whole(columns) * whole(rows));
      const cells = pool.zeros(count);
      checked(native.bf_proof_escapes_at(this.pointer, whole(situation), whole(tick), columns, rows, cells));
      return heapBytes.slice(cells, cells + count);
    });
  }

  /** A new fight that shows the situation then, to a player who is not hit; undefined if it is over by that tick. */
  scene(situation: number, tick: number): Fight | undefined {
    const pointer = native.bf_proof_scene(this.pointer, whole(situation), whole(tick));
    return pointer ? new Fight(new BorrowedFight(pointer, this)) : undefined;
  }

  rolls(): T.ProofRoll[] {
    return readList(S.PROOF_ROLL.SIZE, (at, room) => native.bf_proof_rolls(this.pointer, at, room), S.readProofRoll);
  }

  /** The variables that only the game can set. The verdict holds while they keep these values. */
  assumptions(): T.Assumption[] {
    const fill: Filler = (items, room) => native.bf_proof_assumptions(this.pointer, items, room);
    return readList(S.ASSUMPTION.SIZE, fill, (at) => S.readAssumption(at, this.#encounter));
  }

  /** An error here should fail a build, whatever the verdict. */
  findings(): T.Diagnostic[] {
    const fill: Filler = (items, room) => native.bf_proof_findings(this.pointer, items, room);
    return readList(S.DIAGNOSTIC.SIZE, fill, S.readDiagnostic);
  }

  /** A replay that shows the verdict, if there is one. */
  witness(): Uint8Array<ArrayBuffer> | undefined {
    const bytes = readBytes((at, room) => native.bf_proof_witness(this.pointer, at, room));
    return bytes.length > 0 ? bytes : undefined;
  }
}

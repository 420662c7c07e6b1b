import { loaded } from "./diagnostics.js";
import { BossfightError } from "./errors.js";
import * as S from "./generated/structs.js";
import type { AttackInfo, Diagnostic, EncounterInfo, SourceLocation, TerrainPiece } from "./generated/types.js";
import { type Files, withFiles } from "./includes.js";
import * as memory from "./memory.js";
import { checked, type Content, heap, native, readList, slot, whole, withPool, withText } from "./memory.js";
import { Resource } from "./resource.js";

export interface LoadOptions {
  /** The file's path, for diagnostics and for its includes. */
  name?: string;
  /** What it may include, besides the bundled kits. */
  files?: Files;
  /** The folder that includes cannot leave. The default is the file's own. */
  root?: string;
  /** Each is PATH=VALUE, such as "attacks.slam.startup=30". */
  overrides?: readonly string[];
  /** For a reload: the encounter that the fight runs now. */
  previous?: Encounter;
}

/** A part of a file. Every value is text, as it was written. */
export type Tree = string | Tree[] | { [key: string]: Tree | undefined };

const WHOLE_ARENA = 16000;

function writeOptions(pool: memory.Pool, options: LoadOptions): number {
  const { overrides = [], previous, root } = options;
  const at = pool.zeros(S.LOAD_OPTIONS.SIZE);
  const set = (offset: number, value: number): void => heap.setUint32(at + offset, value, true);
  native.bf_load_defaults(at);
  set(S.LOAD_OPTIONS.overrideCount, overrides.length);
  set(S.LOAD_OPTIONS.overrides, pool.pointers(overrides.map((each) => pool.text(each))));
  set(S.LOAD_OPTIONS.reader + S.READER.read, native.bf_js_reader());
  set(S.LOAD_OPTIONS.previous, previous?.pointer ?? 0);
  set(S.LOAD_OPTIONS.root, root === undefined ? 0 : pool.text(root));
  return at;
}

/** A compiled file. It never changes. */
export class Encounter extends Resource {
  readonly info: Readonly<EncounterInfo>;
  readonly warnings: readonly Diagnostic[];
  readonly #texts: string[] = [];
  readonly #names = new Map<string, number>();

  /** @internal */
  constructor(made: { pointer: number; warnings: Diagnostic[] }, lender?: Resource) {
    super(made.pointer, lender ? undefined : native.bf_encounter_free, lender);
    this.warnings = made.warnings;
    checked(native.bf_encounter_get(this.pointer, slot));
    this.info = S.readEncounterInfo(slot, this);
  }

  /** Compiles YAML or packed bytes. It throws a LoadError if the file is wrong. */
  static load(content: Content, options: LoadOptions = {}): Encounter {
    const bytes = memory.bytesOf(content);
    return withPool((pool) => {
      const [at, given] = [pool.bytes(bytes), writeOptions(pool, options)];
      const name = options.name === undefined ? 0 : pool.text(options.name);
      const load = (list: number): number => native.bf_encounter_load_memory(at, bytes.length, name, given, list);
      return new Encounter(withFiles(options.files ?? {}, () => loaded(load)));
    });
  }

  /** The encounter as it plays with no game around it, for bots and analysis: nothing is the host's. */
  standAlone(): Encounter {
    return new Encounter(loaded((list) => native.bf_encounter_stand_alone(this.pointer, list)));
  }

  /** The file with its includes, kits and overrides resolved, as bytes that `load` reads. */
  pack(): Uint8Array<ArrayBuffer> {
    return memory.readBytes((bytes, room) => native.bf_encounter_pack(this.pointer, bytes, room));
  }

  /** The word for a number, such as a projectile's kind; "" for 0. */
  text(name: number): string {
    return (this.#texts[name] ??= memory.readText(native.bf_encounter_text(this.pointer, name)));
  }

  /** The number for a word, or 0 if the encounter lacks it. */
  name(text: string): number {
    return this.#names.get(text) ?? this.#learn(text);
  }

  #learn(text: string): number {
    const name = withText(text, (at) => native.bf_encounter_name(this.pointer, at));
    if (name) this.#names.set(text, name);
    return name;
  }

  /** @internal A misspelt word must not pass for "none", which is "". */
  find(text: string): number {
    const name = this.name(text);
    if (!name && text !== "") throw new BossfightError("name", `the encounter has no word '${text}'`);
    return name;
  }

  /** The frame data of every attack, in the order of their ids. */
  attacks(): AttackInfo[] {
    const fill: memory.Filler = (items, room) => native.bf_encounter_attacks(this.pointer, items, room);
    return readList(S.ATTACK_INFO.SIZE, fill, (at) => S.readAttackInfo(at, this));
  }

  /** The text at a path such as "actors.knight.phases.0.meta.color", after includes, overrides and `extends`. */
  lookup(path: string): string | undefined {
    return withText(path, (at) => memory.readOptionalText(native.bf_encounter_lookup(this.pointer, at)));
  }

  /** How many entries the list or mapping at a path has. The path "" is the whole file. */
  count(path: string): number {
    return withText(path, (at) => native.bf_encounter_count(this.pointer, at));
  }

  /** The keys of the mapping at a path, sorted. */
  keys(path: string): string[] {
    return withText(path, (at) => {
      const keys = [];
      for (let key; (key = native.bf_encounter_key(this.pointer, at, keys.length));) keys.push(memory.readText(key));
      return keys;
    });
  }

  /**
   * All that is at a path, such as "actors.oni.meta". An empty list or mapping gives undefined. No path can name a key
   * that is empty or has a dot in it, so such a key is left out.
   */
  read(path: string): Tree | undefined {
    const count = this.count(path);
    if (count === 0) return this.lookup(path);
    const keys = this.keys(path);
    if (keys.length === 0) return Array.from({ length: count }, (_, i) => this.read(`${path}.${i}`) ?? []);
    const named = keys.filter((key) => /^[^.]+$/.test(key));
    return Object.fromEntries(named.map((key) => [key, this.read(path ? `${path}.${key}` : key)]));
  }

  /** Where the value at a path was written. */
  locate(path: string): SourceLocation | undefined {
    const error = withText(path, (at) => native.bf_encounter_locate(this.pointer, at, slot));
    return error ? undefined : S.readSourceLocation(slot);
  }

  /** The pieces of the level, or those that reach into a box. A piece is not there while it has a tag in `terrainOff`. */
  terrain(
    low = { x: -WHOLE_ARENA, y: -WHOLE_ARENA, z: -WHOLE_ARENA },
    high = { x: WHOLE_ARENA, y: WHOLE_ARENA, z: WHOLE_ARENA },
  ): TerrainPiece[] {
    const [from, to] = [S.writeVec3(slot, low), S.writeVec3(slot + S.VEC3.SIZE, high)];
    const fill: memory.Filler = (items, room) => native.bf_encounter_terrain(this.pointer, from, to, items, room);
    return readList(S.TERRAIN_PIECE.SIZE, fill, S.readTerrainPiece);
  }

  /** The bit of a piece's `tags` that stands for this word, or 0n. */
  terrainTag(tag: string): bigint {
    return BigInt.asUintN(64, native.bf_encounter_terrain_tag(this.pointer, this.name(tag)));
  }

  /** A copy that is set in a game's own tiles, row by row from the top. `letters[cell]` is each one's character. */
  withTiles(cells: Uint8Array, columns: number, letters: string): Encounter {
    const rows = whole(cells.length / whole(columns));
    return withPool((pool) => {
      const [at, text] = [pool.bytes(cells), pool.text(letters)];
      return new Encounter(
        loaded((list) => native.bf_encounter_with_tiles(this.pointer, at, columns, rows, text, list)),
      );
    });
  }
}

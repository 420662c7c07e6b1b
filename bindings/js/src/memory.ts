// The WebAssembly instance, and the ways of passing data into it and out.
import { BossfightError } from "./errors.js";
import type { Exports } from "./generated/exports.js";
import { ERROR_WORDS } from "./generated/types.js";

/** Turns a name's number into its text. */
export interface Words {
  text(name: number): string;
}

const SLOT_SIZE = 1024;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export let native = new Proxy({} as Exports, {
  get() {
    throw new Error("bossfight: await init() before anything else");
  },
});

/** Both are replaced when the memory grows, so never keep one across a call. */
export let heap: DataView;
export let heapBytes: Uint8Array;

/** Room for one struct, for an argument or a result that is read at once. */
export let slot = 0;

let listRoom = 0;
let listRoomSize = 0;

export function viewMemory(memory: WebAssembly.Memory): void {
  heap = new DataView(memory.buffer);
  heapBytes = new Uint8Array(memory.buffer);
}

export function useInstance(exports: Exports): void {
  native = exports;
  native._initialize();
  slot = allocate(SLOT_SIZE);
}

export function outOfMemory(): never {
  throw new BossfightError("memory", "out of memory");
}

/** Passes a count or BF_OK on, and throws for an error. */
export function checked(result: number): number {
  if (result >= 0) return result;
  throw new BossfightError(ERROR_WORDS[-result]!, readText(native.bf_error_text(result)));
}

/** The same for a command. One that comes after the fight's end does nothing, so a game's loop can run on. */
export function commanded(result: number): void {
  if (result < 0 && ERROR_WORDS[-result] !== "fight_over") checked(result);
}

/** WebAssembly would turn any other number into some integer without a word. */
export function whole(value: number): number {
  if (value !== (value | 0)) throw new BossfightError("value", `${value} is not a whole number of 32 bits`);
  return value;
}

export function seedOf(value: number | bigint): bigint {
  if (typeof value === "bigint" ? value === BigInt.asUintN(64, value) : Number.isSafeInteger(value) && value >= 0) {
    return BigInt(value);
  }
  throw new BossfightError("value", `a seed is a whole number from 0 to 2^64 - 1, not ${value}`);
}

export function numberOf<Word extends string>(words: readonly Word[], word: Word): number {
  if (!words.includes(word)) throw new BossfightError("value", `'${word}' is not one of ${words.join(", ")}`);
  return words.indexOf(word);
}

/** Leaves the default in an options struct if the value is not given. */
export function setWhole(at: number, value: number | undefined): void {
  if (value !== undefined) heap.setInt32(at, whole(value), true);
}

export function setSeed(at: number, value: number | bigint | undefined): void {
  if (value !== undefined) heap.setBigUint64(at, seedOf(value), true);
}

function allocate(size: number): number {
  return (size < 2 ** 31 && native.malloc(size || 1)) || outOfMemory();
}

export function readText(at: number): string {
  return at ? decoder.decode(heapBytes.subarray(at, heapBytes.indexOf(0, at))) : "";
}

export function readOptionalText(at: number): string | undefined {
  return at ? readText(at) : undefined;
}

export type Content = string | ArrayBuffer | ArrayBufferView;

export function bytesOf(content: Content): Uint8Array {
  if (typeof content === "string") return encoder.encode(content);
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  if (typeof content?.byteLength !== "number") throw new TypeError("expected a string or bytes");
  return new Uint8Array(content);
}

/** Memory that lasts for one call. */
export class Pool {
  readonly #blocks: number[] = [];

  zeros(size: number): number {
    const at = allocate(size);
    this.#blocks.push(at);
    heapBytes.fill(0, at, at + size);
    return at;
  }

  /** A zero follows them. */
  bytes(bytes: Uint8Array): number {
    const at = this.zeros(bytes.length + 1);
    heapBytes.set(bytes, at);
    return at;
  }

  text(text: string): number {
    if (text.includes("\0")) throw new BossfightError("value", "a name or path cannot hold a zero character");
    return this.bytes(encoder.encode(text));
  }

  pointers(pointers: readonly number[]): number {
    return this.bytes(bytesOf(Uint32Array.from(pointers)));
  }

  free(): void {
    for (const block of this.#blocks.splice(0)) native.free(block);
  }
}

export function withPool<Result>(use: (pool: Pool) => Result): Result {
  const pool = new Pool();
  try {
    return use(pool);
  } finally {
    pool.free();
  }
}

export function withText<Result>(text: string, use: (at: number) => Result): Result {
  return withPool((pool) => use(pool.text(text)));
}

/** A C function that writes at most `capacity` items, and returns how many there are. */
export type Filler = (items: number, capacity: number) => number;

/** Where `fillList` has left its items, until it is next called. */
export function listAddress(): number {
  return listRoom;
}

/** Returns the count. It allocates only for a list that is longer than any before. */
export function fillList(size: number, fill: Filler): number {
  const count = checked(fill(listRoom, (listRoomSize / size) | 0));
  if (count * size <= listRoomSize) return count;
  const larger = allocate(2 * count * size);
  native.free(listRoom);
  listRoom = larger;
  listRoomSize = 2 * count * size;
  return checked(fill(listRoom, count));
}

export function readArray<Item>(at: number, count: number, size: number, read: (at: number) => Item): Item[] {
  const items = [];
  for (let i = 0; i < count; i++) items.push(read(at + i * size));
  return items;
}

export function readList<Item>(size: number, fill: Filler, read: (at: number) => Item): Item[] {
  const count = fillList(size, fill);
  return readArray(listRoom, count, size, read);
}

export function readBytes(fill: Filler): Uint8Array<ArrayBuffer> {
  return withPool((pool) => {
    const size = checked(fill(0, 0));
    const at = pool.zeros(size + 1);
    checked(fill(at, size + 1));
    return heapBytes.slice(at, at + size);
  });
}

export function readString(fill: Filler): string {
  return decoder.decode(readBytes(fill));
}

// Starts the library. This file names no URL, so a page that passes its own bytes fetches nothing.
import type { Exports } from "./generated/exports.js";
import { readInclude } from "./includes.js";
import { useInstance, viewMemory, whole } from "./memory.js";

export interface InitOptions {
  /** The most memory that the library may take, from 4 to 2048, which is the default. */
  megabytes?: number;
}

const PAGES_A_MEGABYTE = 16;
// As linked: see meson.build.
const FIRST_MEGABYTES = 4;
const MOST_MEGABYTES = 2048;

let started: Promise<void> | undefined;

/** The library's code for files is linked in, but every load here has a reader. */
function noDisk(): never {
  throw new Error("bossfight: the library has no disk here");
}

async function instantiate(wasm: BufferSource | WebAssembly.Module, options: InitOptions): Promise<void> {
  const megabytes = whole(options.megabytes ?? MOST_MEGABYTES);
  if (megabytes < FIRST_MEGABYTES || megabytes > MOST_MEGABYTES) {
    throw new RangeError(`megabytes is from ${FIRST_MEGABYTES} to ${MOST_MEGABYTES}, not ${megabytes}`);
  }
  const memory = new WebAssembly.Memory({
    initial: FIRST_MEGABYTES * PAGES_A_MEGABYTE,
    maximum: megabytes * PAGES_A_MEGABYTE,
  });
  const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
  const env = { memory, read_include: readInclude, emscripten_notify_memory_growth: () => viewMemory(memory) };
  const instance = await WebAssembly.instantiate(module, {
    env: { ...env, __syscall_getcwd: noDisk, __syscall_readlinkat: noDisk },
    wasi_snapshot_preview1: { fd_close: noDisk, fd_read: noDisk, fd_seek: noDisk, fd_write: noDisk },
  });
  viewMemory(memory);
  useInstance(instance.exports as unknown as Exports);
}

/** A later call waits for the first, unless that failed. */
export function start(read: () => Promise<BufferSource | WebAssembly.Module>, options: InitOptions): Promise<void> {
  started ??= read()
    .then((wasm) => instantiate(wasm, options))
    .catch((error: unknown) => {
      started = undefined;
      throw error;
    });
  return started;
}

/** Starts the library from the bytes of bossfight.wasm. */
export function initFrom(wasm: BufferSource | WebAssembly.Module, options: InitOptions = {}): Promise<void> {
  return start(() => Promise.resolve(wasm), options);
}

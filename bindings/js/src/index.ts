import { type InitOptions, start } from "./instance.js";
import { readUrl } from "./read-url.js";

export * from "./core.js";

/** Starts the library from the bossfight.wasm beside this file. Await it once in each thread, before anything else. */
export function init(options: InitOptions = {}): Promise<void> {
  return start(() => readUrl(new URL("./bossfight.wasm", import.meta.url)), options);
}

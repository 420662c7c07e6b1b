import { LoadError } from "./errors.js";
import { DIAGNOSTIC, DIAGNOSTICS, readDiagnostic } from "./generated/structs.js";
import type { Diagnostic } from "./generated/types.js";
import { checked, heap, native, outOfMemory, readArray, readString, withPool } from "./memory.js";

/** Makes a call that fills a bf_diagnostics. If `failed` holds for its result, the diagnostics are thrown. */
function collect(call: (list: number) => number, failed: (result: number) => boolean): [number, Diagnostic[]] {
  return withPool((pool) => {
    const list = pool.zeros(DIAGNOSTICS.SIZE);
    try {
      const result = call(list);
      const count = heap.getInt32(list + DIAGNOSTICS.count, true);
      const items = readArray(heap.getUint32(list + DIAGNOSTICS.items, true), count, DIAGNOSTIC.SIZE, readDiagnostic);
      if (!failed(result) || count === 0) return [result, items];
      throw new LoadError(readString((text, room) => native.bf_diagnostics_format(list, text, room)).trimEnd(), items);
    } finally {
      native.bf_diagnostics_free(list);
    }
  });
}

/** For a call that returns an object, or NULL. */
export function loaded(call: (list: number) => number): { pointer: number; warnings: Diagnostic[] } {
  const [pointer, warnings] = collect(call, (result) => result === 0);
  return { pointer: pointer || outOfMemory(), warnings };
}

/** For a call that returns a bf_error. */
export function findings(call: (list: number) => number): Diagnostic[] {
  const [error, items] = collect(call, (result) => result < 0);
  checked(error);
  return items;
}

// Answers the library when a load asks for an included file.
import { bytesOf, type Content, heap, Pool, readText } from "./memory.js";

/** Files by path, or a function that reads one. A path has forward slashes, and is joined to its includer's folder. */
export type Files = Readonly<Record<string, Content>> | ((path: string) => Content | null | undefined);

interface Load {
  files: Files;
  last: Pool;
  failure?: { error: unknown };
}

let current: Load | undefined;

function find(files: Files, path: string): Content | null | undefined {
  if (typeof files === "function") return files(path);
  return Object.hasOwn(files, path) ? files[path] : undefined;
}

/** An exception must not pass through C, which would leak all that the load holds. */
export function readInclude(_user: number, path: number, bytesAt: number, sizeAt: number): number {
  const load = current!;
  try {
    const content = load.failure ? undefined : find(load.files, readText(path));
    if (content === undefined || content === null) return 0;
    const bytes = bytesOf(content);
    load.last.free();
    const at = load.last.bytes(bytes);
    heap.setUint32(bytesAt, at, true);
    heap.setUint32(sizeAt, bytes.length, true);
    return 1;
  } catch (error) {
    load.failure = { error };
    return 0;
  }
}

/** If reading a file throws, the load fails, and that exception takes the place of its own. */
export function withFiles<Result>(files: Files, run: () => Result): Result {
  const outer = current;
  const load: Load = (current = { files, last: new Pool() });
  try {
    return run();
  } catch (error) {
    throw load.failure ? load.failure.error : error;
  } finally {
    load.last.free();
    current = outer;
  }
}

// The bossfight command for a page: each job runs in a worker of its own, and ending that worker cancels it.
import { CommandError } from "./error.js";
import type * as T from "./types.js";
import type { Jobs, Reply } from "./worker.js";

export { CommandError };
export type * from "./types.js";

export interface Control extends T.Watching {
  /** Aborting it ends the worker, and rejects with the signal's reason. */
  signal?: AbortSignal;
}

type Result<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>;

function startWorker(): Worker {
  return new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
}

async function ask<Job extends keyof Jobs>(
  worker: Worker,
  job: Job,
  given: Parameters<Jobs[Job]>,
  { signal, onProgress }: Control,
): Promise<Result<Job>> {
  signal?.throwIfAborted();
  const listening = new AbortController();
  const until = { signal: listening.signal };
  return new Promise<Result<Job>>((resolve, reject) => {
    const hear = ({ data }: MessageEvent<Reply>): void => {
      if ("progress" in data) onProgress?.(data.progress);
      else if ("result" in data) resolve(data.result as Result<Job>);
      else reject(new (/^(Command|Load)Error$/.test(data.error.name) ? CommandError : Error)(data.error.message));
    };
    worker.addEventListener("message", hear, until);
    worker.addEventListener("error", (event) => reject(new Error(event.message || "the worker did not start")), until);
    signal?.addEventListener("abort", () => reject(signal.reason as Error), until);
    worker.postMessage({ job, given });
  }).finally(() => listening.abort());
}

function once<Job extends keyof Jobs>(job: Job, given: Parameters<Jobs[Job]>, control: Control): Promise<Result<Job>> {
  const worker = startWorker();
  return ask(worker, job, given, control).finally(() => worker.terminate());
}

/** `words` are what follows `bossfight` on a command line. There are no bundled arenas. */
export function runCommand(
  words: readonly string[],
  files: T.Project["files"] = {},
  control: Control = {},
): Promise<T.CommandResult> {
  return once("runCommand", [words, files], control);
}

/** `bossfight prove`: the verdict, each move's answers, a witness and checked fixes. */
export function prove(
  project: T.Project,
  { signal, onProgress, ...options }: T.ProveOptions & Control = {},
): Promise<T.ProveReport> {
  return once("prove", [project, options], { signal, onProgress });
}

/** `bossfight sim`: the figures of many fights by bots, and the likely cause if they mostly lose. */
export function sim(
  project: T.Project,
  { signal, onProgress, ...options }: T.SimOptions & Control = {},
): Promise<T.SimReport> {
  return once("sim", [project, options], { signal, onProgress });
}

/** `bossfight import`: `main` is a Tiled, LDtk, Aseprite or BulletML file. */
export function importFile(
  project: T.Project,
  { signal, onProgress, ...options }: T.ImportOptions & Control = {},
): Promise<T.Imported> {
  return once("importFile", [project, options], { signal, onProgress });
}

/** Maps the safe places of one project's moves. Its worker keeps the proof, so only the first map waits for that. */
export class PlaceMapper {
  readonly #worker = startWorker();
  readonly #closing = new AbortController();
  readonly #project: T.Project;
  readonly #options: T.ProveOptions;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(project: T.Project, { reaction, seed }: Omit<T.ProveOptions, "budget"> = {}) {
    this.#project = project;
    this.#options = { reaction, seed };
  }

  /** Gives null if there is no such situation, or it is over by that tick. Questions are answered in turn. */
  map(question: T.PlacesQuestion): Promise<T.SafePlaces | null> {
    const control = { signal: this.#closing.signal };
    const answer = this.#queue.then(() =>
      ask(this.#worker, "mapPlaces", [this.#project, this.#options, question], control),
    );
    this.#queue = answer.catch(() => undefined);
    return answer;
  }

  /** Ends the worker. Open questions reject with an AbortError. */
  close(): void {
    this.#closing.abort();
    this.#worker.terminate();
  }
}

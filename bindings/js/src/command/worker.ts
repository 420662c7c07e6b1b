// The other end of client.ts.
import { importFile, prove, runCommand, sim } from "./index.js";
import { mapPlaces } from "./places.js";
import type * as T from "./types.js";

export type Reply = { progress: T.Progress } | { result: unknown } | { error: { name: string; message: string } };

const reply: (message: Reply) => void = (message) => postMessage(message);
const onProgress = (progress: T.Progress): void => reply({ progress });

const jobs = {
  runCommand: (words: readonly string[], files: T.Project["files"]) => runCommand(words, files, { onProgress }),
  prove: (project: T.Project, options: T.ProveOptions) => prove(project, { ...options, onProgress }),
  sim: (project: T.Project, options: T.SimOptions) => sim(project, { ...options, onProgress }),
  importFile: (project: T.Project, options: T.ImportOptions) => importFile(project, options),
  mapPlaces,
};

export type Jobs = typeof jobs;

addEventListener("message", ({ data }: MessageEvent<{ job: keyof Jobs; given: never[] }>) => {
  (jobs[data.job] as (...given: never[]) => Promise<unknown>)(...data.given).then(
    (result) => reply({ result }),
    ({ name, message }: Error) => reply({ error: { name, message } }),
  );
});

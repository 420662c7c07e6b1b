// The bossfight command on this thread, which it blocks while it runs. For a page, see client.ts.
export { CommandError } from "./error.js";
export { importFile, prove, sim } from "./jobs.js";
export { runCommand } from "./run.js";
export type * from "./types.js";

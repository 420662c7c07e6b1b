// The commands that have typed results.
import { CommandError } from "./error.js";
import { runCommand } from "./run.js";
import type * as T from "./types.js";

const BAD_INPUT = 2;
const WITNESS = ".witness.bfr";

type Options = Record<string, string | number | bigint | boolean | readonly string[] | undefined>;

async function run(
  command: string,
  project: T.Project,
  options: Options,
  watching: T.Watching,
): Promise<T.CommandResult> {
  const all: Options = { ...options, root: project.root, set: project.overrides };
  const words = Object.entries(all).flatMap(([name, value]) =>
    [value ?? []].flat().map((each) => (each === true ? `--${name}` : `--${name}=${each}`)),
  );
  const result = await runCommand([command, ...words, "--", project.main], project.files, watching);
  if (result.status === BAD_INPUT) throw new CommandError(result.stderr.trimEnd());
  return result;
}

/** `bossfight prove`: the verdict, each move's answers, a witness and checked fixes. */
export async function prove(project: T.Project, options: T.ProveOptions & T.Watching = {}): Promise<T.ProveReport> {
  const { reaction, budget, seed } = options;
  const result = await run("prove", project, { reaction, budget, seed, witness: WITNESS, json: true }, options);
  return { ...(JSON.parse(result.stdout) as T.ProveReport), witness: result.written[WITNESS] ?? null };
}

/** `bossfight sim`: the figures of many fights by bots, and the likely cause if they mostly lose. */
export async function sim(project: T.Project, options: T.SimOptions & T.Watching = {}): Promise<T.SimReport> {
  const { fights, seed, bot, skill, players, phase, difficulty, ticks } = options;
  const given = { fights, seed, bot, skill, players, phase, difficulty, ticks, threads: 1, json: true };
  return JSON.parse((await run("sim", project, given, options)).stdout) as T.SimReport;
}

/** `bossfight import`: `main` is a Tiled, LDtk, Aseprite or BulletML file. */
export async function importFile(project: T.Project, options: T.ImportOptions & T.Watching = {}): Promise<T.Imported> {
  const { level, layers, kinds, view, scale, facing } = options;
  const result = await run("import", project, { level, layer: layers, kind: kinds, view, scale, facing }, options);
  return { yaml: result.stdout, messages: result.stderr };
}

// Keeps one proof, to map safe places on request. It searches only until the move in question has been measured.
import { Encounter, init, Proof, type Situation } from "../index.js";
import type { PlacesQuestion, Project, ProveOptions, SafePlaces } from "./types.js";

// The command's default budget.
const MOST_WORK = 60_000_000;

let proof: Proof | undefined;

async function begin({ main, files, root, overrides }: Project, { reaction, seed }: ProveOptions): Promise<Proof> {
  await init();
  const content = Object.hasOwn(files, main) ? files[main] : undefined;
  if (content === undefined) throw new Error(`'${main}' is not among the project's files`);
  return new Proof(Encounter.load(content, { name: main, files, root, overrides }), { reaction, seed });
}

/** One worker serves one project, so `project` and `options` count only the first time. */
export async function mapPlaces(
  project: Project,
  options: ProveOptions,
  { actor, move, after, tick, columns, rows }: PlacesQuestion,
): Promise<SafePlaces | null> {
  proof ??= await begin(project, options);
  const isAsked = (each: Situation): boolean =>
    each.actor === (actor ?? "") && each.move === (move ?? "") && each.before === (after ?? "");
  while (!proof.situations().some(isAsked) && proof.info().work < MOST_WORK && proof.work());
  const situations = proof.situations();
  const index = situations.findIndex(isAsked);
  const scene = proof.scene(index, tick);
  if (!scene) return null;
  const snapshot = scene.save();
  scene.free();
  return {
    situation: situations[index]!,
    columns,
    rows,
    cells: proof.escapesAt(index, tick, columns, rows),
    snapshot,
  };
}

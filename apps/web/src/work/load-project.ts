import { Encounter } from "bossfight/core";
import { ROOT, type Project } from "./project.ts";

/** For a worker that has started the library. */
export function loadProject({ main, files }: Project, previous?: Encounter): Encounter {
  return Encounter.load(files[main] ?? "", { name: main, files, root: ROOT, previous });
}

// The compiler and `check`, where a heavy file cannot hold up the page.
import { check, type Encounter, init, kits, LoadError, schema, type Diagnostic } from "bossfight";
import { expose } from "comlink";
import type { Library } from "../language/help.ts";
import type { Schema } from "../language/schema.ts";
import { loadProject } from "../work/load-project.ts";
import type { Problem, Project } from "../work/project.ts";

export interface Checked {
  problems: Problem[];
  /** Null if the fight does not load. */
  info: Encounter["info"] | null;
}

const ready = init();

function problemsOf(diagnostics: readonly Diagnostic[], main: string): Problem[] {
  return diagnostics
    .map((each) => ({ ...each, file: each.file || main, line: each.line || 1 }))
    .sort((a, b) => a.severity.localeCompare(b.severity));
}

const api = {
  async library(): Promise<Library> {
    await ready;
    return { schema: schema() as unknown as Schema, kits: Object.fromEntries(kits()) };
  },

  async check(project: Project): Promise<Checked> {
    await ready;
    const { main } = project;
    let encounter: Encounter | undefined;
    try {
      encounter = loadProject(project);
      return { info: encounter.info, problems: problemsOf([...encounter.warnings, ...check(encounter)], main) };
    } catch (error) {
      if (error instanceof LoadError) return { info: null, problems: problemsOf(error.diagnostics, main) };
      throw error;
    } finally {
      encounter?.free();
    }
  },
};

export type CheckerApi = typeof api;

expose(api);

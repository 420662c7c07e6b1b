// Keeps the editor and the open boss in step, and makes the edits that do not come from the keyboard.
import { redoDepth, undoDepth } from "@codemirror/commands";
import { batch, effect, signal, untracked } from "@preact/signals";
import type { Remote } from "comlink";
import type { Assistant } from "../editor/assist.ts";
import { Editor } from "../editor/editor.ts";
import type { Cursor, Library } from "../language/help.ts";
import type { Setting } from "../language/setting.ts";
import type { Kits } from "../language/sources.ts";
import type { LanguageApi } from "../language/worker.ts";
import { textOf, type Place, type Project } from "../work/project.ts";
import { notify } from "./notices.tsx";
import { draft, project, report, view } from "./state.ts";
import { kits, library, withLanguage } from "./workers.ts";

export const activeFile = signal("");
export const undoable = signal({ undo: false, redo: false });

function assistant(file: string): Assistant {
  // Help that cannot be had, as for a file that is too heavy to parse, is no help and no more.
  const ask = async <T>(
    offset: number,
    question: (api: Remote<LanguageApi>, ...of: [Library, Cursor]) => Promise<T>,
  ) => {
    const known = await library;
    return withLanguage((api) => question(api, known, { project: project.peek(), file, offset })).catch(() => null);
  };
  return {
    complete: (offset) => ask(offset, (api, ...of) => api.complete(...of)),
    explain: (offset) => ask(offset, (api, ...of) => api.explain(...of)),
    goToDefinition(offset) {
      void ask(offset, (api, ...of) => api.definition(...of)).then((found) => {
        if (found) reveal(found.file, found.offset, true);
        else notify("No definition goes by that name.");
      });
    },
  };
}

export const editor = new Editor({
  typed(file, text) {
    const { main, files } = project.peek();
    draft.peek().change({ main, files: { ...files, [file]: text } });
  },
  changed: (state) => (undoable.value = { undo: undoDepth(state) > 0, redo: redoDepth(state) > 0 }),
  assistant,
});

export function reveal(file: string, at: Place | number, takesFocus = false): void {
  if ((textOf(project.peek().files, file) ?? textOf(kits.peek(), file)) === undefined) return;
  batch(() => {
    activeFile.value = file;
    view.value = "text";
  });
  editor.select(at);
  // On a narrow screen the editor is not on show until the page is next drawn.
  if (takesFocus) requestAnimationFrame(() => editor.view.focus());
}

let lastRewrite: Promise<unknown> = Promise.resolve();

type Rewrite = (api: Remote<LanguageApi>, before: Project, kits: Kits) => Promise<Project>;

/** Rewrites go one at a time, and start again if the text changes under them, so that no typing is lost. */
export function rewrite(work: Rewrite): Promise<void> {
  const target = draft.peek();
  const run = async (): Promise<void> => {
    const before = target.project.peek();
    const known = await library;
    const after = await withLanguage((api) => work(api, before, known.kits));
    if (before !== target.project.peek()) return run();
    const file = Object.keys(after.files).findLast((name) => after.files[name] !== before.files[name]);
    if (file === undefined || target !== draft.peek()) return;
    // A file that has not been on show needs its old text in the editor, for there to be something to undo.
    for (const [name, text] of Object.entries(before.files)) if (after.files[name] !== text) editor.sync(name, text);
    target.change(after);
    activeFile.value = file;
    editor.selectChange(before.files[file] ?? "");
  };
  const done = lastRewrite.then(run);
  lastRewrite = done.catch(() => undefined);
  return done;
}

export function applySettings(settings: Setting[]): Promise<void> {
  return rewrite((api, before, known) => api.withSettings(before, known, settings));
}

export function startText(): void {
  let shown = draft.peek();
  effect(() => {
    const { main, files } = project.value;
    if (shown !== draft.value) {
      shown = draft.value;
      editor.clear();
      activeFile.value = main;
    }
    const kit = textOf(kits.value, activeFile.value);
    if (kit === undefined && !Object.hasOwn(files, activeFile.value)) activeFile.value = main;
    untracked(() => {
      for (const [name, text] of Object.entries(files))
        if (name === activeFile.value || editor.has(name)) editor.sync(name, text);
      if (kit !== undefined) editor.sync(activeFile.value, kit, true);
      editor.show(activeFile.value);
    });
  });
  effect(() => {
    if (report.value?.project === project.peek()) editor.markProblems(report.value.problems);
  });
}

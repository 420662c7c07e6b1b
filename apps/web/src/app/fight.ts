// Keeps the stage and the list of problems in step with the text.
import { computed, effect, signal, untracked } from "@preact/signals";
import type { Outcome } from "../stage/api.ts";
import { Director } from "../stage/director.ts";
import { newWorker } from "../stage/new-worker.ts";
import { mountScreen } from "../stage/ui/screen.tsx";
import { mountTimeline } from "../timeline/timeline.tsx";
import type { Draft } from "../work/draft.ts";
import { findExample } from "../work/examples.ts";
import { includedPath, stem, type Place, type Problem, type Project } from "../work/project.ts";
import { linkedReplay, openExample } from "./bosses.ts";
import { attempt, notify, reasonOf } from "./notices.tsx";
import { draft, NOTHING, project, report, view, type Report } from "./state.ts";
import { activeFile, applySettings, editor, reveal } from "./text.ts";
import { checker, library, QUICK_SECONDS } from "./workers.ts";

const TYPING_MILLISECONDS = 250;

export const stageElement = document.createElement("div");
export const timelineElement = document.createElement("div");
export const stage = new Director(newWorker, { bench: true });
mountScreen(stageElement, stage);
mountTimeline(timelineElement, stage);

/** The last good text, which is the one that the stage runs. */
export const staged = signal<{ draft: Draft; project: Project } | null>(null);
const lines = signal<Place[]>([]);

/** Lines are the last good text's, and would light up the wrong ones of any other. */
export const runningLines = computed(() => (staged.value?.project === project.value ? lines.value : []));

export async function playReplay(bytes: Uint8Array, label: string, tick?: number): Promise<void> {
  // A text that is waiting to be loaded would take the replay off the stage.
  await load();
  const outcome = await stage.playReplay(bytes, { label, tick, paused: tick !== undefined });
  if (!outcome.ok) throw new Error(outcome.reason);
  // On a narrow screen, this brings the stage into view.
  if (view.peek() === "text") view.value = "play";
}

function errorIn({ main }: Project, message: string): Problem {
  return { severity: "error", file: main, line: 1, column: 1, message };
}

async function check(text: Project): Promise<Report> {
  try {
    // The time limit is for the file, and not for a slow network.
    await library;
    return { project: text, ...(await checker.call((tools) => tools.check(text), QUICK_SECONDS)) };
  } catch (error) {
    return {
      project: text,
      info: null,
      problems: [errorIn(text, `The fight could not be checked: ${reasonOf(error)}.`)],
    };
  }
}

async function putOnStage(open: Draft, text: Project): Promise<Outcome> {
  const isNew = staged.peek()?.draft !== open;
  const outcome = await (isNew ? stage.open(text, { attract: true }) : stage.reload(text));
  if (outcome.ok) staged.value = { draft: open, project: text };
  const replay = linkedReplay.get(open);
  linkedReplay.delete(open);
  if (replay && open === draft.peek())
    attempt("The link's replay cannot be played", playReplay(replay.bytes, "Shared replay", replay.tick));
  return outcome;
}

let loading = Promise.resolve();

/** Loads the text as it is now, unless that is done. Versions that come and go meanwhile are passed over. */
export function load(): Promise<void> {
  loading = loading.then(async () => {
    const [open, text] = [draft.peek(), project.peek()];
    if (open === NOTHING || report.peek()?.project === text) return;
    const [checked, outcome] = await Promise.all([check(text), putOnStage(open, text)]);
    if (checked.info && !outcome.ok)
      checked.problems.unshift(errorIn(text, `The stage cannot run this: ${outcome.reason}`));
    if (open === draft.peek()) report.value = checked;
  });
  attempt("The fight cannot be run", loading);
  return (loading = loading.catch(() => undefined));
}

export interface GoodText {
  project: Project;
  info: NonNullable<Report["info"]>;
}

/** The text as it is now, if it loads. */
export async function goodText(): Promise<GoodText> {
  await load();
  const said = report.peek();
  if (!said?.info) throw new Error("the text has an error that must be mended first");
  return { project: said.project, info: said.info };
}

function goOnTo(name: string): void {
  const { main, files } = project.peek();
  const file = includedPath(main, name);
  const example = findExample(stem(file));
  if (Object.hasOwn(files, file)) draft.peek().change({ main: file, files });
  else if (example) openExample(example);
  else notify(`This boss has no file called ${name}.`, { isError: true });
}

export function startFight(): void {
  let last = NOTHING;
  effect(() => {
    void project.value;
    const isNew = last !== draft.value;
    last = draft.value;
    if (isNew) report.value = null;
    const timer = setTimeout(() => void load(), isNew ? 0 : TYPING_MILLISECONDS);
    return () => clearTimeout(timer);
  });
  effect(() => {
    const [places] = [runningLines.value, activeFile.value];
    // Typing changes the project from inside an update of the editor, where no other may start.
    queueMicrotask(() => untracked(() => editor.markRunning(places)));
  });
  stage.on("lines", (places) => (lines.value = places));
  stage.on("reveal", (place) => reveal(place.file, place));
  stage.on("next", goOnTo);
  stage.on("edit", (edits) => {
    if (staged.peek()?.draft !== draft.peek()) notify("The stage is showing another boss, as this one has an error.");
    else attempt("That cannot be written into the text", applySettings(edits).then(load));
  });
}

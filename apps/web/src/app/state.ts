// What the parts of the page share.
import { computed, signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { Draft } from "../work/draft.ts";
import type { Project } from "../work/project.ts";
import type { Checked } from "./checker-worker.ts";

/** What the compiler and `check` said of one version of the text. */
export interface Report extends Checked {
  project: Project;
}

export const NOTHING = new Draft({ main: "", files: {} }, "example");

export const draft = signal(NOTHING);
export const project = computed(() => draft.value.project.value);
export const report = signal<Report | null>(null);

/** The tab under the stage. */
export const dock = signal<"timeline" | "fairness">("timeline");
/** A narrow screen has room for one of these. */
export const view = signal<"play" | "dock" | "text">("play");
export const dialog = signal<ComponentChild>(null);

export function closeDialog(): void {
  dialog.value = null;
}

export function andClose(work: () => void): () => void {
  return () => {
    closeDialog();
    work();
  };
}

export function showDock(tab: typeof dock.value): void {
  dock.value = tab;
  view.value = "dock";
}

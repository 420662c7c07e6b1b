// Takes in the files that are chosen or dropped. Nothing that is opened replaces the visitor's work.
import { signal } from "@preact/signals";
import { decodeText, kindOf, type Kind } from "../work/disk.ts";
import { baseName, besideMain, checkedProject, isFileName, MOST_FILES, unusedName } from "../work/project.ts";
import { openNew } from "./bosses.ts";
import { playReplay } from "./fight.ts";
import { ImportDialog } from "./import-dialog.tsx";
import { attempt, notify } from "./notices.tsx";
import { closeDialog, dialog, draft, project } from "./state.ts";
import { activeFile } from "./text.ts";
import { withLanguage } from "./workers.ts";

const MOST_BYTES = 32 * 1024 * 1024;

export const isDragging = signal(false);

interface Opened {
  name: string;
  bytes: Uint8Array;
  kind: Kind;
}

async function read(files: File[]): Promise<Opened[]> {
  if (files.length > MOST_FILES) throw new Error(`there are more than ${MOST_FILES} files`);
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES) throw new Error("it is over the limit of 32 MB");
  return Promise.all(
    files.map(async (file) => {
      const bytes = new Uint8Array(await file.arrayBuffer());
      return { name: file.name, bytes, kind: kindOf(file.name, bytes) };
    }),
  );
}

async function textsOf(opened: Opened[]): Promise<[string, string][]> {
  const texts: [string, string][] = [];
  for (const { name, bytes, kind } of opened) {
    const entries = kind === "archive" ? await withLanguage((api) => api.unzip(bytes)) : [[name, bytes] as const];
    if (entries.length === 0) throw new Error(`${name} has no YAML in it`);
    for (const [path, content] of entries)
      texts.push([isFileName(path) ? path : `${path}.yaml`, decodeText(path, content)]);
  }
  return texts;
}

/** Files join the open boss if that is asked for, or if it includes them and lacks them. */
async function openTexts(texts: [string, string][], joins: boolean): Promise<void> {
  const missing = await withLanguage((api) => api.missingFiles(project.peek())).catch(() => []);
  const wantedAs = (name: string) => missing.find((path) => baseName(path) === baseName(name));
  if (!joins && !texts.every(([name]) => wantedAs(name)))
    return openNew(await withLanguage((api) => api.gather(texts)));
  const joined = { main: project.peek().main, files: { ...project.peek().files } };
  const names = texts.map(([name, text]) => {
    const path = unusedName(joined, wantedAs(name) ?? besideMain(joined, name));
    joined.files[path] = text;
    return path;
  });
  draft.peek().change(checkedProject(joined));
  activeFile.value = names[0] ?? joined.main;
  notify(`Added ${names.join(", ")}.`);
}

interface Purpose {
  /** YAML is added to the open boss. */
  joins?: boolean;
  /** Files that were chosen earlier for the same import. */
  beside?: File[];
}

async function open(files: File[], joins = false): Promise<void> {
  const opened = await read(files);
  const of = (...kinds: Kind[]) => opened.filter(({ kind }) => kinds.includes(kind));
  const [binary] = of("binary");
  if (binary) throw new Error(`${binary.name} is a packed fight or a snapshot, which holds no text; open its YAML`);
  const importable = files.filter((_, i) => opened[i]?.kind === "importable");
  const media = of("media").map(({ name }) => name);
  if (media.length > 0) notify(`Left out ${media.join(", ")}: the workbench uses no pictures or sound files.`);
  closeDialog();
  if (of("yaml", "archive").length > 0) await openTexts(await textsOf(of("yaml", "archive")), joins);
  if (of("importable").length > 0)
    dialog.value = (
      <ImportDialog key={opened} sources={of("importable")} addMore={() => chooseFiles({ beside: importable })} />
    );
  const [replay] = of("replay");
  if (replay) await playReplay(replay.bytes, replay.name);
}

function openFiles(files: FileList | null | undefined, { joins, beside = [] }: Purpose = {}): void {
  if (files?.length) attempt("That cannot be opened", open([...beside, ...files], joins));
}

export function chooseFiles(purpose: Purpose = {}): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.addEventListener("change", () => openFiles(input.files, purpose));
  input.click();
}

export function startOpening(): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => {
    if ((isDragging.value = hasFiles(event))) event.preventDefault();
  });
  addEventListener("dragleave", (event) => event.relatedTarget ?? (isDragging.value = false));
  addEventListener("drop", (event) => {
    isDragging.value = false;
    if (hasFiles(event)) event.preventDefault();
    openFiles(event.dataTransfer?.files);
  });
}

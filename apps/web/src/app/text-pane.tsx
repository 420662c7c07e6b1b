// The files' tabs, the editor, and the problems under it.
import { redo, undo } from "@codemirror/commands";
import { computed } from "@preact/signals";
import { CircleCheck, CircleX, Ellipsis, Lock, Plus, Redo2, TriangleAlert, Undo2 } from "lucide-preact";
import { runningLines, staged } from "./fight.ts";
import { FileDialog } from "./file-dialog.tsx";
import { IconButton, plural, Slot } from "./parts.tsx";
import { ProblemList } from "./problem-list.tsx";
import { dialog, draft, project, report } from "./state.ts";
import { activeFile, editor, reveal, undoable } from "./text.ts";

const firstRunning = computed(() => runningLines.value.find(({ file }) => Object.hasOwn(project.value.files, file)));

function FileTabs() {
  const { main, files } = project.value;
  const active = activeFile.value;
  const isKit = !Object.hasOwn(files, active);
  const names = [main, ...Object.keys(files).filter((name) => name !== main), ...(isKit ? [active] : [])];
  const hasError = (name: string) => report.value?.problems.some((p) => p.file === name && p.severity === "error");
  return (
    <div class="bar">
      <div class="tabs" role="group" aria-label="Files">
        {names.map((name) => (
          <button key={name} class="tab" aria-current={name === active} onClick={() => (activeFile.value = name)}>
            {isKit && name === active && <Lock role="img" aria-label="A kit, to read only:" />}
            {hasError(name) && <CircleX class="bad" role="img" aria-label="Has errors:" />}
            {name}
            {name === main && Object.keys(files).length > 1 && <small>main</small>}
          </button>
        ))}
      </div>
      <IconButton icon={Plus} label="New file" onClick={() => (dialog.value = <FileDialog />)} />
      <span class="spacer" />
      <IconButton icon={Undo2} label="Undo" disabled={!undoable.value.undo} onClick={() => undo(editor.view)} />
      <IconButton icon={Redo2} label="Redo" disabled={!undoable.value.redo} onClick={() => redo(editor.view)} />
      <IconButton
        icon={Ellipsis}
        label="Rename or delete this file"
        disabled={isKit}
        onClick={() => (dialog.value = <FileDialog file={active} />)}
      />
    </div>
  );
}

function Summary() {
  if (!report.value) return <>Checking…</>;
  const { info, problems } = report.value;
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = problems.length - errors;
  const counts = [errors && plural(errors, "error"), warnings && plural(warnings, "warning")].filter(Boolean);
  const shown = staged.value?.draft === draft.value ? "the last good fight keeps running" : "this fight cannot run yet";
  return (
    <>
      {errors ? <CircleX class="bad" /> : warnings ? <TriangleAlert class="warn" /> : <CircleCheck class="good" />}
      {counts.join(", ") || "No problems"}
      {!info && `: ${shown}`}
    </>
  );
}

function RunningLine() {
  const place = firstRunning.value;
  return place ? (
    <button class="quiet running-line" title="Show the running line" onClick={() => reveal(place.file, place)}>
      Running {place.file}:{place.line}
    </button>
  ) : null;
}

export function TextPane() {
  return (
    <section class="text-pane" aria-label="Text">
      <FileTabs />
      <Slot class="editor" element={editor.view.dom} />
      <ProblemList label="Problems" problems={report.value?.problems ?? []} />
      <div class="status">
        <span role="status" aria-label="Check" aria-busy={report.value?.project !== project.value}>
          <Summary />
        </span>
        <RunningLine />
      </div>
    </section>
  );
}

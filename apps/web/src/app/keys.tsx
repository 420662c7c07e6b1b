// The keys that work all over the page.
import { redo, undo } from "@codemirror/commands";
import { startProof } from "../fairness/jobs.ts";
import { downloadProject } from "../work/disk.ts";
import { stage } from "./fight.ts";
import { chooseFiles } from "./opening.tsx";
import { Dialog } from "./parts.tsx";
import { dialog, project, showDock, view } from "./state.ts";
import { editor } from "./text.ts";

const KEYS = [
  ["F6", "Go to the text, the stage or the panel under it, in turn"],
  ["Ctrl Enter", "Play the fight"],
  ["Ctrl Shift Enter", "Prove it"],
  ["Ctrl Space", "Offer what can be written here"],
  ["F1", "Explain the word at the cursor"],
  ["F12", "Go to its definition; so does a click with Ctrl"],
  ["F8", "Go to the next problem"],
  ["Ctrl Z", "Undo typing, a drag or a fix; with Shift, redo"],
  ["Ctrl F", "Find and replace"],
  ["Ctrl O", "Open files"],
  ["Ctrl S", "Save the files"],
  ["Esc Tab", "Leave the text, where Tab alone indents"],
];

const PANES = [
  { selector: ".text-pane", view: "text", focus: () => editor.view.focus() },
  { selector: ".stage-slot", view: "play", focus: () => stage.focus() },
  {
    selector: ".dock",
    view: "dock",
    focus: () => document.querySelector<HTMLElement>(".dock [aria-current=true]")?.focus(),
  },
] as const;

function goTo(pane: (typeof PANES)[number] | undefined): void {
  if (!pane) return;
  view.value = pane.view;
  requestAnimationFrame(pane.focus);
}

function actionFor({ key, shiftKey, ctrlKey, metaKey, altKey, target }: KeyboardEvent): (() => unknown) | undefined {
  const within = (selector: string) => target instanceof Element && target.closest(selector) !== null;
  if (key === "F6") {
    const next = PANES.findIndex(({ selector }) => within(selector)) + (shiftKey ? -1 : 1);
    return () => goTo(PANES.at(next % PANES.length));
  }
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  const hasOwnUndo = within("input, .cm-editor");
  switch (key.toLowerCase()) {
    case "s":
      return () => downloadProject(project.peek());
    case "o":
      return chooseFiles;
    case "z":
      return hasOwnUndo ? undefined : () => (shiftKey ? redo : undo)(editor.view);
    case "y":
      return hasOwnUndo ? undefined : () => redo(editor.view);
    case "enter":
      return shiftKey ? () => [showDock("fairness"), startProof()] : () => [stage.play(), goTo(PANES[1])];
    default:
      return undefined;
  }
}

export function startKeys(): void {
  const onKey = (event: KeyboardEvent) => {
    const action = dialog.peek() ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
  addEventListener("keydown", onKey, { capture: true });
}

export function KeysDialog() {
  return (
    <Dialog title="Keys">
      <dl class="keys">
        {KEYS.map(([keys = "", does]) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">
        On a Mac, ⌘ does for Ctrl. The stage shows each fight's own keys. <a href="./licenses.txt">Licences</a>
      </p>
    </Dialog>
  );
}

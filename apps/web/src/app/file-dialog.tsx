// Adds, renames and deletes the files of a boss.
import { useState } from "preact/hooks";
import { download } from "../work/download.ts";
import { baseName, besideMain, checkedProject, includeName, isFileName, unusedName } from "../work/project.ts";
import { attempt, notify } from "./notices.tsx";
import { chooseFiles } from "./opening.tsx";
import { Dialog } from "./parts.tsx";
import { andClose, closeDialog, draft, project } from "./state.ts";
import { activeFile, rewrite } from "./text.ts";

async function add(name: string): Promise<void> {
  await rewrite((api, { main, files }, kits) => {
    const added = checkedProject({ main, files: { ...files, [name]: "bossfight: 1\n" } });
    return api.withItem(added, kits, ["include"], includeName(main, name)).catch(() => added);
  });
  activeFile.value = name;
}

async function rename(from: string, to: string): Promise<void> {
  await rewrite((api, before) => api.withFileRenamed(before, from, to));
  activeFile.value = to;
}

function remove(name: string): void {
  const target = draft.peek();
  const { main, files } = project.peek();
  const { [name]: text = "", ...others } = files;
  const restore = () => {
    // A boss that has been opened again has a new draft.
    const boss = draft.peek().id.peek() === target.id.peek() ? draft.peek() : target;
    const now = boss.project.peek();
    boss.change({ ...now, files: { ...now.files, [unusedName(now, name)]: text } });
  };
  target.change({ main, files: others });
  notify(`Deleted ${name}.`, { action: { label: "Undo", run: restore } });
}

/** With no `file`, makes a new one. */
export function FileDialog({ file }: { file?: string }) {
  const { main, files } = project.value;
  const [typed, setTyped] = useState(file ?? unusedName(project.value, besideMain(project.value, "attacks.yaml")));
  const name = /\.(ya?ml|json)$/i.test(typed.trim()) ? typed.trim() : `${typed.trim()}.yaml`;
  const isTaken = name !== file && Object.hasOwn(files, name);
  const isValid = isFileName(name) && typed.trim() !== "";
  const submit = (event: Event) => {
    event.preventDefault();
    if (!isValid || isTaken) return;
    closeDialog();
    if (name !== file) attempt("That cannot be done", file ? rename(file, name) : add(name));
  };
  return (
    <Dialog title={file ?? "New file"}>
      <form onSubmit={submit}>
        <label class="field">
          Name
          <input autofocus value={typed} spellcheck={false} onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
        <p class="hint" role="status">
          {isTaken && "This boss has a file of that name."}
          {!isValid && 'A name cannot start with std/, lead out of the folder, or hold any of \\ : * ? " < > |'}
          {isValid &&
            !isTaken &&
            (file ? "The files that include it follow the new name." : `${main} will include it.`)}
        </p>
        <div class="actions">
          {file && file !== main && (
            <>
              <button type="button" onClick={andClose(() => remove(file))}>
                Delete
              </button>
              <button type="button" onClick={andClose(() => draft.peek().change({ main: file, files }))}>
                Make it the main file
              </button>
            </>
          )}
          <button
            type="button"
            onClick={() => (file ? download(baseName(file), files[file] ?? "") : chooseFiles({ joins: true }))}
          >
            {file ? "Save it alone" : "Add from disk"}
          </button>
          <button class="primary" disabled={!isValid || isTaken}>
            {file ? "Rename" : "Create"}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

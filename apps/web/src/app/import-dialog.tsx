// `bossfight import`, with its result on show before it goes anywhere.
import { importFile, type ImportOptions } from "bossfight/worker";
import { useEffect, useState } from "preact/hooks";
import { baseName, besideMain, checkedProject, includeName, MOST_FILES, stem, unusedName } from "../work/project.ts";
import { openNew } from "./bosses.ts";
import { load } from "./fight.ts";
import { attempt, reasonOf } from "./notices.tsx";
import { Dialog } from "./parts.tsx";
import { andClose, closeDialog, project } from "./state.ts";
import { activeFile, rewrite } from "./text.ts";

const PREVIEW = 4000;

type Typed = Partial<Record<"view" | "scale" | "level" | "layer", string>>;

interface Result {
  yaml: string | null;
  messages: string;
  /** A file that the imported one needs. */
  lacks?: string;
}

interface Source {
  name: string;
  bytes: Uint8Array;
}

/** A map may come with its tilesets, templates and level files, which are not what is to be imported. */
function leading(sources: Source[]): string {
  const rank = ({ name }: Source) =>
    /\.(tmx|tmj|ldtk)$/i.test(name) ? 0 : /\.(tsx|tsj|tx|tj|ldtkl)$/i.test(name) ? 2 : 1;
  return sources.toSorted((a, b) => rank(a) - rank(b))[0]?.name ?? "";
}

/** BulletML has no view, scale, level or layer to choose. */
function isPattern({ bytes }: Source): boolean {
  return new TextDecoder().decode(bytes.subarray(0, PREVIEW)).includes("<bulletml");
}

function optionsOf({ view, scale, level, layer }: Typed): ImportOptions {
  if (scale && !(Number(scale) > 0))
    throw new Error("the units in a pixel are a number with a decimal point, such as 0.0625");
  return {
    view: view ? "top" : undefined,
    scale: scale ? Number(scale) : undefined,
    level,
    layers: layer ? [layer] : undefined,
  };
}

async function imported(main: string, sources: Source[], typed: Typed, signal: AbortSignal): Promise<Result> {
  const files = new Map(sources.map(({ name, bytes }) => [name, bytes]));
  for (;;) {
    try {
      return await importFile({ main, files: Object.fromEntries(files) }, { ...optionsOf(typed), signal });
    } catch (error) {
      // A browser gives no folders, so a tileset is put wherever the map turns out to look for it.
      const lacks = /cannot read '(.*)'/.exec(reasonOf(error))?.[1];
      const bytes = lacks && !files.has(lacks) && files.size < MOST_FILES && files.get(baseName(lacks));
      if (!bytes) return { yaml: null, messages: reasonOf(error), lacks };
      files.set(lacks, bytes);
    }
  }
}

async function include(name: string, yaml: string): Promise<void> {
  await rewrite((api, { main, files }, kits) => {
    const added = checkedProject({ main, files: { ...files, [name]: yaml } });
    return api.withItem(added, kits, ["include"], includeName(main, name));
  });
  activeFile.value = name;
  await load();
}

function Actions({ name, yaml }: { name: string; yaml: string }) {
  const isArena = /^ {2}player:/m.test(yaml);
  const path = besideMain(project.value, name);
  const unused = unusedName(project.value, path);
  const act = (work: () => Promise<void> | void) =>
    andClose(() => attempt("That cannot be imported", Promise.resolve().then(work)));
  if (isArena)
    return (
      <button class="primary" onClick={act(() => openNew({ main: name, files: { [name]: yaml } }))}>
        Open as a new boss
      </button>
    );
  return (
    <>
      {unused !== path && path !== project.value.main && (
        <button onClick={act(() => include(path, yaml))}>Replace {path}</button>
      )}
      <button class="primary" onClick={act(() => include(unused, yaml))}>
        Include as {unused}
      </button>
    </>
  );
}

export function ImportDialog({ sources, addMore }: { sources: Source[]; addMore: () => void }) {
  const [name, setName] = useState(leading(sources));
  const [options, setOptions] = useState<Typed>({});
  const [result, setResult] = useState<Result | null>(null);
  useEffect(() => {
    const stop = new AbortController();
    setResult(null);
    void imported(name, sources, options, stop.signal).then((made) => stop.signal.aborted || setResult(made));
    return () => stop.abort();
  }, [name, sources, options]);

  const set = (key: keyof Typed) => (event: { currentTarget: { value: string } }) =>
    setOptions({ ...options, [key]: event.currentTarget.value.trim() || undefined });
  return (
    <Dialog title={`Import ${name}`}>
      <div class="fields">
        {sources.length > 1 && (
          <label>
            File
            <select value={name} onChange={(event) => setName(event.currentTarget.value)}>
              {sources.map((source) => (
                <option key={source.name}>{source.name}</option>
              ))}
            </select>
          </label>
        )}
        {!sources.some((source) => source.name === name && isPattern(source)) && (
          <>
            <label>
              View
              <select onChange={set("view")}>
                <option value="">From the side</option>
                <option value="top">From above</option>
              </select>
            </label>
            <label>
              Units in a pixel
              <input inputMode="decimal" placeholder="1" size={6} onChange={set("scale")} />
            </label>
            <label>
              LDtk level
              <input placeholder="the first" size={10} onChange={set("level")} />
            </label>
            <label>
              Terrain layer
              <input placeholder="by its name" size={10} onChange={set("layer")} />
            </label>
          </>
        )}
      </div>
      {result?.messages && (
        <pre class={result.yaml === null ? "output bad" : "output warn"} tabIndex={0} role="alert">
          {result.messages.slice(0, PREVIEW)}
        </pre>
      )}
      {result?.yaml !== null && (
        <pre class="output" tabIndex={0}>
          {result ? result.yaml.slice(0, PREVIEW) : "Importing…"}
        </pre>
      )}
      <div class="actions">
        <button onClick={closeDialog}>Cancel</button>
        {result?.lacks && (
          <button class="primary" onClick={addMore}>
            Add {baseName(result.lacks)}
          </button>
        )}
        {result?.yaml && <Actions name={`${stem(name)}.yaml`} yaml={result.yaml} />}
      </div>
    </Dialog>
  );
}

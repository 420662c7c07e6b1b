// The visitor's own bosses, the starters and the bundled arenas.
import { signal } from "@preact/signals";
import { FilePlus, FolderOpen, GraduationCap, Trash2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { drawStills } from "../stage/stills.ts";
import { arenas, published, starters, type Example } from "../work/examples.ts";
import { titleOf } from "../work/project.ts";
import { listKept, storeTrouble, type Kept } from "../work/store.ts";
import { deleteKept, openExample, openNew, openOwn, unsaved } from "./bosses.ts";
import { startGuide } from "./guide.tsx";
import { chooseFiles } from "./opening.tsx";
import { Dialog, IconButton, plural } from "./parts.tsx";
import { andClose } from "./state.ts";

const [WIDTH, HEIGHT] = [400, 225];
const SHELVES: [string, Example[]][] = [
  ["Start a boss", starters],
  ["Arenas", arenas],
  ["From published games", published],
];
const EMPTY = { main: "boss.yaml", files: { "boss.yaml": "bossfight: 1\n" } };

const stills = signal(new Map<Example, ImageBitmap | null>());

interface Deleted {
  title: string;
  restore: () => Promise<unknown>;
}

/** Outlasts the dialog, since it holds the only copy of each. */
const deleted = signal<Deleted[]>([]);

async function remove(boss: Kept): Promise<void> {
  const restore = await deleteKept(boss);
  deleted.value = [...deleted.peek(), { title: titleOf(boss), restore }];
}

async function bringBack(gone: Deleted): Promise<void> {
  deleted.value = deleted.peek().filter((other) => other !== gone);
  try {
    await gone.restore();
  } catch (error) {
    deleted.value = [...deleted.peek(), gone];
    throw error;
  }
}

/** Draws those that are still missing, for as long as the gallery is open. */
async function drawMissing(stop: AbortSignal): Promise<void> {
  const missing = SHELVES.flatMap(([, examples]) => examples).filter((example) => !stills.peek().has(example));
  const projects = missing.map(({ project }) => project);
  if (projects.length === 0) return;
  for await (const still of drawStills(projects, WIDTH, HEIGHT)) {
    stills.value = new Map(stills.peek()).set(missing.shift()!, still);
    if (stop.aborted) break;
  }
}

function Card({ example }: { example: Example }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const still = stills.value.get(example);
  useEffect(() => {
    if (still) canvas.current?.getContext("2d")?.drawImage(still, 0, 0, WIDTH, HEIGHT);
  }, [still]);
  return (
    <button class="card" onClick={andClose(() => openExample(example))}>
      <canvas ref={canvas} width={WIDTH} height={HEIGHT} aria-hidden="true" />
      <b>{example.title}</b>
      <span>{example.about}</span>
    </button>
  );
}

function Own() {
  const [kept, setKept] = useState<Kept[]>([]);
  const [trouble, setTrouble] = useState("");
  const listAfter = (work?: Promise<unknown>) =>
    void Promise.resolve(work)
      .then(listKept)
      .then(setKept, (error: unknown) => setTrouble(`${storeTrouble(error)}.`));
  useEffect(() => listAfter(), []);
  const stranded = unsaved.value.filter((one) => one.trouble.value);
  if (kept.length + stranded.length + deleted.value.length === 0 && !trouble) return null;
  return (
    <section aria-label="Your bosses">
      <h3>Your bosses</h3>
      {trouble && <p class="hint bad">{trouble}</p>}
      <ul class="own">
        {stranded.map((one) => (
          <li key={one}>
            <button onClick={andClose(() => openOwn(one))}>
              <b>{titleOf(one.project.value)}</b>
              <span class="bad">Not kept: open it and save its files</span>
            </button>
          </li>
        ))}
        {kept
          .filter(({ id }) => !stranded.some((one) => one.id.value === id))
          .map((boss) => (
            <li key={boss.id}>
              <button onClick={andClose(() => openOwn(boss))}>
                <b>{titleOf(boss)}</b>
                <span>
                  {plural(Object.keys(boss.files).length, "file")} ·{" "}
                  {new Date(boss.saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
                </span>
              </button>
              <IconButton icon={Trash2} label={`Delete ${titleOf(boss)}`} onClick={() => listAfter(remove(boss))} />
            </li>
          ))}
        {deleted.value.map((gone) => (
          <li key={gone}>
            <button onClick={() => listAfter(bringBack(gone))}>
              <b>Undo</b>
              <span>Deleted {gone.title}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Gallery() {
  useEffect(() => {
    const closing = new AbortController();
    void drawMissing(closing.signal);
    return () => closing.abort();
  }, []);
  return (
    <Dialog title="Gallery" wide>
      <div class="actions start">
        <button class="primary" onClick={andClose(startGuide)}>
          <GraduationCap /> Make your first boss
        </button>
        <button onClick={andClose(() => openNew(EMPTY))}>
          <FilePlus /> Empty file
        </button>
        <button onClick={() => chooseFiles()}>
          <FolderOpen /> Open files
        </button>
      </div>
      <Own />
      {SHELVES.map(([title, examples]) => (
        <section key={title} aria-label={title}>
          <h3>{title}</h3>
          <div class="cards">
            {examples.map((example) => (
              <Card key={example.id} example={example} />
            ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}

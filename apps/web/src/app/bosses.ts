// Which boss is open, and how the address and the browser's history name it.
import { computed, effect, signal } from "@preact/signals";
import { Draft, type Origin } from "../work/draft.ts";
import { findExample } from "../work/examples.ts";
import { LINK_PREFIX, readLink, type Shared } from "../work/link.ts";
import { checkedProject, titleOf, type Project } from "../work/project.ts";
import { discard, getKept, keep, listKept, onChangeElsewhere, storeTrouble, type Kept } from "../work/store.ts";
import { attempt, notify, reasonOf } from "./notices.tsx";
import { draft, NOTHING, project } from "./state.ts";

const EXAMPLE_PREFIX = "#example=";
const FIRST_EXAMPLE = "oni";

/** The replay that came with the link that is open. */
export const linkedReplay = new WeakMap<Draft, Shared["replay"]>();

const left = signal<Draft[]>([]);

/** Those whose last change is not in the store. They stay in memory, also while another boss is open. */
export const unsaved = computed(() => [...new Set([draft.value, ...left.value])].filter((one) => one.unsaved.value));

function show(next: Draft): void {
  left.value = unsaved.peek();
  draft.value = next;
}

function visit(next: Draft, fragment = ""): void {
  history.pushState(null, "", location.pathname + location.search + fragment);
  show(next);
}

function draftOf(kept: Kept): Draft {
  return unsaved.peek().find((one) => one.id.peek() === kept.id) ?? new Draft(kept, "own");
}

export function openOwn(boss: Kept | Draft): void {
  visit(boss instanceof Draft ? boss : draftOf(boss));
  // Another tab may have gone on since the boss was listed.
  if (!(boss instanceof Draft)) takeUpOtherTab();
}

export function openExample({ project, id }: { project: Project; id?: string }): void {
  visit(new Draft(project, "example"), id && EXAMPLE_PREFIX + id);
}

export function openNew(files: Project): void {
  const made = new Draft(files, "own");
  made.change(checkedProject(files));
  visit(made);
}

/** Returns the way to bring it back. */
export async function deleteKept(listed: Kept): Promise<() => Promise<unknown>> {
  const kept = (await getKept(listed.id)) ?? listed;
  await discard(kept.id);
  if (draft.peek().id.peek() === kept.id) visit(await lastOrFirst());
  return () => keep(kept, kept);
}

async function fromStore<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: unknown) => {
    notify(`${storeTrouble(error)}, so your work cannot be kept here. Save your files.`, { isError: true });
    return undefined;
  });
}

function unkept(files: Project | undefined, origin: Origin): Draft | undefined {
  return files && new Draft(files, origin);
}

async function lastOrFirst(): Promise<Draft> {
  const [last] = (await fromStore(listKept())) ?? [];
  return last ? draftOf(last) : (unkept(findExample(FIRST_EXAMPLE)?.project, "example") ?? NOTHING);
}

async function fromLink(fragment: string): Promise<Draft | undefined> {
  try {
    const shared = await readLink(fragment);
    const linked = new Draft(shared.project, "link");
    linkedReplay.set(linked, shared.replay);
    return linked;
  } catch (error) {
    notify(`That link cannot be opened: ${reasonOf(error)}.`, { isError: true });
    return undefined;
  }
}

async function fromAddress(): Promise<Draft | undefined> {
  const { hash } = location;
  if (hash.startsWith(LINK_PREFIX)) return fromLink(hash);
  if (hash.startsWith(EXAMPLE_PREFIX)) {
    const example = findExample(hash.slice(EXAMPLE_PREFIX.length));
    if (!example) notify("The gallery has no such example.", { isError: true });
    return unkept(example?.project, "example");
  }
  const id = (history.state as { id?: string } | null)?.id;
  const inMemory = unsaved.peek().find((one) => one.id.peek() === id);
  const kept = id && !inMemory ? await fromStore(getKept(id)) : undefined;
  return kept ? draftOf(kept) : inMemory;
}

async function followAddress(): Promise<void> {
  const named = await fromAddress();
  if (named || !location.hash || draft.peek() === NOTHING) show(named ?? (await lastOrFirst()));
}

function takeUpOtherTab(): void {
  const open = draft.peek();
  const action = { label: "Keep it", run: () => open.change(open.project.peek()) };
  const tell = (exists: boolean) =>
    exists || notify(`Another tab has deleted ${titleOf(open.project.peek())}.`, { action });
  attempt("Another tab's work cannot be read", open.refresh().then(tell));
}

export async function startBosses(): Promise<void> {
  // Once a boss is the visitor's own, a reload must find that and not the link or the example that it came from.
  effect(() => {
    const { origin, id } = draft.value;
    if (origin.value === "own") history.replaceState({ id: id.value }, "", location.pathname + location.search);
  });
  effect(() => {
    if (!draft.value.forked.value) return;
    draft.value.forked.value = false;
    notify("Another tab changed this boss at the same time. Both versions are kept, under Your bosses.", {
      isError: true,
    });
  });
  effect(() => {
    document.title = `${titleOf(project.value)} · Bossfight workbench`;
  });
  onChangeElsewhere((id) => id === draft.peek().id.peek() && takeUpOtherTab());
  addEventListener("popstate", () => attempt("That cannot be opened", followAddress()));
  addEventListener("beforeunload", (event) => unsaved.peek().length > 0 && event.preventDefault());
  addEventListener("focus", () => unsaved.peek().forEach((one) => void one.save()));
  await followAddress();
}

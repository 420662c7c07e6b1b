// The bosses that this browser keeps. docs/workbench.md has the format.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { Project } from "./project.ts";

export interface Kept extends Project {
  id: string;
  revision: number;
  saved: number;
}

interface Schema extends DBSchema {
  bosses: { key: string; value: Kept };
}

const NAME = "bossfight-workbench";
const VERSION = 1;

const otherTabs = new BroadcastChannel(NAME);
let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => (connection = undefined);
  try {
    return await (connection ??= openDB<Schema>(NAME, VERSION, {
      upgrade: (db) => db.createObjectStore("bosses", { keyPath: "id" }),
      blocking: (_old, _new, event) => {
        (event.target as IDBDatabase).close();
        void forget();
      },
      terminated: () => void forget(),
    }));
  } catch (error) {
    void forget();
    throw error;
  }
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** The newest comes first. */
export async function listKept(): Promise<Kept[]> {
  return (await (await database()).getAll("bosses")).sort((a, b) => b.saved - a.saved);
}

export async function getKept(id: string): Promise<Kept | undefined> {
  return (await database()).get("bosses", id);
}

/** Writes the revision after `base`. If another tab has written that already, writes a new boss beside it instead. */
export async function keep(project: Project, base: { id: string; revision: number }): Promise<Kept> {
  const transaction = (await database()).transaction("bosses", "readwrite");
  const write = async () => {
    const there = await transaction.store.get(base.id);
    const id = there && there.revision !== base.revision ? newId() : base.id;
    const kept = { id, revision: base.revision + 1, saved: Date.now(), main: project.main, files: project.files };
    await transaction.store.put(kept);
    return kept;
  };
  const [kept] = await Promise.all([write(), transaction.done]);
  otherTabs.postMessage(kept.id);
  // Asks the browser not to clear the store by itself. Only a secure address may ask.
  if (base.revision === 0 && isSecureContext) void navigator.storage.persist();
  return kept;
}

export async function discard(id: string): Promise<void> {
  await (await database()).delete("bosses", id);
  otherTabs.postMessage(id);
}

export function onChangeElsewhere(listener: (id: string) => void): void {
  otherTabs.addEventListener("message", (event: MessageEvent<string>) => listener(event.data));
}

export function storeTrouble(error: unknown): string {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "This browser's storage is full";
  if (name === "VersionError") return "A newer workbench has taken over this browser's storage";
  return "This browser's storage is blocked";
}

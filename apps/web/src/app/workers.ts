import { signal } from "@preact/signals";
import type { Remote } from "comlink";
import type { Library } from "../language/help.ts";
import type { LanguageApi } from "../language/worker.ts";
import { Background } from "./background.ts";
import type { CheckerApi } from "./checker-worker.ts";

export const QUICK_SECONDS = 15;

const language = new Background<LanguageApi>(
  () => new Worker(new URL("../language/worker.ts", import.meta.url), { type: "module" }),
);

export function withLanguage<T>(work: (api: Remote<LanguageApi>) => Promise<T>): Promise<T> {
  return language.call(work, QUICK_SECONDS);
}

export const checker = new Background<CheckerApi>(
  () => new Worker(new URL("./checker-worker.ts", import.meta.url), { type: "module" }),
);

export const kits = signal<Library["kits"]>({});

/** The schema and the kits, from the library that runs the fights. */
export const library = checker
  .call((tools) => tools.library())
  .then((loaded) => {
    kits.value = loaded.kits;
    return loaded;
  });

// A stage in the workbench.
import { Director } from "./director.ts";
import { newWorker } from "./new-worker.ts";
import { mountScreen } from "./ui/screen.tsx";

export type Stage = Director;

/** Fills the element, which must have a size of its own. */
export function mountStage(element: HTMLElement): Stage {
  const stage = new Director(newWorker);
  stage.bench = true;
  mountScreen(element, stage);
  return stage;
}

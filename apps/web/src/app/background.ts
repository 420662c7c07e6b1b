import { wrap, type Remote } from "comlink";

export class Stopped extends Error {}

/** A worker that starts when it is first wanted, and can be ended in the middle of anything. */
export class Background<Api> {
  private running?: { worker: Worker; api: Remote<Api> };
  private readonly waiting = new Set<(reason: Error) => void>();
  private readonly start: () => Worker;

  constructor(start: () => Worker) {
    this.start = start;
  }

  /** With `seconds`, a call that takes longer ends the worker, so that one heavy file does not hold up the next. */
  call<T>(work: (api: Remote<Api>) => Promise<T>, seconds?: number): Promise<T> {
    if (!this.running) {
      const worker = this.start();
      worker.addEventListener("error", () =>
        this.stop(new Error("a part of the workbench did not load; reload the page")),
      );
      this.running = { worker, api: wrap<Api>(worker) };
    }
    const { api } = this.running;
    return new Promise((resolve, reject) => {
      const timer = seconds && setTimeout(() => this.stop(new Error(`it took over ${seconds} s`)), seconds * 1000);
      const fail = (reason: Error) => {
        clearTimeout(timer);
        reject(reason);
      };
      this.waiting.add(fail);
      void work(api)
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(timer);
          this.waiting.delete(fail);
        });
    });
  }

  stop(reason: Error = new Stopped("it was stopped")): void {
    this.running?.worker.terminate();
    this.running = undefined;
    for (const fail of this.waiting) fail(reason);
    this.waiting.clear();
  }
}

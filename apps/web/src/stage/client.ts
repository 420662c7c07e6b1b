// Calls the session in a worker, one call at a time, and ends a worker that does not answer.
import type { Call, Reply } from "./sim/serve.ts";
import type { Session } from "./sim/session.ts";

/** In seconds. The first call also waits for the library to be fetched. */
const PATIENCE = 10;
const FIRST_PATIENCE = 120;

export class Client {
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor(private readonly makeWorker: () => Worker) {}

  /** If it fails, the worker is ended, and the next call starts a new one that has nothing loaded. */
  call<Method extends keyof Session>(
    method: Method,
    ...args: Parameters<Session[Method]>
  ): Promise<ReturnType<Session[Method]>> {
    const result = this.queue.then(async () => {
      if (this.closed) throw new Error("The stage is closed.");
      if (!this.worker) {
        this.worker = this.makeWorker();
        await this.send({ method: "leave", args: [] }, FIRST_PATIENCE);
      }
      return this.send({ method, args }, PATIENCE);
    });
    this.queue = result.catch(() => this.endWorker());
    return result as Promise<ReturnType<Session[Method]>>;
  }

  close(): void {
    this.closed = true;
    this.endWorker();
  }

  private endWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private send(call: Call, seconds: number): Promise<unknown> {
    const worker = this.worker!;
    let timer: ReturnType<typeof setTimeout>;
    return new Promise((resolve, reject) => {
      const fail = (message: string) => reject(new Error(message));
      timer = setTimeout(() => fail(`The fight did not answer for ${seconds} s.`), 1000 * seconds);
      worker.onerror = (event) => fail(event.message || "The fight's script could not be loaded.");
      worker.onmessage = ({ data }: MessageEvent<Reply>) =>
        "failure" in data ? fail(data.failure) : resolve(data.result);
      worker.postMessage(call);
    }).finally(() => clearTimeout(timer));
  }
}

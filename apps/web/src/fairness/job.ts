import { signal } from "@preact/signals";
import type { Control, Progress } from "bossfight/worker";
import { goodText, type GoodText } from "../app/fight.ts";
import { reasonOf } from "../app/notices.tsx";

/** Long work on one version of the text. Starting it again, or stopping it, ends its worker. */
export class Job<Result> {
  readonly progress = signal<Progress | null>(null);
  readonly done = signal<(GoodText & { result: Result }) | null>(null);
  readonly trouble = signal("");
  private running?: AbortController;

  async start(work: (text: GoodText, control: Required<Control>) => Promise<Result>): Promise<void> {
    this.stop();
    const { signal } = (this.running = new AbortController());
    this.trouble.value = "";
    this.progress.value = { label: "starting", share: 0 };
    try {
      const text = await goodText();
      signal.throwIfAborted();
      const result = await work(text, { signal, onProgress: (progress) => (this.progress.value = progress) });
      if (!signal.aborted) this.done.value = { ...text, result };
    } catch (error) {
      if (!signal.aborted) this.trouble.value = reasonOf(error);
    }
    if (!signal.aborted) this.progress.value = null;
  }

  stop(): void {
    this.running?.abort();
    this.progress.value = null;
  }

  forget(): void {
    this.stop();
    this.done.value = null;
    this.trouble.value = "";
  }
}

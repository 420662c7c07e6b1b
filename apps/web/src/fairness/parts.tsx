// What the proof's half of the panel and the bots' half have in common.
import { History } from "lucide-preact";
import { project } from "../app/state.ts";
import type { Job } from "./job.ts";

const STAGES: Record<string, string> = {
  "searching; budget spent": "searching for a way to win",
  "trying fixes": "trying changes that would make it fair",
  "trying changes": "trying changes that would prove it fair",
};

export function isStale(job: Job<unknown>): boolean {
  return !!job.done.value && job.done.value.project !== project.value;
}

/** One button, so that the focus stays on it as the job starts and ends. */
export function RunButton({ job, label, start }: { job: Job<unknown>; label: string; start: () => void }) {
  const isRunning = job.progress.value !== null;
  return (
    <button class={isRunning ? "run" : "run primary"} onClick={isRunning ? () => job.stop() : start}>
      {isRunning ? "Cancel" : label}
    </button>
  );
}

export function JobState({ job, cancel }: { job: Job<unknown>; cancel?: () => void }) {
  const progress = job.progress.value;
  if (job.trouble.value)
    return (
      <p class="hint bad" role="alert">
        That did not work: {job.trouble.value.slice(0, 600)}.
      </p>
    );
  if (!progress) return null;
  return (
    <div class="progress">
      <label>
        <span>{STAGES[progress.label] ?? progress.label}</span>
        {progress.share > 0 ? <progress key="share" value={progress.share} /> : <progress key="busy" />}
      </label>
      {cancel && <button onClick={cancel}>Cancel</button>}
    </div>
  );
}

export function StaleNote({ job }: { job: Job<unknown> }) {
  return isStale(job) && !job.progress.value ? (
    <p class="hint warn stale">
      <History /> The text has changed since this was worked out.
    </p>
  ) : null;
}

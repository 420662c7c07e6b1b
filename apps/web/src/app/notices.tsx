// Short messages over the page. An error, or one that offers an action, stays until it is closed.
import { signal } from "@preact/signals";
import { CircleAlert, Info, X } from "lucide-preact";
import { Stopped } from "./background.ts";
import { IconButton } from "./parts.tsx";

interface Notice {
  text: string;
  isError?: boolean;
  action?: { label: string; run: () => void };
}

const MOST_PLAIN = 3;
const LONGEST = 600;
const MILLISECONDS = 6000;

/** The newest comes first. */
const notices = signal<Notice[]>([]);

function close(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

export function notify(text: string, more: Omit<Notice, "text"> = {}): void {
  const notice = { text: text.slice(0, LONGEST), ...more };
  // An action may be the only way back to some work, so no other notice takes its place.
  const all = [notice, ...notices.peek().filter((old) => old.action ?? old.text !== notice.text)];
  const pushedOut = all.filter(({ action }) => !action).slice(MOST_PLAIN);
  notices.value = all.filter((one) => !pushedOut.includes(one));
  if (!notice.isError && !notice.action) setTimeout(() => close(notice), MILLISECONDS);
}

export function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\.$/, "");
}

/** Runs work that nobody waits for. `failure` starts the sentence that tells of its failing. */
export function attempt(failure: string, work: Promise<unknown>): void {
  work.catch((error: unknown) => {
    if (!(error instanceof Stopped)) notify(`${failure}: ${reasonOf(error)}.`, { isError: true });
  });
}

export function Notices() {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div key={notice} class={notice.isError ? "notice bad" : "notice"} role={notice.isError ? "alert" : undefined}>
          {notice.isError ? <CircleAlert /> : <Info />}
          <p>{notice.text}</p>
          {notice.action && (
            <button
              onClick={() => {
                close(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={() => close(notice)} />
        </div>
      ))}
    </div>
  );
}

// Answers the page's calls, in order, inside a worker.
import { Session } from "./session.ts";

export interface Call {
  method: keyof Session;
  args: unknown[];
}

export type Reply = { result: unknown } | { failure: string };

/** `started` resolves once the library can be used. */
export function serve(started: Promise<void>): void {
  const ready = started.then(() => new Session());
  onmessage = async ({ data: { method, args } }: MessageEvent<Call>) => {
    try {
      const session = await ready;
      const result: unknown = (session[method] as (...args: unknown[]) => unknown)(...args);
      const picture = (result as { picture?: ImageBitmap } | null)?.picture;
      postMessage({ result } satisfies Reply, { transfer: picture ? [picture] : [] });
    } catch (error) {
      postMessage({ failure: error instanceof Error ? error.message : String(error) } satisfies Reply);
    }
  };
}

/** A file from a stranger gets no more memory than this. */
export const MEGABYTES = 1024;

// Pictures of fights, for a gallery.
import type { Project } from "./api.ts";
import { Client } from "./client.ts";
import { newWorker } from "./new-worker.ts";

/** Gives a picture of each project in turn, or null for one that does not load. */
export async function* drawStills(
  projects: Project[],
  width: number,
  height: number,
): AsyncGenerator<ImageBitmap | null> {
  const client = new Client(newWorker);
  // Drawn large and shrunk, so that lines and labels keep their proportions.
  const display = { width: 640, height: (640 * height) / width, pixelRatio: width / 640, calm: true, hitboxes: false };
  try {
    for (const project of projects) {
      const still = await client.call("still", project, display).catch(() => null);
      yield still?.picture ?? null;
    }
  } finally {
    client.close();
  }
}

// The boss that is being worked on, and the keeping of each change to it.
import { batch, signal } from "@preact/signals";
import type { Project } from "./project.ts";
import { getKept, keep, newId, storeTrouble, type Kept } from "./store.ts";

/** An example or a link becomes the visitor's own with its first edit, as a new boss. */
export type Origin = "example" | "link" | "own";

export class Draft {
  readonly project;
  readonly origin;
  readonly id;
  readonly unsaved = signal(false);
  readonly trouble = signal<string | null>(null);
  /** Whether another tab changed the boss at the same time, so that this one became a copy. */
  readonly forked = signal(false);
  private revision: number;
  private writing = false;

  constructor(project: Project | Kept, origin: Origin) {
    this.project = signal<Project>({ main: project.main, files: project.files });
    this.origin = signal(origin);
    this.id = signal("id" in project ? project.id : newId());
    this.revision = "revision" in project ? project.revision : 0;
  }

  change(project: Project): void {
    batch(() => {
      this.project.value = project;
      this.origin.value = "own";
      this.unsaved.value = true;
    });
    void this.save();
  }

  /** Writes at once, since a delay is a time in which a closed tab loses work. */
  async save(): Promise<void> {
    if (this.writing) return;
    this.writing = true;
    try {
      while (this.unsaved.peek()) {
        const project = this.project.peek();
        const kept = await keep(project, { id: this.id.peek(), revision: this.revision });
        this.revision = kept.revision;
        batch(() => {
          if (kept.id !== this.id.peek()) this.forked.value = true;
          this.id.value = kept.id;
          this.unsaved.value = project !== this.project.peek();
          this.trouble.value = null;
        });
      }
    } catch (error) {
      this.trouble.value = storeTrouble(error);
    } finally {
      this.writing = false;
    }
  }

  /** Takes up what another tab has done. Returns false if that was to delete the boss. */
  async refresh(): Promise<boolean> {
    const kept = await getKept(this.id.peek());
    if (kept && kept.revision > this.revision && !this.unsaved.peek()) {
      this.revision = kept.revision;
      this.project.value = { main: kept.main, files: kept.files };
    }
    return kept !== undefined;
  }
}

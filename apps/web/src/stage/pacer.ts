import type { Command, FrameRequest } from "./protocol.ts";

/** In seconds. After a longer gap the fight does not race to catch up. */
const LONGEST_FRAME = 0.1;

/** Turns the screen's time into ticks, and gives each command to the tick in which it was made. */
export class Pacer {
  private last: number | null = null;
  /** The part of a tick that has passed and not been run. */
  private owed = 0;

  /** The time until the next `advance` does not count. */
  rest(): void {
    this.last = null;
  }

  /** Times are in milliseconds, and `rate` is in ticks a second. */
  advance(
    time: number,
    rate: number,
    made: (Command & { time: number })[],
  ): Pick<FrameRequest, "ticks" | "blend" | "elapsed" | "commands"> {
    const elapsed = Math.min(LONGEST_FRAME, Math.max(0, time - (this.last ?? time)) / 1000);
    const before = this.owed;
    const due = before + elapsed * rate;
    const ticks = Math.floor(due);
    this.last = Math.max(time, this.last ?? time);
    this.owed = due - ticks;
    const commands = made.map(({ time: madeAt, ...command }) => {
      const step = Math.floor(due - ((time - madeAt) / 1000) * rate);
      return { ...command, step: Math.max(0, Math.min(ticks - 1, step)) };
    });
    return { ticks, blend: this.owed, elapsed, commands };
  }
}

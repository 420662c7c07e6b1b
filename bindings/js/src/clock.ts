import type { Fight } from "./fight.js";
import { CLOCK_OPTIONS } from "./generated/structs.js";
import type { ActorId } from "./generated/types.js";
import { checked, commanded, native, setWhole, slot } from "./memory.js";
import { Resource } from "./resource.js";

/**
 * Turns frames into ticks, and gives each press to the tick in which it was made, at any frame rate.
 * Times are milliseconds, as `performance.now()`, an animation frame and an event's `timeStamp` give them.
 */
export class Clock extends Resource {
  readonly #fight: Fight;

  constructor(fight: Fight) {
    native.bf_clock_defaults(slot);
    setWhole(slot + CLOCK_OPTIONS.tickRate, fight.encounter.info.tickRate);
    super(native.bf_clock_create(slot), native.bf_clock_free);
    this.#fight = fight;
  }

  /** Call it once a frame. Returns how many ticks are due. After a long gap, all but half a second is dropped. */
  update(now: number): number {
    return checked(native.bf_clock_update(this.pointer, now / 1000));
  }

  /** If a tick is due, gives the fight its presses and returns true. The caller then steps the fight. */
  next(): boolean {
    if (!native.bf_clock_next(this.pointer)) return false;
    commanded(native.bf_clock_send(this.pointer, this.#fight.pointer));
    return true;
  }

  press(who: ActorId, action: string, time: number): void {
    checked(native.bf_clock_press(this.pointer, who, this.#fight.encounter.find(action), time / 1000));
  }

  release(who: ActorId, action: string, time: number): void {
    checked(native.bf_clock_release(this.pointer, who, this.#fight.encounter.find(action), time / 1000));
  }

  /** 1 is full speed, 0.25 slow motion and 0 a pause. */
  setSpeed(speed: number): void {
    checked(native.bf_clock_set_speed(this.pointer, speed));
  }

  reset(): void {
    checked(native.bf_clock_reset(this.pointer));
  }

  /** Where to draw between `previousPosition` and `position`, from 0 to 1. */
  get fraction(): number {
    return native.bf_clock_fraction(this.pointer);
  }
}

import { loaded } from "./diagnostics.js";
import type { Encounter } from "./encounter.js";
import type { FightView } from "./fight-view.js";
import { readReading } from "./generated/structs.js";
import type { ActorId, Vec3 } from "./generated/types.js";
import { checked, native, slot, withText } from "./memory.js";
import { Resource } from "./resource.js";

export type WatchValue =
  | { type: "number"; value: number }
  | { type: "condition"; value: boolean }
  | { type: "point"; value: Vec3 }
  | { type: "actor"; value: ActorId }
  | { type: "name"; value: string };

/** An expression, such as "oni.hp" or "distance(player) < 3", compiled for the fights of one encounter. */
export class Watch extends Resource {
  /** It takes about as long as a load, and throws a LoadError if the expression is wrong. */
  constructor(encounter: Encounter, expression: string) {
    const made = withText(expression, (at) => loaded((list) => native.bf_watch_create(encounter.pointer, at, list)));
    super(made.pointer, native.bf_watch_free, encounter);
  }

  /** Works it out as the fight stands now, with `who` as `self`. The default is the oldest boss. */
  read(fight: FightView, who: ActorId = 0): WatchValue {
    const words = fight.encounter;
    checked(native.bf_watch_read(this.pointer, fight.pointer, who, slot));
    const reading = readReading(slot, words);
    const { type } = reading;
    return { type, value: type === "condition" ? reading.number !== 0 : reading[type] } as WatchValue;
  }
}

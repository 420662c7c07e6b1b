import type { Encounter } from "./encounter.js";
import { EVENT_READERS } from "./generated/event-readers.js";
import type { FightEvent } from "./generated/event-types.js";
import * as S from "./generated/structs.js";
import type * as T from "./generated/types.js";
import { MAX_LISTED_ROLLS, REASON_WORDS, RESULT_WORDS } from "./generated/types.js";
import { checked, type Filler, heap, native, readArray, readBytes, readList, readString } from "./memory.js";
import { slot, withText, type Words } from "./memory.js";
import { Projectiles } from "./projectiles.js";
import { Resource } from "./resource.js";

const NO_EVENTS: readonly FightEvent[] = Object.freeze([]);

/** Reads a fight, for drawing, animation and UI. Nothing here changes it. */
export abstract class FightView extends Resource {
  /** The encounter that it runs now. */
  abstract readonly encounter: Encounter;

  #projectiles: Projectiles | undefined;
  readonly #fillProjectiles: Filler = (items, room) => native.bf_fight_projectiles(this.pointer, items, room);

  /** The tick that the next step will run. */
  get tick(): number {
    return native.bf_fight_tick(this.pointer);
  }

  get result(): T.FightResult {
    return RESULT_WORDS[native.bf_fight_result(this.pointer)]!;
  }

  /** The tags whose terrain is switched off: see `Encounter.terrainTag`. */
  get terrainOff(): bigint {
    return BigInt.asUintN(64, native.bf_fight_terrain_off(this.pointer));
  }

  /** Sixteen hex digits that stand for the whole state, the same on every machine and in every binding. */
  hash(): string {
    return BigInt.asUintN(64, native.bf_fight_hash(this.pointer)).toString(16).padStart(16, "0");
  }

  /** A snapshot, which opens on any machine. For rollback, `Fight.copyFrom` is far faster. */
  save(): Uint8Array<ArrayBuffer> {
    return readBytes((bytes, room) => native.bf_fight_save(this.pointer, bytes, room));
  }

  /** @internal A call that needs a whole tick gives only NULL, so this throws if mid-tick was the reason. */
  explainRefusal(): 0 {
    checked(native.bf_fight_save(this.pointer, 0, 0));
    return 0;
  }

  /** The events of the last step, in order. They are plain objects, which can be kept. */
  events(): readonly FightEvent[] {
    native.bf_fight_events(slot, this.pointer);
    const count = heap.getInt32(slot + S.EVENTS.count, true);
    return count === 0 ? NO_EVENTS : this.#readEvents(count);
  }

  #readEvents(count: number): FightEvent[] {
    // A replay's new encounter uses the slot, so it comes first.
    const words = this.encounter;
    native.bf_fight_events(slot, this.pointer);
    return readArray(heap.getUint32(slot + S.EVENTS.items, true), count, S.EVENT.SIZE, (at) =>
      EVENT_READERS[heap.getInt32(at + S.EVENT.type, true)]!(at, words, slot),
    );
  }

  #list<Item>(size: number, fill: Filler, read: (at: number, words: Words) => Item): Item[] {
    const words = this.encounter;
    return readList(size, fill, (at) => read(at, words));
  }

  /** The oldest actor of a kind (its key under `actors`), or 0 if there is none. */
  find(kind: string): T.ActorId {
    return withText(kind, (at) => native.bf_fight_actor(this.pointer, at)) >>> 0;
  }

  /** Whether the id is of an actor that is still in the fight, dead or alive. */
  has(who: T.ActorId): boolean {
    return native.bf_actor_get(this.pointer, who, slot) === 0;
  }

  actor(who: T.ActorId): T.ActorInfo {
    const words = this.encounter;
    checked(native.bf_actor_get(this.pointer, who, slot));
    return S.readActorInfo(slot, words);
  }

  /** All actors, oldest first. */
  actors(): T.ActorInfo[] {
    return this.#list(S.ACTOR_INFO.SIZE, (at, room) => native.bf_fight_actors(this.pointer, at, room), S.readActorInfo);
  }

  animation(who: T.ActorId): T.ActorAnimation {
    const words = this.encounter;
    checked(native.bf_actor_animation(this.pointer, who, slot));
    return S.readActorAnimation(slot, words);
  }

  /** Every shape but those of projectiles: coming and open hitboxes, sensors, hurtboxes, guards and solids. */
  areas(): T.Area[] {
    return this.#list(S.AREA.SIZE, (at, room) => native.bf_fight_areas(this.pointer, at, room), S.readArea);
  }

  telegraphs(): T.Telegraph[] {
    const fill: Filler = (at, room) => native.bf_fight_telegraphs(this.pointer, at, room);
    return this.#list(S.TELEGRAPH.SIZE, fill, S.readTelegraph);
  }

  /** Each call refills the same object, and so makes no garbage. */
  projectiles(): Readonly<Projectiles> {
    return (this.#projectiles ??= new Projectiles()).read(this.#fillProjectiles);
  }

  /** Each projectile's shape, in the same order, facing along its flight. This makes objects for every one. */
  projectileShapes(): T.Shape[] {
    return readList(S.SHAPE.SIZE, (at, room) => native.bf_fight_projectile_shapes(this.pointer, at, room), S.readShape);
  }

  statuses(who: T.ActorId): T.Status[] {
    return this.#list(S.STATUS.SIZE, (at, room) => native.bf_actor_statuses(this.pointer, who, at, room), S.readStatus);
  }

  meters(who: T.ActorId): T.Meter[] {
    return this.#list(S.METER.SIZE, (at, room) => native.bf_actor_meters(this.pointer, who, at, room), S.readMeter);
  }

  /** What the actor can be told to press, highest priority first. */
  actions(who: T.ActorId): T.Action[] {
    return this.#list(S.ACTION.SIZE, (at, room) => native.bf_actor_actions(this.pointer, who, at, room), S.readAction);
  }

  /** A parameter, variable or meter. With `scope`, one of the `params` of that attack, move, defence or status. */
  value(who: T.ActorId, name: string, scope = ""): number {
    checked(native.bf_actor_value(this.pointer, who, this.encounter.find(scope), this.encounter.find(name), slot));
    return heap.getFloat64(slot, true);
  }

  /** One of the `pair_vars` that an actor keeps for another, such as threat. */
  pairValue(who: T.ActorId, other: T.ActorId, name: string): number {
    checked(native.bf_actor_pair_value(this.pointer, who, other, this.encounter.find(name), slot));
    return heap.getFloat64(slot, true);
  }

  /** The `description` of an attack, move, defence or status, with the values that it has for this actor now. */
  describe(who: T.ActorId, what: string): string {
    const name = this.encounter.find(what);
    return readString((text, room) => native.bf_actor_describe(this.pointer, who, name, text, room));
  }

  /** The lines that an actor is running, oldest first. An attack stands on its `startup`, `active` or `recovery`. */
  timelines(who: T.ActorId): T.Timeline[] {
    const { attack, stage } = this.actor(who);
    const fill: Filler = (at, room) => native.bf_actor_timelines(this.pointer, who, at, room);
    const timelines = this.#list(S.TIMELINE.SIZE, fill, S.readTimeline);
    const start = stage === "none" ? undefined : this.encounter.locate(`attacks.${attack}`);
    for (const each of timelines) {
      if (
        each.move === attack &&
        each.file === start?.file &&
        each.line === start.line &&
        each.column === start.column
      ) {
        Object.assign(each, this.encounter.locate(`attacks.${attack}.${stage}`));
      }
    }
    return timelines;
  }

  /** Why a `choose` or a `try` would pass over a move now, or "none". */
  refusal(who: T.ActorId, move: string): T.Reason {
    checked(native.bf_actor_refusal(this.pointer, who, this.encounter.find(move), slot));
    return REASON_WORDS[heap.getInt32(slot, true)]!;
  }

  /** The first rolls of the last step. */
  rolls(): T.Roll[] {
    const fill: Filler = (at, room) => Math.min(native.bf_fight_rolls(this.pointer, at, room), MAX_LISTED_ROLLS);
    return readList(S.ROLL.SIZE, fill, S.readRoll);
  }

  /** From now on, each step keeps the options that it weighed, for `candidates`. */
  explain(): void {
    checked(native.bf_fight_explain(this.pointer));
  }

  candidates(): T.Candidate[] {
    const fill: Filler = (at, room) => native.bf_fight_candidates(this.pointer, at, room);
    return this.#list(S.CANDIDATE.SIZE, fill, S.readCandidate);
  }
}

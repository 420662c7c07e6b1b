import { Encounter } from "./encounter.js";
import { FightView } from "./fight-view.js";
import { FIGHT_OPTIONS, VALUE, writeControls, writeVec3 } from "./generated/structs.js";
import type { ActorId, Controls, Vec3 } from "./generated/types.js";
import { Host } from "./host.js";
import { bytesOf, checked, commanded, heap, native, type Pool, seedOf, setSeed, setWhole, slot } from "./memory.js";
import { whole, withPool } from "./memory.js";

export interface FightOptions {
  /** The same seed and commands give the same fight. The default is 1. */
  seed?: number | bigint;
  /** The phase in which bosses start, from 1. */
  phase?: number;
  /** From 1. The default is the file's. */
  difficulty?: number;
  /** Room for this many at once. The default is the file's `limits.players`. */
  players?: number;
  /** Room for this many from `host.spawn` at once. */
  extraSpawned?: number;
  /** New values for numbers under the file's top-level `params`. */
  params?: Readonly<Record<string, number>>;
  /** A fight whose working space this one uses too, which saves most of its memory. A step ends both's events. */
  shares?: Fight;
}

function writeOptions(pool: Pool, encounter: Encounter, options: FightOptions): number {
  const params = Object.entries(options.params ?? {});
  const [at, values] = [pool.zeros(FIGHT_OPTIONS.SIZE), pool.zeros(params.length * VALUE.SIZE)];
  native.bf_fight_defaults(at);
  setSeed(at + FIGHT_OPTIONS.seed, options.seed);
  for (const key of ["phase", "difficulty", "players", "extraSpawned"] as const) {
    setWhole(at + FIGHT_OPTIONS[key], options[key]);
  }
  params.forEach(([name, value], i) => {
    setWhole(values + i * VALUE.SIZE + VALUE.name, encounter.find(name));
    heap.setFloat64(values + i * VALUE.SIZE + VALUE.value, value, true);
  });
  setWhole(at + FIGHT_OPTIONS.paramCount, params.length);
  setWhole(at + FIGHT_OPTIONS.params, values);
  setWhole(at + FIGHT_OPTIONS.shares, options.shares?.pointer);
  return at;
}

function create(encounter: Encounter, options: FightOptions): number {
  return withPool((pool) => {
    const at = writeOptions(pool, encounter, options);
    checked(native.bf_fight_check_options(encounter.pointer, at));
    return native.bf_fight_create(encounter.pointer, at);
  });
}

/** A running fight. Commands belong to the next step, and raise their events in it. After the end they do nothing. */
export class Fight extends FightView {
  /** The commands for a game that keeps its own physics, hitboxes or health. */
  readonly host: Host = new Host(this);
  #encounter: Encounter;

  constructor(encounter: Encounter, options?: FightOptions);
  /** Makes a copy of another fight, such as a replay's, as it stands now. */
  constructor(original: FightView);
  constructor(from: Encounter | FightView, options: FightOptions = {}) {
    const encounter = from instanceof Encounter ? from : from.encounter;
    const pointer =
      from instanceof Encounter ? create(from, options) : native.bf_fight_clone(from.pointer) || from.explainRefusal();
    super(pointer, native.bf_fight_free, encounter);
    this.#encounter = encounter;
  }

  get encounter(): Encounter {
    return this.#encounter;
  }

  /** Runs one tick. Once the fight is over, it only counts ticks and answers presses. */
  step(): void {
    checked(native.bf_fight_step(this.pointer));
  }

  /** Starts again, as before or with other options that need the same room. */
  reset(options?: FightOptions): void {
    withPool((pool) =>
      checked(native.bf_fight_reset(this.pointer, options ? writeOptions(pool, this.#encounter, options) : 0)),
    );
  }

  /** Becomes the same as another fight of its encounter. It takes no memory, and so suits rollback. */
  copyFrom(other: FightView): void {
    checked(native.bf_fight_copy(this.pointer, other.pointer));
  }

  /** Goes back to a snapshot from `save`. One of an older version of the file moves to this one, as in a reload. */
  restore(snapshot: ArrayBuffer | ArrayBufferView): void {
    const bytes = bytesOf(snapshot);
    withPool((pool) => checked(native.bf_fight_restore(this.pointer, pool.bytes(bytes), bytes.length)));
  }

  /** Moves the running fight to another version of its file. Watches and bots must be made anew. */
  reload(encounter: Encounter): void {
    checked(native.bf_fight_reload(this.pointer, encounter.pointer));
    this.#encounter = encounter;
    this.nowNeeds(encounter);
  }

  /** Adds a copy of `player`. */
  join(): ActorId {
    checked(native.bf_fight_join(this.pointer, slot));
    return heap.getUint32(slot, true);
  }

  leave(who: ActorId): void {
    commanded(native.bf_actor_leave(this.pointer, who));
  }

  /** Presses a button. The action starts, waits in its buffer, or is rejected by an event. */
  press(who: ActorId, action: string): void {
    commanded(native.bf_actor_press(this.pointer, who, this.#encounter.find(action)));
  }

  /** A press that aims at a point, which the action reads as `aim`. */
  pressAt(who: ActorId, action: string, aim: Vec3): void {
    commanded(native.bf_actor_press_at(this.pointer, who, this.#encounter.find(action), writeVec3(slot, aim)));
  }

  /** A press that names an actor, which the action reads as `target`. */
  pressOn(who: ActorId, action: string, whom: ActorId): void {
    commanded(native.bf_actor_press_on(this.pointer, who, this.#encounter.find(action), whom));
  }

  release(who: ActorId, action: string): void {
    commanded(native.bf_actor_release(this.pointer, who, this.#encounter.find(action)));
  }

  /** Holds the stick until the next call. A length of 1 is full speed. */
  move(who: ActorId, x: number, z: number): void {
    commanded(native.bf_actor_move(this.pointer, who, x, z));
  }

  /** One tick's controls at once, with a bit for each of `actions`. */
  input(who: ActorId, controls: Controls): void {
    commanded(native.bf_actor_input(this.pointer, who, writeControls(slot, controls)));
  }

  /** Puts the actor's feet there at once, touching nothing on the way. */
  place(who: ActorId, position: Vec3): void {
    commanded(native.bf_actor_place(this.pointer, who, writeVec3(slot, position)));
  }

  face(who: ActorId, degrees: number): void {
    commanded(native.bf_actor_face(this.pointer, who, degrees));
  }

  /** Takes HP past all defences. */
  damage(who: ActorId, amount: number): void {
    commanded(native.bf_actor_damage(this.pointer, who, amount));
  }

  heal(who: ActorId, amount: number): void {
    commanded(native.bf_actor_heal(this.pointer, who, amount));
  }

  /** An immortal actor still takes hits, but never falls below 1 HP. */
  setImmortal(who: ActorId, immortal: boolean): void {
    commanded(native.bf_actor_set_immortal(this.pointer, who, +immortal));
  }

  /** Sends a message, which the actor's reactions and `wait_for` steps hear. */
  send(who: ActorId, message: string, amount = 0): void {
    commanded(native.bf_actor_send(this.pointer, who, this.#encounter.find(message), amount));
  }

  /** Cuts short whatever the actor is doing, and starts this attack, move or defence. */
  force(who: ActorId, move: string, whom: ActorId = 0): void {
    commanded(native.bf_actor_force(this.pointer, who, this.#encounter.find(move), whom));
  }

  /** Enters a phase, from 1, with the health that a fight started there would have. */
  setPhase(who: ActorId, phase: number): void {
    commanded(native.bf_actor_set_phase(this.pointer, who, whole(phase)));
  }

  /** Switches all terrain with this tag on or off. */
  setTerrain(tag: string, present: boolean): void {
    commanded(native.bf_fight_set_terrain(this.pointer, this.#encounter.find(tag), +present));
  }

  /** All rolls from now on come from this seed. */
  reseed(seed: number | bigint): void {
    commanded(native.bf_fight_reseed(this.pointer, seedOf(seed)));
  }

  /** Gives the next step's first roll this result; a further call forces its second. */
  forceRoll(result: number): void {
    commanded(native.bf_fight_force_roll(this.pointer, BigInt(result)));
  }
}

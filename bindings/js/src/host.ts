import type { FightView } from "./fight-view.js";
import { VEC3, writeShape, writeVec3 } from "./generated/structs.js";
import { type ActorId, type Outcome, OUTCOME_WORDS, type Shape, type Vec3 } from "./generated/types.js";
import { checked, commanded, heap, native, numberOf, slot, whole } from "./memory.js";

/** The commands for a game that keeps its own character controller, physics or health, as in host.h. */
export class Host {
  readonly #fight: FightView;

  /** @internal */
  constructor(fight: FightView) {
    this.#fight = fight;
  }

  #name(word: string): number {
    return this.#fight.encounter.find(word);
  }

  /** `parts` is a sum of HOST_PART values; 0 hands everything back to the library. */
  takeOver(who: ActorId, parts: number): void {
    commanded(native.bf_actor_set_host(this.#fight.pointer, who, whole(parts)));
  }

  /** The first half of a step: commands, timelines and motion. */
  advance(): void {
    checked(native.bf_fight_advance(this.#fight.pointer));
  }

  /** The second half: contacts, damage, deaths and phases. */
  resolve(): void {
    checked(native.bf_fight_resolve(this.#fight.pointer));
  }

  /** Reports the position of an actor that the game moves. */
  pose(who: ActorId, position: Vec3, facing: number): void {
    commanded(native.bf_actor_pose(this.#fight.pointer, who, writeVec3(slot, position), facing));
  }

  poseHitbox(id: number, shape: Shape): void {
    commanded(native.bf_fight_pose_hitbox(this.#fight.pointer, id, writeShape(slot, shape)));
  }

  /** `part` is "" for the first hurtbox. A shape of null brings back the file's. */
  poseHurtbox(who: ActorId, part: string, shape: Shape | null): void {
    commanded(
      native.bf_actor_pose_hurtbox(this.#fight.pointer, who, this.#name(part), shape ? writeShape(slot, shape) : 0),
    );
  }

  /** Ends a projectile at a wall that only the game knows. */
  stopProjectile(id: number, point: Vec3): void {
    commanded(native.bf_projectile_stop(this.#fight.pointer, id, writeVec3(slot, point)));
  }

  bounceProjectile(id: number, point: Vec3, normal: Vec3): void {
    const [at, outward] = [writeVec3(slot, point), writeVec3(slot + VEC3.SIZE, normal)];
    commanded(native.bf_projectile_bounce(this.#fight.pointer, id, at, outward));
  }

  /** Tells conditions what only the game knows: "grounded", "in_sight", or a variable or meter. */
  setFact(who: ActorId, fact: string, value: number | boolean): void {
    commanded(native.bf_actor_set_fact(this.#fight.pointer, who, this.#name(fact), +value));
  }

  setPairFact(who: ActorId, other: ActorId, fact: string, value: number | boolean): void {
    commanded(native.bf_actor_set_pair_fact(this.#fight.pointer, who, other, this.#name(fact), +value));
  }

  /** Reports that an open hitbox or a projectile overlaps an actor. */
  contact(id: number, whom: ActorId, part = ""): void {
    commanded(native.bf_fight_contact(this.#fight.pointer, id, whom, this.#name(part)));
  }

  /** Lands a hit from the game's own weapon. Without `damage` it deals the attack's. */
  hit(who: ActorId, whom: ActorId, hit: { attack?: string; part?: string; damage?: number }): void {
    const [attack, part] = [this.#name(hit.attack ?? ""), this.#name(hit.part ?? "")];
    commanded(native.bf_actor_hit(this.#fight.pointer, who, whom, attack, part, hit.damage ?? -1));
  }

  /** Answers an `incoming` event. `stagger` is the attacker's, in ticks. */
  decide(id: number, outcome: Outcome, damage: number, stagger = 0): void {
    commanded(
      native.bf_fight_decide(this.#fight.pointer, id, numberOf(OUTCOME_WORDS, outcome), damage, whole(stagger)),
    );
  }

  setHp(who: ActorId, hp: number): void {
    commanded(native.bf_actor_set_hp(this.#fight.pointer, who, hp));
  }

  /** With 0 ticks, the status lasts its own time. */
  applyStatus(who: ActorId, status: string, source: ActorId = 0, ticks = 0): void {
    commanded(native.bf_actor_apply_status(this.#fight.pointer, who, this.#name(status), source, whole(ticks)));
  }

  clearStatus(who: ActorId, status: string): void {
    commanded(native.bf_actor_clear_status(this.#fight.pointer, who, this.#name(status)));
  }

  clearStatuses(who: ActorId): void {
    commanded(native.bf_actor_clear_statuses(this.#fight.pointer, who));
  }

  /** Adds an actor of a kind that the file defines. It needs room: see `extraSpawned`. */
  spawn(kind: string, position: Vec3, facing = 0, owner: ActorId = 0): ActorId {
    const id = slot + VEC3.SIZE;
    checked(native.bf_fight_spawn(this.#fight.pointer, this.#name(kind), owner, writeVec3(slot, position), facing, id));
    return heap.getUint32(id, true);
  }

  /** Holds every hit on the actor for this many ticks, so that a press that comes late is graded as if on time. */
  setVerdictDelay(who: ActorId, ticks: number): void {
    commanded(native.bf_actor_set_verdict_delay(this.#fight.pointer, who, whole(ticks)));
  }

  /** A press that was made when the player's screen stood at `tick`. */
  pressStamped(who: ActorId, action: string, tick: number): void {
    commanded(native.bf_actor_press_stamped(this.#fight.pointer, who, this.#name(action), whole(tick)));
  }
}

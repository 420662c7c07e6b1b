// One moment of a fight, read once for all that draws or describes it.
import type { ActorInfo, Area, EventOf, FightEvent, FightView, Telegraph } from "bossfight/core";
import { between, type Vector } from "../geometry.ts";
import type { CueEntry, Entry, Journal } from "./journal.ts";
import { type ActorLook, type Looks, words } from "./looks.ts";

/** A cue whose time has come. */
export interface Cue {
  entry: CueEntry;
  name: string;
  /** The path of its `meta`. */
  path: string;
  /** In seconds. */
  age: number;
  lasting: boolean;
}

/** No effect of an event lasts longer than this many seconds. */
const MEMORY = 10;

export class Scene {
  readonly actors: ActorInfo[];
  readonly player: ActorInfo | undefined;
  readonly areas: Area[];
  readonly telegraphs: Telegraph[];
  readonly cues: Cue[];
  /** The player's height, by which the picture is measured. */
  readonly unit: number;
  readonly section: string;
  readonly tickRate: number;
  /** In seconds. */
  readonly time: number;
  private readonly byId: Map<number, ActorInfo>;
  private readonly entries: Entry[];

  constructor(
    readonly fight: FightView,
    readonly looks: Looks,
    readonly journal: Journal,
    readonly playerId: number,
    readonly tick: number,
    readonly blend: number,
  ) {
    this.tickRate = fight.encounter.info.tickRate;
    this.time = (tick + blend) / this.tickRate;
    this.actors = fight.actors();
    this.byId = new Map(this.actors.map((actor) => [actor.id, actor]));
    this.player = this.byId.get(playerId);
    this.areas = fight.areas();
    this.telegraphs = fight.telegraphs();
    this.unit = looks.once("unit", () => {
      const size = (this.player ?? this.actors[0])?.body.size;
      return Math.max(size?.y ?? 0, size?.x ?? 0) || fight.encounter.info.arenaSize.x / 16 || 1;
    });
    this.section = this.player ? looks.sectionAt(this.player.body.center) : "";
    this.entries = journal.between(tick - MEMORY * this.tickRate, tick).slice(-400);
    this.cues = journal.cues.flatMap((entry) => {
      const due = entry.tick + (entry.event.values.after ?? 0);
      const { cue: name } = entry.event;
      return due < tick
        ? { entry, name, path: `meta.cues.${name}`, age: this.age(due), lasting: entry.until >= tick }
        : [];
    });
  }

  /** How many seconds ago a tick was run. */
  age(tick: number): number {
    return Math.max(0, this.tick - 1 - tick + this.blend) / this.tickRate;
  }

  /** The events of some types in the last few seconds, oldest first. */
  recent<Type extends FightEvent["type"]>(seconds: number, ...types: Type[]): Entry<EventOf<Type>>[] {
    return this.entries.filter(
      (entry): entry is Entry<EventOf<Type>> =>
        types.includes(entry.event.type as Type) && this.age(entry.tick) < seconds,
    );
  }

  cuesWith(effect: string): Cue[] {
    return this.cues.filter(({ path }) => this.looks.text(`${path}.effect`) === effect);
  }

  actor(id: number): ActorInfo | undefined {
    return this.byId.get(id);
  }

  /** Where an actor's feet are drawn. One that has blinked across the arena is not shown on the way. */
  footOf({ previousPosition: from, position: to }: ActorInfo): Vector {
    const leap = Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z) > 2 * this.unit;
    return leap ? to : between(from, to, this.blend);
  }

  isFriend(actor: ActorInfo | undefined): boolean {
    return actor?.role === "player" || (!!actor?.team && actor.team === this.player?.team);
  }

  lookOf(actor: ActorInfo): ActorLook {
    return this.looks.actor(actor, this.isFriend(actor));
  }

  nameOf(id: number): string {
    const actor = this.actor(id);
    if (id === this.playerId) return "Player";
    if (actor?.role !== "player") return words(actor?.name ?? this.journal.stories.get(id)?.name ?? "something");
    return `Player ${this.actors.filter(({ role }) => role === "player").indexOf(actor) + 1}`;
  }

  /** The bosses in the player's part of the level. One that burrows or leaps out of it still counts. */
  bossesAtHand(): ActorInfo[] {
    const { player, looks, unit } = this;
    return this.actors.filter(({ role, position, body }) => {
      if (role !== "boss" || !player) return role === "boss";
      const near = Math.abs(position.y - player.position.y) < 8 * unit;
      return looks.sectionAt(near ? { ...position, y: player.body.center.y } : body.center) === this.section;
    });
  }
}

// What has happened so far, by tick. Effects, the log and the timeline are all read from it, so they can be scrubbed.
import type { ActorInfo, EventOf, FightEvent, FightView } from "bossfight/core";
import type { SpanKind } from "../protocol.ts";

export interface Entry<Event = FightEvent> {
  id: number;
  tick: number;
  event: Event;
}

export interface CueEntry extends Entry<EventOf<"cue" | "cue_start">> {
  /** The tick on which a lasting cue ended; Infinity while it lasts. */
  until: number;
}

/** A stretch of ticks in which an actor did one thing. `id` is the attack, move, signal or action. */
export interface Stretch {
  kind: SpanKind;
  id: string;
  from: number;
  to: number;
}

/** An attack, with the lengths that its stages had as it began. */
export interface Swing {
  attack: string;
  from: number;
  level: number;
  lengths: [startup: number, active: number, recovery: number];
}

export interface Story {
  kind: string;
  name: string;
  isPlayer: boolean;
  doing: Stretch[];
  /** A boss's signals, or the player's buttons. */
  beside: Stretch[];
  swings: Swing[];
}

// prettier-ignore
const KEPT = new Set<FightEvent["type"]>([
  "phase", "attack_start", "move_start", "telegraph_start", "hitbox_start", "fire", "hit", "late", "rejected", "damage",
  "heal", "death", "status_start", "status_end", "fault", "fight_end", "clash", "terrain", "reset",
]);
const MOST_IN_A_TICK = 24;
const MOST_ITEMS = 20_000;
const MOST_CUES = 400;
const MOST_BOSSES = 3;

function add<Item>(list: Item[], item: Item, most = MOST_ITEMS): void {
  if (list.push(item) > most) list.splice(0, most / 4);
}

function extend(list: Stretch[], kind: SpanKind, id: string, tick: number, anew = false): void {
  const open = list.slice(-8).findLast((stretch) => stretch.to === tick && stretch.kind === kind && stretch.id === id);
  if (open && !anew) open.to++;
  else add(list, { kind, id, from: tick, to: tick + 1 });
}

function activity(fight: FightView, actor: ActorInfo): [SpanKind, string] | null {
  if (actor.stage !== "none") return [actor.stage, actor.attack];
  if (actor.defence) return [actor.guarding ? "guard" : "recovery", actor.defence];
  if (actor.state === "staggered") return ["staggered", actor.state];
  if (actor.state === "idle" || actor.state === "defeated") return null;
  return ["move", fight.animation(actor.id).move || actor.state];
}

export class Journal {
  entries: Entry[] = [];
  cues: CueEntry[] = [];
  /** Of the player and the first few bosses. */
  readonly stories = new Map<number, Story>();
  private nextId = 0;

  /** Notes the step that has just been made, which ran `tick`. */
  record(fight: FightView, tick: number, player: number): void {
    const events = fight.events();
    if (events.some(({ type }) => type === "spawn")) this.meetActors(fight, player);
    for (const [id, story] of this.stories) if (fight.has(id)) this.follow(story, fight, id, tick, events);
    let room = MOST_IN_A_TICK;
    for (const event of events) {
      if (event.type === "cue" || event.type === "cue_start") {
        const until = event.type === "cue" ? tick : Infinity;
        add(this.cues, { id: this.nextId++, tick, event, until }, MOST_CUES);
      } else if (event.type === "cue_end") {
        const start = this.cues.findLast((cue) => cue.event.type === "cue_start" && cue.event.id === event.id);
        if (start) start.until = tick;
      } else if (KEPT.has(event.type)) {
        const vital = event.type === "fight_end" || (event.type === "death" && event.target === player);
        if (room-- > 0 || vital) add(this.entries, { id: this.nextId++, tick, event });
      }
    }
  }

  /** Forgets this tick and all later ones. */
  cut(tick: number): void {
    const trim = (list: Stretch[]) =>
      list.filter(({ from }) => from < tick).map((stretch) => ({ ...stretch, to: Math.min(stretch.to, tick) }));
    this.entries = this.entries.filter((entry) => entry.tick < tick);
    this.cues = this.cues.filter((cue) => cue.tick < tick);
    for (const cue of this.cues) if (cue.until >= tick) cue.until = Infinity;
    for (const story of this.stories.values()) {
      story.doing = trim(story.doing);
      story.beside = trim(story.beside);
      story.swings = story.swings.filter(({ from }) => from < tick);
    }
  }

  /** The entries of the ticks from `from` up to, but not including, `to`. */
  between(from: number, to: number): Entry[] {
    const after = (tick: number) => this.entries.findLastIndex((entry) => entry.tick < tick) + 1;
    return this.entries.slice(after(from), after(to));
  }

  /** The tick on which the fight ended, if it has by `tick`. */
  endBy(tick: number): number | undefined {
    return this.entries.findLast((entry) => entry.tick < tick && entry.event.type === "fight_end")?.tick;
  }

  meetActors(fight: FightView, player: number): void {
    for (const { id, role, kind, name } of fight.actors()) {
      const wanted = id === player || (role === "boss" && this.stories.size <= MOST_BOSSES);
      if (wanted && !this.stories.has(id))
        this.stories.set(id, { kind, name, isPlayer: id === player, doing: [], beside: [], swings: [] });
    }
  }

  private follow(story: Story, fight: FightView, id: number, tick: number, events: readonly FightEvent[]): void {
    const actor = fight.actor(id);
    const own = events.filter((event) => "actor" in event && event.actor === id);
    const began = own.some((event) => event.type === "attack_start" && event.attack === actor.attack);
    const { attack, level, startup, active, recovery } = actor;
    if (began) add(story.swings, { attack, from: tick, level, lengths: [startup, active, recovery] });
    const doing = activity(fight, actor);
    if (doing) extend(story.doing, ...doing, tick, began);
    if (!story.isPlayer) {
      const signals = fight.telegraphs().filter((telegraph) => telegraph.actor === id);
      for (const signal of new Set(signals.map(({ signal }) => signal))) extend(story.beside, "signal", signal, tick);
      return;
    }
    for (const action of fight.actions(id)) {
      const pressed = own.some((event) => event.type === "action" && event.action === action.id);
      if (pressed || action.held) extend(story.beside, "input", action.id, tick);
    }
  }
}

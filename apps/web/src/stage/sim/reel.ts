import { type FightView, Replay } from "bossfight/core";
import { Journal } from "./journal.ts";

/** A fight that can be stepped and scrubbed: one that is being played, or a replay. */
export interface Reel {
  /** The fight at `tick`. */
  readonly fight: FightView;
  readonly journal: Journal;
  readonly player: number;
  readonly tick: number;
  readonly first: number;
  readonly last: number;
  /** Returns false if there is no more. */
  step(): boolean;
  /** Goes toward a tick, and may stop short of it at `deadline`. */
  seek(tick: number, deadline: number): void;
  save(): Uint8Array;
  free(): void;
}

export class Playback implements Reel {
  readonly journal = new Journal();
  readonly first: number;
  readonly last: number;
  tick: number;
  private readonly replay: Replay;
  /** How far the journal has got. */
  private seen: number;

  constructor(private readonly bytes: Uint8Array) {
    this.replay = new Replay(bytes);
    this.tick = this.seen = this.first = this.replay.fight.tick;
    this.last = this.first + this.replay.info().length;
    this.journal.meetActors(this.fight, this.player);
  }

  get fight(): FightView {
    return this.replay.fight;
  }

  get player(): number {
    return this.fight.find("player") || this.lastPlayer;
  }

  /** The first tick that did not go as it was recorded, or -1. */
  get divergedTick(): number {
    return this.replay.info().divergedTick;
  }

  private get lastPlayer(): number {
    return [...this.journal.stories].find(([, story]) => story.isPlayer)?.[0] ?? 0;
  }

  step(): boolean {
    if (!this.replay.step()) return false;
    if (this.tick === this.seen) this.journal.record(this.fight, this.seen++, this.player);
    this.tick++;
    return true;
  }

  seek(tick: number, deadline: number): void {
    this.tick = Math.min(tick, this.seen);
    this.replay.seek(this.tick - this.first);
    while (this.tick < tick && this.step() && performance.now() < deadline);
  }

  save(): Uint8Array {
    return this.bytes;
  }

  free(): void {
    this.replay.free();
  }
}

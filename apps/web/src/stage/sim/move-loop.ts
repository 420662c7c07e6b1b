import type { Fight } from "bossfight/core";

/** In seconds. */
const REST = 0.5;

/** Has a boss do one move over and over. */
export class MoveLoop {
  /** 0 if there was none when the loop was made. */
  readonly boss: number;
  private running = false;
  private began = -Infinity;
  private lastBusy = -Infinity;

  constructor(
    private readonly fight: Fight,
    private readonly move: string,
    private readonly target: number,
  ) {
    const bosses = fight.actors().filter(({ role, alive }) => role === "boss" && alive);
    const owner = bosses.find(({ kind }) =>
      JSON.stringify(fight.encounter.read(`actors.${kind}`)).includes(`"${move}"`),
    );
    this.boss = (owner ?? bosses[0])?.id ?? 0;
  }

  /** Call it before each step. The move starts again once the boss has rested, or has gone on to something else. */
  play(): void {
    const { fight, boss } = this;
    const { state } = fight.actor(boss);
    const changed = fight.events().some((event) => event.type === "state" && event.actor === boss);
    if (state !== this.move || (changed && fight.tick > this.began + 1)) this.running = false;
    if (this.running || state === "staggered") this.lastBusy = fight.tick;
    const rest = REST * fight.encounter.info.tickRate;
    const due = state === "idle" ? this.lastBusy + rest : Math.max(this.lastBusy + 1, this.began + rest);
    if (fight.tick < due) return;
    fight.force(boss, this.move, fight.has(this.target) ? this.target : 0);
    this.running = true;
    this.began = this.lastBusy = fight.tick;
  }
}

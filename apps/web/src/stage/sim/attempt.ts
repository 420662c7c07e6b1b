// One go at a fight, by a person or a bot. Its past is read from its own recording.
import { BossfightError, Bot, type Encounter, Fight, type FightView, Recorder, Replay } from "bossfight/core";
import { clamp } from "../geometry.ts";
import type { Command, Settings } from "../protocol.ts";
import { Journal } from "./journal.ts";
import { MoveLoop } from "./move-loop.ts";
import type { Reel } from "./reel.ts";

const ALLY_SKILL = 0.8;
/** Between a party's members, in bodies. */
const SPACING = 2.5;
/** In seconds. */
const LONGEST_REDO = 10;

/** Gives a command that the fight may have outlived: its actor has gone, or its word has. */
function offer(command: () => void): void {
  try {
    command();
  } catch (error) {
    if (!(error instanceof BossfightError && ["actor", "name", "fight_over", "full"].includes(error.code))) throw error;
  }
}

/** An edit may have taken away the phase that was chosen, and then the last one stands in. */
function startFight(encounter: Encounter, { seed, phase }: Settings): Fight {
  const fight = new Fight(encounter, { seed });
  const counts = fight.actors().map(({ role, phaseCount }) => (role === "boss" ? phaseCount : 1));
  if (phase > 1) fight.reset({ seed, phase: Math.min(phase, Math.max(1, ...counts)) });
  return fight;
}

export class Attempt implements Reel {
  readonly journal = new Journal();
  readonly player: number;
  first = 0;
  private readonly live: Fight;
  private readonly party: number[];
  private recorder: Recorder;
  private bots: (Bot | null)[] = [];
  /** The recording, opened while the playhead is in the past. */
  private past: Replay | null = null;
  /** What the player was told before each tick, to be done again after an edit. */
  private readonly given = new Map<number, Command[]>();
  private immortals: number[] = [];
  private loop: MoveLoop | null = null;

  constructor(
    encounter: Encounter,
    private settings: Settings,
  ) {
    this.live = startFight(encounter, settings);
    this.player = this.live.find("player");
    this.party = this.player ? [this.player] : [];
    while (this.player && this.party.length < encounter.info.party) this.party.push(this.seatAlly());
    // The party is in the recording's first state, so that going back to tick 0 keeps it.
    this.recorder = new Recorder(this.live);
    this.journal.meetActors(this.live, this.player);
    this.handOver();
  }

  get fight(): FightView {
    return this.past?.fight ?? this.live;
  }

  get tick(): number {
    return this.fight.tick;
  }

  get last(): number {
    return this.live.tick;
  }

  change(settings: Settings): void {
    const changed = settings.pilot !== this.settings.pilot || settings.loop !== this.settings.loop;
    this.settings = settings;
    if (changed && !this.past) this.handOver();
  }

  /** If the playhead is in the past, the fight goes on from there, and what came after is dropped. */
  step(commands: Command[] = []): boolean {
    if (this.past) {
      this.rewind();
      this.handOver();
    }
    const { live, player } = this;
    if (this.settings.pilot === "person") this.give(player, commands);
    if (live.result === "running") {
      this.bots.forEach((bot, i) => offer(() => bot?.play(live, this.party[i]!)));
      if (this.loop && !live.has(this.loop.boss) && live.events().some(({ type }) => type === "spawn")) this.setLoop();
      offer(() => this.loop?.play());
    }
    live.step();
    this.journal.record(live, live.tick - 1, player);
    return true;
  }

  seek(tick: number): void {
    if (tick >= this.last) return this.closePast();
    this.past ??= new Replay(this.recorder.save());
    this.past.seek(tick - this.first);
  }

  /**
   * Moves the fight to an edited file. With `redo`, the latest attacks are played again up to the playhead, so that
   * their new numbers show at once. It throws if the fight cannot take the file.
   */
  reload(encounter: Encounter, redo: boolean): void {
    const [tick, given, wasInPast] = [this.tick, new Map(this.given), this.past !== null];
    const earliest = Math.max(this.first, tick - LONGEST_REDO * encounter.info.tickRate);
    const starts = [...this.journal.stories.values()].map(
      ({ swings }) => swings.findLast(({ from }) => from < tick && from >= earliest)?.from ?? tick,
    );
    if (redo) this.seek(Math.min(tick, ...starts));
    this.rewind();
    this.live.reload(encounter);
    this.recorder.free();
    this.recorder = new Recorder(this.live);
    this.first = this.tick;
    this.seatBots();
    if (this.tick < tick) this.redo(given, tick);
    if (wasInPast) this.handOver();
  }

  save(): Uint8Array {
    return this.recorder.save();
  }

  free(): void {
    for (const held of [this.past, this.recorder, ...this.bots, this.live]) held?.free();
  }

  /** Makes the playhead's tick the fight's latest. */
  private rewind(): void {
    if (!this.past) return;
    this.live.restore(this.past.fight.save());
    this.closePast();
    this.journal.cut(this.tick);
    for (const tick of this.given.keys()) if (tick >= this.tick) this.given.delete(tick);
  }

  /** The person goes on holding what was held then. A new bot expects to hold nothing. */
  private redo(given: Map<number, Command[]>, until: number): void {
    for (const who of this.party.filter((_, i) => this.bots[i])) this.letGo(who);
    this.setLoop();
    while (this.tick < until) this.step(given.get(this.tick));
  }

  private give(who: number, commands: Command[]): void {
    const { live, given } = this;
    if (who === this.player && commands.length > 0)
      given.set(live.tick, [...(given.get(live.tick) ?? []), ...commands]);
    for (const command of commands) {
      if ("stick" in command) offer(() => live.move(who, command.stick.x, command.stick.y));
      else offer(() => live[command.down ? "press" : "release"](who, command.action));
    }
  }

  private letGo(who: number): void {
    if (!this.live.has(who)) return;
    const releases = this.live.actions(who).flatMap(({ id, held }) => (held ? { action: id, down: false } : []));
    this.give(who, [{ stick: { x: 0, y: 0 } }, ...releases]);
  }

  private closePast(): void {
    this.past?.free();
    this.past = null;
  }

  /** To the right and the left of the player in turn. */
  private seatAlly(): number {
    const [ally, index] = [this.live.join(), this.party.length];
    const { position, body } = this.live.actor(this.player);
    const { arenaSize, view } = this.live.encounter.info;
    const aside = view === "side" ? 0 : Math.ceil(index / 2) * (index % 2 ? 1 : -1) * SPACING * body.size.x;
    const reach = Math.max(0, arenaSize.x - body.size.x) / 2;
    this.live.place(ally, { ...position, x: clamp(position.x + aside, -reach, reach) });
    return ally;
  }

  private seatBots(): void {
    const { pilot } = this.settings;
    for (const bot of this.bots) bot?.free();
    this.bots = this.party.map((_, i) => {
      const seed = this.settings.seed * this.party.length + i;
      if (i > 0) return new Bot(this.live.encounter, { seed, skill: ALLY_SKILL });
      return pilot === "person" ? null : new Bot(this.live.encounter, { seed, kind: pilot });
    });
  }

  /** Gives the controls to whoever is to play now, with nothing held. */
  private handOver(): void {
    this.seatBots();
    for (const who of this.party) this.letGo(who);
    this.setLoop();
  }

  private setLoop(): void {
    const { live } = this;
    // Nobody dies while a move is looped. Such commands mark a replay as staged, so they are given only then.
    const fighters = this.settings.loop ? live.actors().filter(({ role }) => role !== "none") : [];
    if (this.settings.loop) this.immortals = fighters.map(({ id }) => id);
    for (const who of this.immortals) offer(() => live.setImmortal(who, this.settings.loop !== ""));
    this.loop = this.settings.loop ? new MoveLoop(live, this.settings.loop, this.player) : null;
  }
}

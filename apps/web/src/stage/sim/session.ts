// All that the page can ask of the worker.
import { BossfightError, Encounter, Fight, LoadError } from "bossfight/core";
import { loadProject } from "../../work/load-project.ts";
import type { Outcome, SafePlaces } from "../api.ts";
import { Painter } from "../draw/painter.ts";
import { clamp } from "../geometry.ts";
import type { Command, Display, Frame, FrameRequest, Settings, Source } from "../protocol.ts";
import { FIRST_SETTINGS } from "../protocol.ts";
import { Attempt } from "./attempt.ts";
import { readBench } from "./bench.ts";
import { ending, outroLength, tonesSince } from "./feedback.ts";
import { readHud } from "./hud.ts";
import { Journal } from "./journal.ts";
import { findGrips } from "./knobs.ts";
import { Looks } from "./looks.ts";
import { Playback, type Reel } from "./reel.ts";
import { Scene } from "./scene.ts";
import { drawStill } from "./still.ts";
import { Watches } from "./watches.ts";

/** In milliseconds. A fight that needs more for a frame runs slowly, so that the page can still stop it. */
const FRAME_BUDGET = 100;

/** Runs something that loads, and gives what the library refused as an outcome. */
function outcomeOf(load: () => void): Outcome {
  try {
    load();
    return { ok: true };
  } catch (error) {
    if (!(error instanceof BossfightError)) throw error;
    const first = error instanceof LoadError && error.diagnostics.find(({ severity }) => severity === "error");
    return { ok: false, reason: (first || error).message };
  }
}

function compile(source: Source, previous?: Encounter): Encounter {
  const encounter = source instanceof Uint8Array ? Encounter.load(source) : loadProject(source, previous);
  if (!encounter.keys("actors").some((kind) => encounter.locate(`actors.${kind}.host`))) return encounter;
  // There is no game here to move an actor or to keep its health.
  try {
    return encounter.standAlone();
  } finally {
    encounter.free();
  }
}

export class Session {
  private settings = FIRST_SETTINGS;
  private encounter?: Encounter;
  private attempt?: Attempt;
  private playback?: Playback;
  private overlay?: { places: SafePlaces; still?: Fight };
  private goal?: number;
  /** Steps that were asked for in a pause, and did not fit in their frame. */
  private stepsOwed = 0;
  /** The person's commands that no step has taken yet. */
  private waiting: Command[] = [];
  private stick: Command = { stick: { x: 0, y: 0 } };
  private stickIsLost = false;
  private dress?: { looks: Looks; watches: Watches };
  private readonly painter = new Painter();

  /** Loads a file. "reload" keeps the running fight if it can, and "redo" also plays its latest attacks again. */
  load(source: Source, how: "restart" | "reload" | "redo", settings: Settings = this.settings): Outcome {
    return outcomeOf(() => {
      const encounter = compile(source, how === "restart" ? undefined : this.encounter);
      try {
        if (how === "restart" || !this.carryOver(encounter, how === "redo")) this.begin(encounter, settings);
      } catch (error) {
        encounter.free();
        throw error;
      }
      this.encounter?.free();
      this.encounter = encounter;
      this.leave();
    });
  }

  restart(): void {
    if (this.playback) this.seek(0);
    else if (this.encounter) this.begin(this.encounter);
  }

  configure(settings: Settings): void {
    this.settings = settings;
    this.attempt?.change(settings);
    this.stickIsLost = true;
  }

  playReplay(bytes: Uint8Array, tick: number): Outcome {
    return outcomeOf(() => {
      const playback = new Playback(bytes);
      this.leave();
      this.playback = playback;
      this.seek(tick);
    });
  }

  showSafePlaces(places: SafePlaces | null): Outcome {
    this.leave();
    return outcomeOf(() => {
      if (!places || !this.encounter) return;
      const still = places.snapshot && new Fight(this.encounter);
      still?.restore(places.snapshot!);
      this.overlay = { places, still };
      this.painter.cut();
    });
  }

  /** Goes back from a replay or from safe places to the fight. */
  leave(): void {
    if (this.playback ?? this.overlay) this.painter.cut();
    this.playback?.free();
    this.overlay?.still?.free();
    this.playback = this.overlay = this.goal = undefined;
    this.stepsOwed = 0;
  }

  saveReplay(): { bytes: Uint8Array; tick: number } | null {
    return this.reel ? { bytes: this.reel.save(), tick: this.reel.tick } : null;
  }

  pack(): Uint8Array | null {
    return this.encounter?.pack() ?? null;
  }

  frame(request: FrameRequest): { frame: Frame; picture: ImageBitmap } | null {
    const { reel, overlay } = this;
    if (!reel) return null;
    const tickBefore = reel.tick;
    const heardUntil = this.advance(reel, request);
    const scene = this.look(reel, request.blend);
    const [{ fight }, { watches }] = [scene, this.dress!];
    const advice = watches.advise(scene);
    const grips = request.bench && request.paused && !this.playback && !overlay ? findGrips(scene) : [];
    // The clock stands still in a pause, so the camera goes by the ticks that were stepped.
    const elapsed = request.paused ? Math.abs(reel.tick - tickBefore) / scene.tickRate : request.elapsed;
    const extras = { about: advice.about, grips, ...overlay };
    const { picture, handles } = this.painter.paint(scene, { ...request, elapsed }, extras);
    const done = this.isDone(reel, scene);
    const hud = {
      ...readHud(scene),
      advice: advice.text,
      ending: done && fight.result !== "running" ? ending(scene) : null,
    };
    const diverged = this.playback?.divergedTick ?? -1;
    const bench = request.bench
      ? { ...readBench(scene), handles, watches: watches.read(scene, this.settings.watches) }
      : null;
    // A replay carries its own file, whose lines need not be the editor's.
    if (bench && this.playback && fight.encounter.info.fingerprint !== this.encounter?.info.fingerprint)
      bench.lines = [];
    if (diverged >= 0) hud.fault = `From tick ${diverged} on, this is not the fight that was recorded.`;
    const { tick, first, last } = reel;
    const [seeking, hash] = [this.goal !== undefined || this.stepsOwed > 0, request.paused || done ? fight.hash() : ""];
    const frame = {
      progress: { tick, first, last, tickRate: scene.tickRate, result: fight.result, done, seeking, hash },
      hud,
      bench,
      tones: overlay ? [] : tonesSince(scene, heardUntil),
    };
    return { frame, picture };
  }

  still(source: Source, display: Display): { picture: ImageBitmap } {
    const encounter = compile(source);
    const picture = drawStill(encounter, display);
    encounter.free();
    return { picture };
  }

  private get reel(): Reel | undefined {
    return this.playback ?? this.attempt;
  }

  private look(reel: Reel, blend: number): Scene {
    const still = this.overlay?.still;
    const { encounter } = still ?? reel.fight;
    if (this.dress?.looks.encounter !== encounter) {
      this.dress?.watches.free();
      this.dress = { looks: new Looks(encounter), watches: new Watches(encounter) };
    }
    const { looks } = this.dress;
    if (still) return new Scene(still, looks, new Journal(), still.find("player"), still.tick, 1);
    return new Scene(reel.fight, looks, reel.journal, reel.player, reel.tick, blend);
  }

  private seek(tick: number): void {
    if (this.reel) this.goal = clamp(Math.round(tick) || 0, this.reel.first, this.reel.last);
  }

  private begin(encounter: Encounter, settings = this.settings): void {
    const attempt = new Attempt(encounter, settings);
    this.settings = settings;
    this.attempt?.free();
    this.attempt = attempt;
    this.leave();
    this.waiting = [];
    this.stickIsLost = true;
    this.painter.cut();
  }

  /** Returns false if the fight has to start again, as when the tick rate has changed. */
  private carryOver(encounter: Encounter, redo: boolean): boolean {
    if (!this.attempt?.tick || encounter.info.party !== this.encounter?.info.party) return false;
    try {
      this.attempt.reload(encounter, redo);
    } catch (error) {
      if (error instanceof BossfightError && (error.code === "mismatch" || error.code === "full")) return false;
      throw error;
    }
    this.stickIsLost = true;
    return true;
  }

  /** Seeks and steps. Returns the tick from which sounds are to be played. */
  private advance(reel: Reel, { seek, ticks, commands, paused }: FrameRequest): number {
    if (seek !== null) this.seek(seek);
    if (ticks < 0) this.seek((this.goal ?? reel.tick) + ticks);
    const deadline = performance.now() + FRAME_BUDGET;
    if (this.goal !== undefined) {
      if (Math.abs(this.goal - reel.tick) > 30) this.painter.cut();
      reel.seek(this.goal, deadline);
      if (reel.tick === this.goal) this.goal = undefined;
      this.stickIsLost = true;
      this.waiting = [];
    }
    const from = reel.tick;
    let taken = 0;
    const takeUpTo = (step: number) => {
      for (; taken < commands.length && commands[taken]!.step <= step; taken++) this.take(commands[taken]!);
    };
    const wanted = paused && seek === null && ticks >= 0 ? ticks + this.stepsOwed : ticks;
    let step = 0;
    for (; step < wanted && this.goal === undefined && (step === 0 || performance.now() < deadline); step++) {
      takeUpTo(step);
      // A step in a pause shows what came next, unless a key has been pressed to change that.
      if (paused && reel.tick < reel.last && !this.waiting.some((command) => "down" in command))
        reel.seek(reel.tick + 1, Infinity);
      else if (reel instanceof Attempt) this.play(reel);
      else reel.step();
    }
    takeUpTo(Infinity);
    this.stepsOwed = paused ? Math.max(0, wanted - step) : 0;
    return from;
  }

  private take(command: Command): void {
    if ("stick" in command) this.stick = command;
    if (!this.playback && this.settings.pilot === "person") this.waiting.push(command);
  }

  private play(attempt: Attempt): void {
    attempt.step(this.stickIsLost ? [...this.waiting, this.stick] : this.waiting);
    this.waiting = [];
    this.stickIsLost = false;
  }

  private isDone(reel: Reel, scene: Scene): boolean {
    if (this.overlay) return false;
    if (reel === this.playback) return reel.tick === reel.last;
    if (scene.fight.result === "running") return false;
    const end = reel.journal.endBy(reel.tick);
    return end === undefined || scene.age(end) >= outroLength(scene, end);
  }
}

// The page's side of a stage: what is loaded, whether it runs, and the loop that asks the worker for frames.
import { batch, type Signal, signal } from "@preact/signals";
import type { Outcome, Pilot, Project, ReplayOptions, SafePlaces, StageEvents } from "./api.ts";
import { Client } from "./client.ts";
import { Controls, type Order } from "./controls.ts";
import { Pacer } from "./pacer.ts";
import { type Bench, FIRST_SETTINGS, type Frame, type FrameRequest, type Settings, type Source } from "./protocol.ts";
import { Speaker } from "./sound.ts";

/** "ready" waits for Play, perhaps with a bot playing behind the button. */
export type Mode = "ready" | "playing" | "paused" | "over";

interface WaitingEdit {
  project: Project;
  outcome: Promise<Outcome>;
}

/** In seconds. A bot that played on for ever behind the Play button would only drain the battery. */
const LONGEST_ATTRACT = 60;

export class Director {
  readonly frame = signal<Frame | null>(null);
  readonly mode = signal<Mode>("ready");
  readonly settings = signal(FIRST_SETTINGS);
  /** The label of the replay that is on show. */
  readonly replay = signal<string | null>(null);
  readonly places = signal<SafePlaces | null>(null);
  /** Why the worker was ended. */
  readonly trouble = signal("");
  readonly speed = signal(1);
  readonly muted = signal(false);
  readonly calm = signal(matchMedia("(prefers-reduced-motion: reduce)").matches);
  readonly hitboxes = signal(false);
  readonly controls = new Controls();
  readonly canvas = document.createElement("canvas");
  readonly root = document.createElement("div");
  /** In CSS pixels; 0 while the stage is hidden. */
  size = { width: 0, height: 0 };

  private readonly client: Client;
  private readonly speaker = new Speaker();
  private readonly pacer = new Pacer();
  private readonly listeners: { type: keyof StageEvents; call: (...args: never[]) => void }[] = [];
  private readonly resizes = new ResizeObserver(([entry]) => {
    this.size = { width: Math.round(entry!.contentRect.width), height: Math.round(entry!.contentRect.height) };
    this.redraw();
  });
  private lastGood?: Source;
  private workerIsEmpty = true;
  private loads: Promise<unknown> = Promise.resolve();
  /** No frame is asked for meanwhile, since its ticks would go to what has just been loaded. */
  private isLoading = false;
  private newestEdit?: WaitingEdit;
  private attracting = false;
  /** Rises with each change of what is on the stage, so that a frame from before one is not taken for its end. */
  private generation = 0;
  private drag: FrameRequest["drag"] = null;
  private singleSteps = 0;
  private goal: number | null = null;
  private loop = { scheduled: false, busy: false, late: false, stale: false };

  /** With `bench`, frames carry what a timeline and an editor need. */
  constructor(
    makeWorker: () => Worker,
    private readonly options = { bench: false },
  ) {
    this.client = new Client(makeWorker);
    this.resizes.observe(this.root);
    addEventListener("gamepadconnected", () => this.redraw());
    document.addEventListener("visibilitychange", () => this.isPlayedByHand && this.pause());
  }

  /** Starts a new fight, which waits for Play. With `attract`, a bot plays until then. */
  open(source: Source, { attract = false } = {}): Promise<Outcome> {
    this.newestEdit = undefined;
    return this.inTurn(async () => {
      const outcome = await this.client.call("load", source, "restart", FIRST_SETTINGS);
      if (!outcome.ok) return outcome;
      this.settings.value = FIRST_SETTINGS;
      this.took(source, "ready");
      this.setAttracting(attract && !this.calm.value);
      return outcome;
    });
  }

  /** Takes an edit into the running fight. Of those that are waiting, only the newest is loaded. */
  reload(project: Project): Promise<Outcome> {
    if (this.newestEdit) return Object.assign(this.newestEdit, { project }).outcome;
    const edit: WaitingEdit = {
      project,
      outcome: this.inTurn(async () => {
        if (this.newestEdit === edit) this.newestEdit = undefined;
        const mode = this.mode.value;
        const anew = mode === "over" || (mode === "ready" && !this.attracting);
        const outcome = await this.client.call(
          "load",
          edit.project,
          anew ? "restart" : mode === "paused" ? "redo" : "reload",
        );
        if (!outcome.ok) return outcome;
        const byHand = this.settings.value.pilot === "person";
        const after = this.replay.value !== null ? "paused" : this.mode.value;
        this.took(edit.project, after === "over" ? (byHand ? "ready" : "playing") : after);
        return outcome;
      }),
    };
    this.newestEdit = edit;
    return edit.outcome;
  }

  playReplay(bytes: Uint8Array, { tick = 0, label = "Replay", paused = false }: ReplayOptions = {}): Promise<Outcome> {
    return this.inTurn(async () => {
      const outcome = await this.client.call("playReplay", bytes, tick);
      if (!outcome.ok) return outcome;
      if (this.attracting) this.setAttracting(false);
      if (!paused) this.speaker.wake();
      this.show(paused ? "paused" : "playing", label);
      return outcome;
    });
  }

  showSafePlaces(places: SafePlaces | null): void {
    if (!places && !this.places.value) return;
    void this.inTurn(async () => {
      const outcome = await this.client.call("showSafePlaces", places);
      if (this.attracting) this.setAttracting(false);
      this.show("paused", null, outcome.ok ? places : null);
      return outcome;
    });
  }

  /** Goes back from a replay or from safe places to the fight. */
  leave(): void {
    this.tell(this.client.call("leave"));
    this.show("paused");
  }

  saveReplay(): Promise<{ bytes: Uint8Array; tick: number } | null> {
    return this.ask(this.loads.then(() => this.client.call("saveReplay")));
  }

  async pack(): Promise<Uint8Array | null> {
    await this.revive();
    return this.ask(this.client.call("pack"));
  }

  play(): void {
    this.speaker.wake();
    if (this.places.value) this.leave();
    const mode = this.mode.value;
    if (mode === "over" || this.frame.value?.progress.done) this.retry();
    else if (mode === "ready") this.restart();
    else this.run();
  }

  pause(): void {
    if (this.isRunning) this.hold();
  }

  togglePause(): void {
    if (this.mode.value === "playing") this.pause();
    else this.play();
  }

  /** Starts again with the next seed, or from the start of a replay. */
  retry(): void {
    const settings = this.settings.value;
    if (this.replay.value === null) this.settings.value = { ...settings, seed: settings.seed + 1 };
    this.restart();
  }

  step(ticks: number): void {
    this.singleSteps += ticks;
    this.hold();
  }

  seek(tick: number): void {
    this.goal = tick;
    this.singleSteps = 0;
    this.hold();
  }

  configure(changes: Partial<Settings>): void {
    this.settings.value = { ...this.settings.value, ...changes };
    this.setAttracting(this.attracting && "watches" in changes);
  }

  setPilot(pilot: Pilot): void {
    this.configure({ pilot });
  }

  /** Starts again with the same seed. */
  restart({ focus = true } = {}): void {
    this.speaker.wake();
    this.setAttracting(false);
    this.goal = null;
    if (this.workerIsEmpty && this.lastGood) {
      void this.revive().then(({ ok }) => ok && this.run());
      return;
    }
    this.tell(this.client.call("restart"));
    this.run(focus);
  }

  order(order: Order): void {
    if (order === "pause") this.togglePause();
    else if (order === "retry") this.retry();
    else if (this.mode.value !== "playing") this.play();
  }

  /** Switches `muted`, `calm` or `hitboxes`. */
  toggle(flag: Signal<boolean>): void {
    flag.value = !flag.value;
    this.redraw();
  }

  /** Shows what a drag would do, or with null stops showing it. */
  preview(drag: FrameRequest["drag"]): void {
    this.drag = drag;
    this.redraw();
  }

  focus(): void {
    this.root.focus({ preventScroll: true });
  }

  on<Type extends keyof StageEvents>(type: Type, call: StageEvents[Type]): void {
    this.listeners.push({ type, call });
  }

  emit<Type extends keyof StageEvents>(type: Type, ...args: Parameters<StageEvents[Type]>): void {
    for (const listener of this.listeners) if (listener.type === type) Reflect.apply(listener.call, null, args);
  }

  hears(type: keyof StageEvents): boolean {
    return this.listeners.some((listener) => listener.type === type);
  }

  /** Asks for one more frame. None is drawn while nothing changes. */
  redraw(): void {
    this.loop.stale = true;
    this.schedule();
  }

  private get isRunning(): boolean {
    return !this.trouble.value && (this.mode.value === "playing" || this.attracting);
  }

  private get isPlayedByHand(): boolean {
    const { pilot, loop } = this.settings.value;
    return this.mode.value === "playing" && pilot === "person" && !loop && this.replay.value === null;
  }

  private run(focus = true): void {
    this.show("playing", this.replay.value);
    if (focus && this.settings.value.pilot === "person" && this.replay.value === null) this.focus();
  }

  private hold(): void {
    if (this.attracting) this.setAttracting(false);
    this.mode.value = "paused";
    this.redraw();
  }

  private show(mode: Mode, replay: string | null = null, places: SafePlaces | null = null): void {
    batch(() => {
      this.mode.value = mode;
      this.replay.value = replay;
      this.places.value = places;
      this.trouble.value = "";
    });
    this.generation++;
    this.redraw();
  }

  private took(source: Source, mode: Mode): void {
    this.lastGood = source;
    this.workerIsEmpty = false;
    this.goal = null;
    this.show(mode);
  }

  private setAttracting(attracting: boolean): void {
    this.attracting = attracting;
    this.tell(this.client.call("configure", { ...this.settings.value, ...(attracting && { pilot: "perfect" }) }));
  }

  /** Runs a load after those before it, on a worker that has the last good fight. */
  private inTurn(load: () => Promise<Outcome>): Promise<Outcome> {
    const outcome = this.loads.then(async (): Promise<Outcome> => {
      this.isLoading = true;
      try {
        if (this.workerIsEmpty && this.lastGood) {
          await this.client.call("load", this.lastGood, "restart", this.settings.value);
          this.took(this.lastGood, "ready");
        }
        return await load();
      } catch (error) {
        return { ok: false, reason: this.giveUp(error) };
      } finally {
        this.isLoading = false;
        this.schedule();
      }
    });
    this.loads = outcome;
    return outcome;
  }

  private revive(): Promise<Outcome> {
    return this.inTurn(() => Promise.resolve({ ok: true }));
  }

  private ask<Answer>(call: Promise<Answer>): Promise<Answer | null> {
    return call.catch((error) => {
      this.giveUp(error);
      return null;
    });
  }

  private tell(call: Promise<unknown>): void {
    void this.ask(call).then(() => this.redraw());
  }

  /** The client has ended the worker. Nothing is tried again until the user asks, since it would fail the same way. */
  private giveUp(error: unknown): string {
    this.workerIsEmpty = true;
    this.attracting = false;
    this.show("ready");
    return (this.trouble.value = error instanceof Error ? error.message : String(error));
  }

  private schedule(): void {
    if (this.loop.scheduled) return;
    this.loop.scheduled = true;
    requestAnimationFrame((time) => {
      this.loop.scheduled = false;
      if (this.size.width === 0 || this.size.height === 0) return this.pacer.rest();
      for (const order of this.controls.pollGamepad(time, this.mode.value === "playing")) this.order(order);
      const attended = document.hasFocus() && document.activeElement?.closest(".stage, .timeline");
      if (this.isPlayedByHand && !attended) this.pause();
      if (this.isRunning || this.controls.hasGamepad) this.schedule();
      void this.askForFrame(time);
    });
  }

  private async askForFrame(time: number): Promise<void> {
    const { loop, generation } = this;
    if (this.trouble.value || this.isLoading || !(this.isRunning || loop.stale)) return;
    loop.late = loop.busy;
    if (loop.busy) return;
    Object.assign(loop, { busy: true, stale: false });
    try {
      const drawn = await this.client.call("frame", this.request(time));
      if (drawn) this.present(drawn.frame, drawn.picture, generation === this.generation);
    } catch (error) {
      this.giveUp(error);
    }
    loop.busy = false;
    // A worker that has missed a refresh is not left idle until the one after.
    if (loop.late) void this.askForFrame(performance.now());
  }

  private request(time: number): FrameRequest {
    const running = this.isRunning;
    const rate = (this.frame.value?.progress.tickRate ?? 60) * this.speed.value;
    const pace = this.pacer.advance(time, running ? rate : 0, this.controls.take());
    if (!running) this.pacer.rest();
    const request = {
      ...pace,
      ticks: running ? pace.ticks : this.singleSteps,
      blend: running ? pace.blend : 1,
      seek: this.goal,
      paused: this.mode.value === "paused",
      bench: this.options.bench,
      drag: this.drag,
      display: {
        ...this.size,
        pixelRatio: devicePixelRatio,
        calm: this.calm.value,
        hitboxes: this.hitboxes.value,
      },
    };
    this.singleSteps = 0;
    this.goal = null;
    return request;
  }

  private present(frame: Frame, picture: ImageBitmap, isCurrent: boolean): void {
    const before = this.frame.value;
    const { progress, hud, bench, tones } = frame;
    if (this.canvas.width !== picture.width) this.canvas.width = picture.width;
    if (this.canvas.height !== picture.height) this.canvas.height = picture.height;
    this.canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(picture);
    this.controls.actions = hud.actions;
    this.frame.value = frame;
    if (progress.seeking) this.redraw();
    if (!this.muted.value && !this.attracting) for (const tone of tones) this.speaker.play(tone);

    const linesOf = (shown: Frame | null) => JSON.stringify(shown?.bench?.lines);
    if (bench && linesOf(frame) !== linesOf(before)) this.emit("lines", bench.lines);
    if (!isCurrent) return;
    if (bench && this.replay.value === null) this.dropLostLoop(bench.moves);
    if (this.attracting && (progress.done || progress.tick > LONGEST_ATTRACT * progress.tickRate))
      this.setAttracting(false);
    if (!progress.done || this.mode.value !== "playing") return;
    this.mode.value = this.replay.value === null ? "over" : "paused";
    if (this.replay.value === null && progress.result !== "running")
      this.emit("result", progress.result, this.settings.value.pilot);
  }

  /** An edit may have taken the looped move away. */
  private dropLostLoop(moves: Bench["moves"]): void {
    const { loop } = this.settings.value;
    if (loop && !moves.some(({ id }) => id === loop)) this.configure({ loop: "" });
  }
}

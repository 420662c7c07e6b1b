// Draws the lanes. Each stage has a height of its own as well as a colour: startup rises, and recovery falls.
import type { Bench, Progress, Span, SpanKind } from "../stage/protocol.ts";

/** The part of the fight that is in sight. */
export interface Window {
  from: number;
  /** Pixels to a tick. */
  scale: number;
  width: number;
}

type Pen = CanvasRenderingContext2D;

/** In pixels: the room for the lanes' names, and for the ticks' numbers. */
export const GUTTER = 72;
const RULER = 18;
const [TALL, LOW, GAP] = [34, 22, 2];

/** Lanes come in pairs: what an actor does, and its signals or inputs. */
export function laneBox(index: number): { top: number; height: number } {
  const top = RULER + Math.floor(index / 2) * (TALL + LOW + 2 * GAP);
  return index % 2 ? { top: top + TALL + 1, height: LOW } : { top, height: TALL };
}

export const heightOf = (lanes: number): number => laneBox(lanes).top;

/** A colour's variable, and the share of the bar's height at each end. */
const STYLES: Record<SpanKind, [color: string, left: number, right: number]> = {
  startup: ["--startup", 0.45, 0.8],
  active: ["--active", 1, 1],
  recovery: ["--recovery", 0.8, 0.3],
  guard: ["--text", 1, 1],
  move: ["--muted", 0.35, 0.35],
  staggered: ["--warn", 0.2, 0.2],
  signal: ["--telegraph", 1, 1],
  input: ["--text", 1, 1],
};

/** The page's variables, kept because reading one makes the browser work out all styles. */
const theme = new Map<string, string>();

class TrackPainter {
  constructor(
    readonly pen: Pen,
    readonly shown: Window,
  ) {}

  color(name: string): string {
    if (!theme.get(name)) theme.set(name, getComputedStyle(this.pen.canvas).getPropertyValue(name));
    return theme.get(name)!;
  }

  x(tick: number): number {
    return GUTTER + (tick - this.shown.from) * this.shown.scale;
  }

  text(text: string, x: number, y: number, color: string, room = Infinity): void {
    const { pen } = this;
    let fitting = text.slice(0, 40);
    const width = room < 7 * fitting.length ? pen.measureText(fitting).width : 0;
    if (width > room) fitting = fitting.slice(0, Math.max(0, Math.floor((fitting.length * room) / width)));
    pen.fillStyle = this.color(color);
    if (fitting.length >= Math.min(3, text.length)) pen.fillText(fitting, x, y);
  }

  /** What came of a hit on the player. */
  mark(sign: string, tick: number, y: number): void {
    if (!sign) return;
    this.pen.fillStyle = this.color("--bg");
    this.pen.fillRect(this.x(tick) - 6, y - 6, 12, 12);
    this.text(sign, this.x(tick) - this.pen.measureText(sign).width / 2, y, sign === "✕" ? "--bad" : "--warn");
  }

  ruler(height: number, tickRate: number): void {
    const { pen, shown } = this;
    const step =
      [1, 5, 10, tickRate / 2, tickRate, 5 * tickRate].find((ticks) => ticks * shown.scale >= 56) ?? tickRate;
    for (let tick = Math.ceil(shown.from / step) * step; this.x(tick) < shown.width; tick += step) {
      pen.fillStyle = this.color("--line");
      pen.fillRect(Math.round(this.x(tick)), 4, 1, height);
      this.text(String(Math.round(tick)), this.x(tick) + 4, 9, "--muted");
    }
  }

  /** A span that is only planned is outlined. */
  bar({ kind, from, to }: Span, bottom: number, height: number, planned: boolean): void {
    const { pen } = this;
    const [color, left, right] = STYLES[kind];
    const [start, end] = [this.x(from), Math.max(this.x(from) + 1.5, this.x(to) - 0.5)];
    pen.beginPath();
    pen.moveTo(start, bottom);
    pen.lineTo(start, bottom - left * height);
    pen.lineTo(end, bottom - right * height);
    pen.lineTo(end, bottom);
    pen.closePath();
    pen.fillStyle = pen.strokeStyle = this.color(color);
    pen.globalAlpha = planned ? 0.16 : 1;
    pen.fill();
    pen.globalAlpha = 1;
    if (planned) pen.stroke();
  }

  lane(index: number, spans: Span[], plan: Span[]): void {
    const { top, height } = laneBox(index);
    const tall = height === TALL;
    const [bottom, barHeight] = tall ? [top + height, height - 14] : [top + 10, 9];
    const inSight = spans.filter(({ from, to }) => this.x(to) > GUTTER && this.x(from) < this.shown.width);
    for (const span of plan) this.bar(span, bottom, barHeight, true);
    // Signals and buttons can overlap, so each has a row of its own among the three that there is room for.
    const names = [...new Set(spans.map(({ text }) => text))].sort();
    const rows = tall ? 1 : Math.min(3, names.length);
    for (const span of inSight) {
      const row = names.indexOf(span.text) % rows;
      this.bar(span, bottom - (row * barHeight) / rows, barHeight / rows - (rows > 1 ? 1 : 0), false);
    }
    const opens = (span: Span, before?: Span) =>
      !tall || span.kind === "startup" || before?.to !== span.from || before.text !== span.text;
    const firsts = inSight.filter((span, i) => opens(span, inSight[i - 1]));
    firsts.forEach((span, i) => {
      const next = firsts[i + 1] ? this.x(firsts[i + 1]!.from) : this.shown.width;
      const start = Math.max(GUTTER, this.x(span.from));
      if (tall) this.text(span.text, start + 1, top + 7, "--text", next - start - 5);
      else this.text(span.text, start + 1, top + height - 5, "--muted", next - start - 5);
    });
    for (const { kind, from, to } of inSight) {
      const [start, room] = [Math.max(GUTTER, this.x(from)), this.x(to) - Math.max(GUTTER, this.x(from))];
      // A stage that is under way, or was cut short, must not pass for one of that length.
      const whole = plan.find((span) => span.kind === kind && span.from === from && span.to > to);
      const length = whole ? `${to - from}/${whole.to - from}` : String(to - from);
      const words = `${kind} ${length}`;
      const named = kind === "startup" || kind === "active" || kind === "recovery";
      if (named && room > 4 + 6 * length.length)
        this.text(room > 4 + 6 * words.length ? words : length, start + 3, bottom - 5, "--bg");
    }
  }
}

export function drawTrack(canvas: HTMLCanvasElement, shown: Window, progress: Progress, { lanes, log }: Bench): void {
  const height = heightOf(lanes.length || 4);
  const [across, down] = [Math.round(shown.width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const pen = canvas.getContext("2d")!;
  const painter = new TrackPainter(pen, shown);
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, shown.width, height);
  pen.font = `500 10px ${painter.color("--font")}`;
  pen.textBaseline = "middle";

  painter.ruler(height, progress.tickRate);
  lanes.forEach(({ spans, plan }, i) => painter.lane(i, spans, plan));
  const marks = laneBox(lanes.length - 2).top + 7;
  for (const { tick, mark } of log) painter.mark(mark, tick, marks + 9);

  // What can no longer be gone back to is dimmed.
  pen.fillStyle = painter.color("--panel");
  pen.globalAlpha = 0.6;
  pen.fillRect(0, RULER, painter.x(progress.first), height);
  pen.globalAlpha = 1;
  pen.clearRect(0, 0, GUTTER, height);
  lanes.forEach(({ name }, i) => {
    const box = laneBox(i);
    painter.text(name, 10, box.top + box.height - (i % 2 ? 15 : 10), i % 2 ? "--muted" : "--text", GUTTER - 14);
  });
  const head = Math.round(painter.x(progress.tick));
  pen.fillStyle = painter.color("--accent");
  pen.fillRect(head - 1, 0, 2, height);
  pen.fillRect(head - 4, 0, 8, 5);
}

// Small strokes that all the drawing shares.
import { type Point, TURN } from "../geometry.ts";
import { fade, INK } from "./color.ts";

export type Pen = OffscreenCanvasRenderingContext2D;

export function newPen(width: number, height: number, opaque = false): Pen {
  const pen = new OffscreenCanvas(width, height).getContext("2d", { alpha: !opaque });
  if (!pen) throw new Error("This browser cannot draw in a worker.");
  return pen;
}

/** Adds a closed outline to the path. */
export function trace(pen: Pen, points: Point[]): void {
  points.forEach(({ x, y }, i) => (i ? pen.lineTo(x, y) : pen.moveTo(x, y)));
  pen.closePath();
}

export function fill(pen: Pen, style: string | CanvasGradient | CanvasPattern): void {
  pen.fillStyle = style;
  pen.fill();
}

export function stroke(pen: Pen, style: string, width: number): void {
  pen.strokeStyle = style;
  pen.lineWidth = width;
  pen.stroke();
}

export function polygon(pen: Pen, points: Point[], style: string | CanvasGradient): void {
  pen.beginPath();
  trace(pen, points);
  fill(pen, style);
}

export function segment(pen: Pen, from: Point, to: Point): void {
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
}

/** Begins a path with a circle, or with `squash` an ellipse. */
export function oval(pen: Pen, at: Point, radius: number, squash = 1): void {
  pen.beginPath();
  pen.ellipse(at.x, at.y, Math.abs(radius), Math.abs(radius * squash), 0, 0, TURN);
}

export function glow(pen: Pen, at: Point, radius: number, color: string, opacity: number, squash = 1): void {
  if (!(radius > 0)) return;
  pen.save();
  pen.transform(radius, 0, 0, radius * squash, at.x, at.y);
  const light = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
  light.addColorStop(0, fade(color, opacity));
  light.addColorStop(0.45, fade(color, opacity * 0.4));
  light.addColorStop(1, fade(color, 0));
  pen.fillStyle = light;
  pen.fillRect(-1, -1, 2, 2);
  pen.restore();
}

export function gradient(pen: Pen, from: Point, to: Point, ...colors: string[]): CanvasGradient {
  const result = pen.createLinearGradient(from.x, from.y, to.x, to.y);
  colors.forEach((color, i) => result.addColorStop(i / (colors.length - 1), color));
  return result;
}

export function around(center: Point, angle: number, radius: number, squash = 1): Point {
  return { x: center.x + Math.sin(angle) * radius, y: center.y - Math.cos(angle) * radius * squash };
}

/** `waist` is the inner corners' share of the radius. */
export function star(center: Point, radius: number, points: number, waist: number, angle = 0): Point[] {
  return Array.from({ length: 2 * points }, (_, i) =>
    around(center, angle + (i * TURN) / (2 * points), i % 2 ? radius * waist : radius),
  );
}

/** Writes centred text with a dark edge, which can be read on any ground. */
export function label(pen: Pen, text: string, at: Point, size: number, color: string): void {
  pen.font = `700 ${Math.round(size)}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.strokeStyle = INK;
  pen.lineWidth = size / 3.5;
  pen.strokeText(text, at.x, at.y);
  pen.fillStyle = color;
  pen.fillText(text, at.x, at.y);
}

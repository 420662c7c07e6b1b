// The shapes that `meta` can name for props, things and lesser foes.
import type { Point } from "../geometry.ts";
import { fade, GOLD, INK, shade } from "./color.ts";
import { glow, type Pen } from "./pen.ts";

/** An outline in a box of 100 by 100, and its colour: a shade of the thing's own, or a fixed one. */
type Layer = [outline: string, tone: number | string];

interface Drawing {
  color: string;
  layers: Layer[];
  /** How far down the box it gives off light. */
  light?: number;
}

const disc = (x: number, y: number, r: number, ry = r) =>
  `M${x - r} ${y}a${r} ${ry} 0 1 0 ${2 * r} 0a${r} ${ry} 0 1 0 ${-2 * r} 0z`;

// prettier-ignore
const DRAWINGS = new Map<string, Drawing>(Object.entries({
  block: { color: "#9a8f80", layers: [["M0 0H100V100H0z", -0.3], ["M0 0H100L90 12H10V88L0 100z", 0.25], ["M10 12H90V88H10z", 0]] },
  gem: { color: GOLD, light: 50, layers: [["M50 0L96 42L50 100L4 42z", 0], ["M50 0L34 42H4z", 0.55], ["M50 0L66 42H34z", 0.3], ["M66 42H96L50 100z", -0.3]] },
  ball: { color: GOLD, layers: [[disc(50, 50, 50), -0.25], [disc(45, 44, 41), 0], [disc(33, 29, 13, 10), 0.65]] },
  ears: { color: "#e8e8f0", layers: [["M22 100C0 40 8-40 24-40S48 40 44 100zM56 100C52 40 60-40 76-40S100 40 78 100z", 0], ["M29 90C18 40 20-10 25-10S37 40 37 90zM63 90C63 40 70-10 75-10S82 40 71 90z", 0.45]] },
  critter: { color: "#d8d8e0", layers: [["M62 46C40 20 34 0 44 0S70 22 72 44zM72 44C62 18 62 0 70 0S84 24 82 48z", -0.2], [`M6 100C-4 40 50 34 70 40S108 76 92 100z${disc(7, 74, 9)}`, 0], ["M14 70C22 50 44 44 60 46C40 50 26 58 14 70z", 0.5], [disc(80, 62, 5), "#c02840"]] },
  statue: { color: "#a0a0a8", layers: [["M8 100V88H92V100z", -0.35], ["M18 88C14 40 30 40 50 40S86 40 82 88z", -0.1], [disc(50, 23, 29, 22), 0.1], ["M26 46H74L50 70z", "#c04040"], ["M34 24H45V27H34zM55 24H66V27H55z", INK]] },
  spikes: { color: "#c8ccd8", layers: [["M0 100L17 0L33 100L50 0L67 100L83 0L100 100z", -0.2], ["M0 100L17 0V100zM33 100L50 0V100zM67 100L83 0V100z", 0.35]] },
  blade: { color: "#dde2f0", layers: [["M0 44H26V60H0z", "#6a4630"], ["M26 30H78L100 44C80 72 50 76 26 72z", 0], ["M26 62C54 66 80 60 100 44C80 72 50 76 26 72z", 0.7]] },
  burst: { color: "#ffffff", light: 50, layers: [["M50 0L60 24L85 15L76 40L100 50L76 60L85 85L60 76L50 100L40 76L15 85L24 60L0 50L24 40L15 15L40 24z", -0.1], [disc(50, 50, 20), 0.7]] },
  gate: { color: "#b8403c", layers: [["M18 100L22 12H32L30 100zM70 100L68 12H78L82 100z", -0.1], ["M8 26H92V33H8z", 0], ["M0 2C30 9 70 9 100 2L95 15H5z", 0.1], ["M15 100V92H33V100zM67 100V92H85V100z", -0.6]] },
  bell: { color: GOLD, layers: [[disc(50, 92, 11, 8) + disc(50, 7, 10, 7), -0.45], ["M0 88C20 70 10 12 50 12S80 70 100 88z", 0], ["M20 80C30 56 24 26 44 20C34 40 36 60 32 80z", 0.5]] },
  flag: { color: "#e05050", layers: [["M10 100V0H22V100z", "#b8b0a0"], ["M22 4C60-2 80 14 120 10L96 22L120 36C80 40 60 26 22 34z", 0]] },
  pillar: { color: "#a89880", layers: [["M12 6H88V95H12z", -0.1], ["M20 6H40V95H20z", 0.16], ["M66 6H88V95H66z", -0.4], ["M0 0H100V4L88 8H12L0 4zM0 100V95L12 92H88L100 95V100z", 0]] },
  lantern: { color: "#8c8a94", light: 36, layers: [["M16 100V92L38 86V54H62V86L84 92V100zM12 48H88L76 56H24z", -0.15], ["M24 24H76V48H24z", "#ffd98a"], ["M0 26L42 8L50 0L58 8L100 26zM47 26H53V48H47z", 0]] },
  pine: { color: "#2c5a50", layers: [["M44 100V80H56V100z", "#3c2c28"], ["M50 0L76 32H64L90 60H72L100 86H0L28 60H10L36 32H24z", 0], ["M50 0L76 32H64L90 60H72L100 86H56z", -0.25], ["M50 0L66 20L52 16L36 18zM36 36L50 40L64 36L74 46L50 46L26 46z", 0.6]] },
  house: { color: "#6a5048", layers: [["M10 44H90V100H10z", 0], ["M0 48L24 4H76L100 48z", -0.45], ["M14 22L24 2H76L86 22C60 14 40 28 14 22z", 0.8], ["M20 60H36V80H20zM66 60H82V80H66z", "#ffcf7a"], ["M43 62H59V100H43z", -0.55]] },
  rock: { color: "#78767e", layers: [["M0 100L8 44L36 2L72 12L94 52L100 100z", 0], ["M8 44L36 2L72 12L48 46z", 0.22], ["M72 12L94 52L100 100H58L48 46z", -0.3]] },
  crystal: { color: "#70c8f0", light: 60, layers: [["M24 100L0 46L20 40L44 100zM58 100L80 34L100 46L80 100z", -0.25], ["M36 100L30 24L50 0L70 24L64 100z", 0], ["M36 100L30 24L50 0V100z", 0.45]] },
  rubble: { color: "#a89880", layers: [["M12 100V30L36 0L58 40L88 14V100z", -0.15], ["M-50 100L-36 66L-4 72L8 100zM92 100L110 62L146 80L150 100z", -0.3]] },
} satisfies Record<string, Drawing>));

const paths = new Map<string, Path2D>();

function pathOf(outline: string): Path2D {
  if (!paths.has(outline)) paths.set(outline, new Path2D(outline));
  return paths.get(outline)!;
}

export const isThingShape = (shape: string): boolean => DRAWINGS.has(shape);

/** Draws a shape that stands on `foot`. A negative width mirrors it. With no colour it has its usual one. */
export function drawThing(pen: Pen, shape: string, foot: Point, width: number, height: number, color?: string): void {
  const drawing = DRAWINGS.get(shape) ?? DRAWINGS.get("block")!;
  const own = color ?? drawing.color;
  if (drawing.light) {
    const at = { x: foot.x, y: foot.y - height * (1 - drawing.light / 100) };
    glow(pen, at, Math.min(300, Math.max(Math.abs(width), height)), shape === "lantern" ? GOLD : own, 0.4);
  }
  const toScreen = new DOMMatrix([width / 100, 0, 0, height / 100, foot.x - width / 2, foot.y - height]);
  const layers = drawing.layers.map(([outline, tone]) => {
    const path = new Path2D();
    path.addPath(pathOf(outline), toScreen);
    return { path, style: typeof tone === "string" ? tone : shade(own, tone) };
  });
  pen.strokeStyle = fade(INK, 0.7);
  pen.lineWidth = Math.min(3, 1 + height / 30);
  for (const { path } of layers) pen.stroke(path);
  for (const { path, style } of layers) {
    pen.fillStyle = style;
    pen.fill(path);
  }
}

// Colours are always "#rrggbb" here, so that they can be mixed, and so that a file's text never reaches a style.

export const FRIEND = "#4f9dff";
export const FOE = "#e5484d";
export const GOLD = "#ffd166";
export const GOOD = "#6fdc9c";
export const WARNING = "#ff9a3c";
export const QUIET = "#9aa3b5";
export const INK = "#0a0b10";
export const WHITE = "#ffffff";

export function parseColor(text: string, fallback: string): string {
  return /^#[0-9a-f]{6}$/i.test(text) ? text : fallback;
}

export function mix(from: string, to: string, share: number): string {
  const [a, b] = [parseInt(from.slice(1), 16), parseInt(to.slice(1), 16)];
  const channel = (shift: number) => Math.round(((a >> shift) & 255) * (1 - share) + ((b >> shift) & 255) * share);
  return `#${((1 << 24) | (channel(16) << 16) | (channel(8) << 8) | channel(0)).toString(16).slice(1)}`;
}

/** Lightens a colour, or with a share below 0 darkens it. */
export function shade(color: string, share: number): string {
  return share < 0 ? mix(color, INK, -share) : mix(color, WHITE, share);
}

export function fade(color: string, opacity: number): string {
  const byte = Math.round(255 * Math.min(1, Math.max(0, opacity)));
  return color + byte.toString(16).padStart(2, "0");
}

const SPARE_COLORS = ["#d98a4b", "#5fb3d9", "#7fbf62", "#b08ae0", "#dd7390", "#52c2a6"];

/** A colour for something that the file gives none. */
export function spareColor(index: number): string {
  return SPARE_COLORS[index % SPARE_COLORS.length] ?? QUIET;
}

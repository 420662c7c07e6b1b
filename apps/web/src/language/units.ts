// The units that a number in a file may have.

const SECONDS: [RegExp, number][] = [
  [/^(ms|millisecond)s?$/i, 1 / 1000],
  [/^(s|secs?|seconds?)$/i, 1],
  [/^(f|frames?)$/i, 1 / 60],
  [/^(mins?|minutes?)$/i, 60],
];

const AMOUNT = /^([-+]?(?:\d+(?:\.\d*)?|\.\d+))(\s*)([a-z]*|%)$/i;

function ticksIn(unit: string, tickRate: number): number | undefined {
  if (/^(ticks?)?$/i.test(unit)) return 1;
  const seconds = SECONDS.find(([names]) => names.test(unit))?.[1];
  return seconds && seconds * tickRate;
}

/** Reads a plain number, or with `tickRate` a duration as ticks. null for anything else. */
export function parseAmount(text: string, tickRate?: number): number | null {
  const [, digits, , unit = ""] = AMOUNT.exec(text) ?? [];
  if (digits === undefined) return null;
  if (!tickRate) return unit ? null : Number(digits);
  const ticks = ticksIn(unit, tickRate);
  return ticks ? Math.round(Number(digits) * ticks) : null;
}

/** The shortest decimal of these units that still comes to this many ticks. */
function shortest(ticks: number, ticksInUnit: number): number {
  for (let places = 0; ; places++) {
    const number = Number((ticks / ticksInUnit).toFixed(places));
    if (Math.abs(number * ticksInUnit - ticks) < 0.4 || places > 8) return number;
  }
}

/** Says a bare number, which for a duration is ticks, in the unit that the old one had. Other values stay as they are. */
export function inUnitsOf(old: string, value: string, tickRate: number): string {
  const [, , gap = "", unit] = AMOUNT.exec(old) ?? [];
  const number = parseAmount(value);
  if (!unit || number === null) return value;
  if (unit === "%") return `${Number((number * 100).toFixed(6))}${gap}%`;
  const ticks = ticksIn(unit, tickRate);
  return ticks ? shortest(number, ticks) + gap + unit : value;
}

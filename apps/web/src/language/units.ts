// Says a new number in the way in which its author said the old one.

const SECONDS_IN: [RegExp, number][] = [
  [/^(ms|millis\w*)$/i, 0.001],
  [/^(s|sec\w*)$/i, 1],
  [/^(f|frames?)$/i, 1 / 60],
  [/^min\w*$/i, 60],
];

/** The shortest decimal of these units that still comes to this many ticks. */
function shortest(ticks: number, ticksInUnit: number): number {
  for (let places = 0; ; places++) {
    const number = Number((ticks / ticksInUnit).toFixed(places));
    if (Math.abs(number * ticksInUnit - ticks) < 0.4) return number;
  }
}

/** `value` is a bare number, which for a duration is ticks. Any other value is returned as it is. */
export function inUnitsOf(old: string, value: string, tickRate: number): string {
  const [, gap = "", unit] = /^-?[\d.]+( ?)([a-z]+|%)$/i.exec(old) ?? [];
  if (!unit || !/^-?\d+(\.\d+)?$/.test(value)) return value;
  if (unit === "%") return `${Number((Number(value) * 100).toFixed(6))}${gap}%`;
  if (/^ticks?$/i.test(unit)) return value + gap + unit;
  const seconds = SECONDS_IN.find(([pattern]) => pattern.test(unit))?.[1];
  return seconds && tickRate > 0 ? shortest(Number(value), seconds * tickRate) + gap + unit : value;
}

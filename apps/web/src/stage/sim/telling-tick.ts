import type { Attempt } from "./attempt.ts";

// In seconds.
const EARLIEST = 1;
const LATEST = 8;

/** Plays the start of a fight, and returns the tick with the most danger in sight. */
export function findTellingTick(attempt: Attempt): number {
  const { tickRate } = attempt.fight.encounter.info;
  let best = { tick: EARLIEST * tickRate, score: 0 };
  while (attempt.tick < LATEST * tickRate && attempt.fight.result === "running") {
    attempt.step();
    const { fight, tick, player } = attempt;
    const coming = fight.areas().filter(({ role, actor }) => role === "coming" && actor !== player);
    const score =
      Math.sqrt(fight.projectiles().count) + 4 * Math.max(0, ...coming.map(({ progress }) => Math.min(progress, 0.9)));
    if (tick >= EARLIEST * tickRate && score > best.score) best = { tick, score };
  }
  return best.tick;
}

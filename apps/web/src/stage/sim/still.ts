// A picture that stands for a fight.
import { type Encounter, Fight } from "bossfight/core";
import { Painter } from "../draw/painter.ts";
import type { Display } from "../protocol.ts";
import { Journal } from "./journal.ts";
import { Looks } from "./looks.ts";
import { Scene } from "./scene.ts";

// In seconds.
const EARLIEST = 1;
const LATEST = 8;

function dangerInSight(fight: Fight): number {
  const coming = fight.areas().filter(({ role }) => role === "coming");
  const windUp = Math.max(0, ...coming.slice(0, 100).map(({ progress }) => Math.min(progress, 0.9)));
  return Math.sqrt(fight.projectiles().count) + 4 * windUp;
}

/** Draws the tick with the most danger in sight. The player stands still, since a bot would take a hundred times longer. */
export function drawStill(encounter: Encounter, display: Display): ImageBitmap {
  const { tickRate } = encounter.info;
  const fight = new Fight(encounter);
  const best = new Fight(fight);
  const player = fight.find("player");
  if (player) fight.setImmortal(player, true);
  for (let most = -1; fight.tick < LATEST * tickRate && fight.result === "running"; fight.step()) {
    const danger = fight.tick < EARLIEST * tickRate ? -1 : dangerInSight(fight);
    if (danger > most) best.copyFrom(fight);
    most = Math.max(most, danger);
  }
  const scene = new Scene(best, new Looks(encounter), new Journal(), player, best.tick, 1);
  const { picture } = new Painter().paint(
    scene,
    { display, elapsed: 0, paused: true, drag: null },
    { about: "", grips: [] },
  );
  fight.free();
  best.free();
  return picture;
}

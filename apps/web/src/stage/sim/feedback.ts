// Events as the player is told of them: verdicts, the closing panel and sounds.
import type { EventOf, FightEvent } from "bossfight/core";
import { FOE, GOLD, GOOD, QUIET, WARNING, WHITE } from "../draw/color.ts";
import type { Ending, Tone } from "../protocol.ts";
import { words } from "./looks.ts";
import type { Scene } from "./scene.ts";

export interface Verdict {
  text: string;
  detail: string;
  color: string;
}

// In seconds.
const PANEL_DELAY = 0.6;
const VERDICT_TIME = 1.1;
const LONGEST_OUTRO = 6;

export const ticks = (count: number): string => `${count} ${count === 1 ? "tick" : "ticks"}`;

export const readingTime = (text: string, least: number): number => Math.max(least, 0.06 * text.length);

export function timing(early: number): string {
  if (early < 0) return "";
  return early === 0 ? "on the tick" : `${ticks(early)} early`;
}

function onStruck({ outcome, reason, early }: EventOf<"hit">): Verdict | null {
  if (outcome === "perfect") return { text: "PERFECT", detail: timing(early), color: GOLD };
  if (outcome === "standard") return { text: "DEFLECTED", detail: timing(early), color: GOOD };
  if (outcome === "blocked" || outcome === "dodged") return { text: outcome.toUpperCase(), detail: "", color: WHITE };
  if (outcome !== "hit") return null;
  if (reason === "unblockable") return { text: "UNBLOCKABLE", detail: "", color: FOE };
  return early < 0 ? null : { text: "HIT", detail: timing(early), color: FOE };
}

function onStriking(scene: Scene, hit: EventOf<"hit">): Verdict | null {
  const target = scene.actor(hit.target);
  // A target that has just been hurt needs no comment.
  if (hit.outcome === "hit" || scene.recent(1.5, "damage").some(({ event }) => event.target === hit.target))
    return null;
  const lesson = target && hit.reason === "resisted" ? scene.lookOf(target).resisted : "";
  return { text: "", detail: lesson || "no effect", color: lesson ? GOLD : QUIET };
}

function onPower(scene: Scene, event: EventOf<"status_start" | "status_end">): Verdict | null {
  const path = `statuses.${event.status}`;
  if (!scene.looks.text(`${path}.meta.enables`) || event.tick === 0 || scene.fight.result !== "running") return null;
  const [gained, name] = [event.type === "status_start", scene.looks.text(`${path}.name`) || words(event.status)];
  return { text: gained ? "GOT" : "LOST", detail: name, color: gained ? GOOD : WARNING };
}

function verdictOn(scene: Scene, event: FightEvent): Verdict | null {
  const player = scene.playerId;
  if (event.type === "hit" && event.target === player) return onStruck(event);
  if (event.type === "hit" && event.actor === player) return onStriking(scene, event);
  if (event.type === "late" && event.actor === player)
    return { text: "LATE", detail: `by ${ticks(event.late)}`, color: FOE };
  if ((event.type === "status_start" || event.type === "status_end") && event.target === player)
    return onPower(scene, event);
  if (event.type === "rejected" && event.actor === player && ["no_resource", "stunned"].includes(event.reason))
    return { text: "", detail: `${words(event.action)}: ${event.reason.replace("_", " ")}`, color: QUIET };
  return null;
}

export function latestVerdict(scene: Scene): (Verdict & { age: number }) | null {
  for (const { tick, event } of scene.recent(4, "hit", "late", "rejected", "status_start", "status_end").reverse()) {
    const verdict = verdictOn(scene, event);
    if (verdict)
      return scene.age(tick) < readingTime(verdict.detail, VERDICT_TIME) ? { ...verdict, age: scene.age(tick) } : null;
  }
  return null;
}

function causeOfDeath(scene: Scene): string[] {
  const death = scene.recent(10, "death").findLast(({ event }) => event.target === scene.playerId)?.event;
  if (!death?.attack) return [];
  const late = scene.recent(10, "late").find(({ event }) => event.tick >= death.tick)?.event.late;
  const mistake = death.early >= 0 ? timing(death.early) : late !== undefined && `${ticks(late)} late`;
  return [
    `Killed by ${death.name ? words(death.name) : scene.looks.moveName(death.attack)}.`,
    death.response && `The answer: ${death.response}.`,
    mistake ? `You pressed ${mistake}.` : "",
  ].filter(Boolean);
}

/** How many seconds after the fight's end the closing panel comes: a victory waits for its last cue. */
export function outroLength(scene: Scene, end: number): number {
  const dues = scene.journal.cues.map(({ tick, event }) => tick + (event.values.after ?? 0) - end);
  const last = scene.fight.result === "victory" ? Math.max(0, ...dues) / scene.tickRate : 0;
  return Math.min(LONGEST_OUTRO, last + PANEL_DELAY);
}

export function ending(scene: Scene): Ending {
  const { looks } = scene;
  if (scene.fight.result === "defeat") return { won: false, title: "DEFEAT", lines: causeOfDeath(scene), next: null };
  const [title, ...lines] = looks.items("meta.victory", 6).map((path) => looks.text(path));
  const file = looks.text("meta.next.file");
  return {
    won: true,
    title: title || looks.text("meta.victory") || "VICTORY",
    lines,
    next: file ? { file, text: looks.text("meta.next.text") } : null,
  };
}

function toneOf(scene: Scene, event: FightEvent): Tone | null {
  const player = scene.playerId;
  switch (event.type) {
    case "hit":
      if (event.outcome === "none" || (event.target !== player && event.actor !== player)) return null;
      return event.outcome === "hit" && event.target === player ? "hurt" : event.outcome;
    case "telegraph_start":
      return scene.looks.signal(event.signal).number;
    case "hitbox_start":
      return scene.actor(event.actor)?.stage === "active" ? "swing" : null;
    case "fire":
      return "shot";
    case "clash":
      return "standard";
    case "heal":
      return event.target === player ? "heal" : null;
    case "phase":
      return event.tick > 0 && scene.actor(event.actor)?.role === "boss" ? "phase" : null;
    case "fight_end":
      return event.result === "victory" ? "victory" : "defeat";
    default:
      return null;
  }
}

/** The sounds of the ticks from `from` up to the scene's. */
export function tonesSince(scene: Scene, from: number): Tone[] {
  return [...new Set(scene.journal.between(from, scene.tick).flatMap(({ event }) => toneOf(scene, event) ?? []))];
}

// What the timeline and the editor show: lanes, the log, and the running lines.
import type { FightEvent } from "bossfight/core";
import type { Place } from "../api.ts";
import { type Bench, type Edge, type Lane, type LogLine, type Span, TRACK_REACH } from "../protocol.ts";
import { ticks, timing } from "./feedback.ts";
import type { Story, Stretch } from "./journal.ts";
import { durationKnob } from "./knobs.ts";
import { words } from "./looks.ts";
import type { Scene } from "./scene.ts";

const STAGES = ["startup", "active", "recovery"] as const;
const MOST_SPANS = 400;
const MOST_LOG_LINES = 40;
const MOST_LINES = 16;
const MOST_MOVES = 200;

function spanOf(scene: Scene, story: Story, { kind, id, from, to }: Stretch): Span {
  const { looks } = scene;
  const actor = `actors.${story.kind}`;
  if (kind === "signal")
    return { kind, from, to, text: looks.signal(id).label || words(id), place: looks.place(`signals.${id}`) };
  if (kind === "input") return { kind, from, to, text: words(id), place: looks.place(`${actor}.actions.${id}`) };
  const path = looks.movePath(id) || `${actor}.${id}`;
  return { kind, from, to, text: looks.moveName(id), place: looks.place(`${path}.${kind}`) ?? looks.place(path) };
}

function readTrack(scene: Scene): Pick<Bench, "lanes" | "edges"> {
  const lanes: Lane[] = [];
  const edges: Edge[] = [];
  const stories = [...scene.journal.stories].sort(([, a], [, b]) => Number(a.isPlayer) - Number(b.isPlayer));
  for (const [id, story] of stories) {
    const spans = (list: Stretch[]) =>
      list
        .filter(({ from, to }) => to > scene.tick - TRACK_REACH && from < scene.tick + TRACK_REACH)
        .slice(-MOST_SPANS)
        .map((stretch) => spanOf(scene, story, stretch));
    const plan: Span[] = [];
    const swing = story.swings.findLast(({ from }) => from < scene.tick);
    if (swing && scene.looks.movePath(swing.attack)) {
      const owner = { attack: swing.attack, kind: story.kind, level: swing.level };
      STAGES.forEach((kind, i) => {
        const from = plan.at(-1)?.to ?? swing.from;
        const length = swing.lengths[i]!;
        plan.push(spanOf(scene, story, { kind, id: swing.attack, from, to: from + length }));
        const knob = durationKnob(scene, [kind], owner, length);
        if (length > 0 || kind !== "active")
          edges.push({ key: `${id} ${kind}`, lane: lanes.length, tick: from + length, direction: 1, knob });
      });
      const lead = durationKnob(scene, ["telegraph", "lead"], owner, 0);
      if (lead.place && !lead.locked && !story.isPlayer) {
        const tick = plan[0]!.to - lead.value;
        edges.push({ key: `${id} lead`, lane: lanes.length + 1, tick, direction: -1, knob: lead });
      }
    }
    lanes.push({ name: scene.nameOf(id), spans: spans(story.doing), plan });
    lanes.push({ name: story.isPlayer ? "Inputs" : "Signals", spans: spans(story.beside), plan: [] });
  }
  return { lanes, edges };
}

/** An event's sentence, the path of what it is about, and its sign on the track. */
function tell(scene: Scene, event: FightEvent): [text: string, path: string, mark?: string] | null {
  const { looks } = scene;
  const kindOf = (id: number) => `actors.${scene.actor(id)?.kind}`;
  switch (event.type) {
    case "phase":
      return [
        `${scene.nameOf(event.actor)}: phase ${event.phase} ${words(event.name)}`,
        `${kindOf(event.actor)}.phases.${event.phase - 1}`,
      ];
    case "attack_start":
    case "move_start": {
      const id = event.type === "attack_start" ? event.attack : event.move;
      if (!scene.journal.stories.has(event.actor)) return null;
      return [`${scene.nameOf(event.actor)}: ${looks.moveName(id)}`, looks.movePath(id)];
    }
    case "hit": {
      const text = `${words(event.outcome)}: ${looks.moveName(event.attack)} on ${scene.nameOf(event.target)}`;
      const mark = { hit: "✕", perfect: "★", standard: "◆", blocked: "■", dodged: "○", ignored: "", none: "" };
      const path = looks.movePath(event.attack) || `${kindOf(event.actor)}.hitboxes`;
      const why = event.reason === "none" ? timing(event.early) : event.reason;
      return [why ? `${text}, ${why}` : text, path, event.target === scene.playerId ? mark[event.outcome] : ""];
    }
    case "late":
      return [`${words(event.action)} is ${ticks(event.late)} late`, looks.movePath(event.attack)];
    case "status_start":
      return [`${scene.nameOf(event.target)} gets ${words(event.status)}`, `statuses.${event.status}`];
    case "death":
      return [`${scene.nameOf(event.target)} dies`, looks.movePath(event.attack) || kindOf(event.target)];
    case "terrain":
      return [`${words(event.tag)} ${event.amount ? "appears" : "disappears"}`, "arena"];
    case "fault":
      return [`Fault: ${event.reason.replaceAll("_", " ")}`, "", "!"];
    case "fight_end":
      return [words(event.result), ""];
    default:
      return null;
  }
}

function readLog(scene: Scene): LogLine[] {
  const { entries } = scene.journal;
  const lines: LogLine[] = [];
  for (let i = entries.findLastIndex(({ tick }) => tick < scene.tick); i >= 0 && lines.length < MOST_LOG_LINES; i--) {
    const { id, tick, event } = entries[i]!;
    const [text, path, mark = ""] = tell(scene, event) ?? [];
    if (!text) continue;
    const place = event.type === "fault" ? { file: event.file, line: event.line, column: 1 } : null;
    lines.push({ id, tick, text, mark, place: path ? scene.looks.place(path) : place });
  }
  return lines;
}

/** The innermost steps of the bosses, then the player's. */
function runningLines(scene: Scene): Place[] {
  // A stagger has no step of its own, and is put down to the file as a whole.
  const root = scene.looks.place("");
  const actors = [...scene.bossesAtHand().slice(0, 4), ...(scene.player ? [scene.player] : [])];
  return actors
    .flatMap(({ id }) =>
      scene.fight
        .timelines(id)
        .filter(({ file, line }) => line > 0 && (file !== root?.file || line !== root.line))
        .sort((a, b) => Number(b.foreground) - Number(a.foreground) || b.depth - a.depth),
    )
    .slice(0, MOST_LINES)
    .map(({ file, line, column }) => ({ file, line, column }));
}

/** The attacks and moves that a boss can be made to loop: the project's own, but for the player's. */
function loopableMoves({ looks }: Scene): Bench["moves"] {
  const players = JSON.stringify(looks.encounter.read("actors.player.actions") ?? "");
  return ["attacks", "moves"]
    .flatMap((section) => looks.keys(section).slice(0, MOST_MOVES))
    .filter((id) => !players.includes(`"${id}"`) && !looks.place(looks.movePath(id))?.file.startsWith("std/"))
    .map((id) => ({ id, name: looks.moveName(id) }));
}

function phaseNames({ looks, actors }: Scene): string[] {
  const bosses = actors.filter(({ role }) => role === "boss").sort((a, b) => b.phaseCount - a.phaseCount);
  return looks.items(`actors.${bosses[0]?.kind}.phases`, 100).map((path) => looks.text(`${path}.name`));
}

export function readBench(scene: Scene): Omit<Bench, "watches" | "handles"> {
  return {
    ...readTrack(scene),
    log: readLog(scene),
    lines: runningLines(scene),
    phases: scene.looks.once("phases", () => phaseNames(scene)),
    moves: scene.looks.once("moves", () => loopableMoves(scene)),
  };
}

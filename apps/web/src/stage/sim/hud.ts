// Health, meters, buttons and captions, as data for the page to lay out.
import type { ActorInfo } from "bossfight/core";
import { WARNING } from "../draw/color.ts";
import type { ActionButton, BossVitals, Hud, Vitals } from "../protocol.ts";
import { latestVerdict, readingTime } from "./feedback.ts";
import { words } from "./looks.ts";
import type { Scene } from "./scene.ts";

const MOST_BOSSES = 3;
const MOST_ALLIES = 5;
const MOST_METERS = 3;
const MOST_STATUSES = 4;
const MOST_ACTIONS = 16;

function vitals(scene: Scene, actor: ActorInfo): Vitals {
  const { fight, looks } = scene;
  const statuses = fight.statuses(actor.id).slice(-MOST_STATUSES);
  return {
    id: actor.id,
    name: scene.nameOf(actor.id),
    color: scene.lookOf(actor).phaseColor,
    health: { name: "Health", value: actor.hp, max: actor.maxHp },
    meters: fight
      .meters(actor.id)
      .slice(0, MOST_METERS)
      .map(({ id, value, min, max }) => ({ name: words(id), value: value - min, max: max - min })),
    statuses: statuses.map(({ id, name, stacks, ticksLeft }) => {
      const seconds = ticksLeft / scene.tickRate;
      const parts = [looks.text(`statuses.${id}.meta.icon`), words(name), stacks > 1 && `×${stacks}`];
      return {
        text: [...parts, seconds > 0.1 && `${seconds.toFixed(1)}s`].filter(Boolean).join(" "),
        color: looks.color(`statuses.${id}.meta.color`, WARNING),
      };
    }),
  };
}

function bossVitals(scene: Scene, boss: ActorInfo): BossVitals {
  const { phase, phaseCount, phaseName, attack, stage, progress } = boss;
  const parts = [scene.lookOf(boss).icon, words(phaseName), `${phase}/${phaseCount}`];
  return {
    ...vitals(scene, boss),
    phase: phaseCount > 1 ? parts.filter(Boolean).join(" ") : "",
    attack: attack ? { name: scene.looks.moveName(attack), stage, progress } : null,
  };
}

function buttons(scene: Scene, player: ActorInfo): ActionButton[] {
  const { fight, looks } = scene;
  const actions = fight.actions(player.id).slice(0, MOST_ACTIONS);
  const keys = looks.keysFor(
    player.kind,
    actions.map(({ id }) => id),
  );
  const held = fight.statuses(player.id).map(({ id }) => id);
  return actions.map((action, i) => {
    const powers = looks.once(`powers ${action.id}`, () =>
      looks.keys("statuses").filter((id) => looks.text(`statuses.${id}.meta.enables`) === action.id),
    );
    return {
      id: action.id,
      name: words(action.id),
      key: keys[i]!,
      held: action.held,
      cooldown: action.cooldownLeft / scene.tickRate,
      missing: powers.length > 0 && !powers.some((id) => held.includes(id)),
    };
  });
}

function caption(scene: Scene): string {
  const texts = scene.cues.flatMap(({ path, age }) => {
    const text = scene.looks.text(`${path}.text`);
    return text && age < readingTime(text, 2) ? text : [];
  });
  return [...new Set(texts)].slice(-2).join(" ");
}

function fault(scene: Scene): string {
  const event = scene.recent(10, "fault").at(-1)?.event;
  if (!event) return "";
  const advice = event.limit ? ` (raise limits.${event.limit})` : "";
  return `Fault at ${event.file.slice(-80)}:${event.line}: ${event.reason.replaceAll("_", " ")}${advice}`;
}

export function readHud(scene: Scene): Omit<Hud, "advice" | "ending"> {
  const { looks, player, actors } = scene;
  const verdict = latestVerdict(scene);
  const allies = actors.filter((actor) => actor.role === "player" && actor !== player);
  return {
    title: looks.text("title"),
    hint: looks.text("meta.hint"),
    section: scene.section && looks.text(`${scene.section}.title`),
    sideways: looks.fromSide && !looks.flag(`actors.${player?.kind}.flies`, false),
    bosses: scene
      .bossesAtHand()
      .slice(0, MOST_BOSSES)
      .map((boss) => bossVitals(scene, boss)),
    player: player ? vitals(scene, player) : null,
    allies: allies.slice(0, MOST_ALLIES).map((ally) => vitals(scene, ally)),
    actions: player ? buttons(scene, player) : [],
    caption: caption(scene),
    verdict: verdict ? `${verdict.text} ${verdict.detail}`.trim() : "",
    fault: fault(scene),
  };
}

// Actors and props, from back to front.
import type { ActorInfo } from "bossfight/core";
import { clamp, easeOut, lerp, type Point, type Vector } from "../geometry.ts";
import { isThing, type Prop } from "../sim/looks.ts";
import type { Scene } from "../sim/scene.ts";
import { traceShape } from "./areas.ts";
import { fade, FOE, FRIEND, GOOD, INK, shade, WHITE } from "./color.ts";
import { drawCreature, drawFigure, type Figure } from "./figure.ts";
import { outlines } from "./outline.ts";
import { fill, glow, label, oval, polygon, stroke } from "./pen.ts";
import { attackPose, blend, type Pose, POSES, REST, type Swing } from "./pose.ts";
import { drawThing, isThingShape } from "./things.ts";
import type { View } from "./view.ts";

const MOST_FIGURES = 40;
const MOST_ACTORS = 1000;
/** In pixels. A fighter with a tiny body, or none, can still be seen. */
const SMALLEST = 10;

/** Where an actor is in the picture, in pixels. */
export interface Stand {
  foot: Point;
  chest: Point;
  head: Point;
  width: number;
  height: number;
}

export function standOf({ camera, scene }: View, actor: ActorInfo): Stand {
  const { body, position } = actor;
  const at = scene.footOf(actor);
  const spot = camera.at({ ...at, y: at.y + body.center.y - position.y - body.size.y / 2 });
  const least = isThing(actor) ? 0 : SMALLEST;
  const width = Math.max(least, scene.looks.widthOf(actor) * spot.scale);
  const { shape } = scene.lookOf(actor);
  let height = Math.max(least, body.size.y * spot.scale * (camera.kind === "side" ? 1 : 0.92));
  if (shape === "creature") height = camera.kind === "side" ? Math.max(width, height) : width;
  else if (camera.kind === "flat")
    height = width * (shape === "figure" ? clamp((2 * scene.unit * spot.scale) / width, 1.3, 2.2) : 1);
  // Straight from above, a body is centred on its place.
  const foot = { x: spot.x, y: spot.y + (camera.kind === "flat" ? height / 2 : 0) };
  const up = (share: number) => ({ x: foot.x, y: foot.y - share * height });
  return { foot, chest: up(0.5), head: up(1.08), width, height };
}

/** A sector is swept, a long box is thrust along, and anything else is chopped. */
function swingOf({ looks }: Scene, attack: string): Swing {
  return looks.once(`swing ${attack}`, () => {
    const path = `attacks.${attack}.hitbox`;
    if (looks.place(`${path}.sweep`) ?? looks.place(`${path}.arc`))
      return looks.number(`${path}.sweep.0`, 1) < 0 ? "backsweep" : "sweep";
    const size = looks.items(`${path}.size`, 3).map((item) => looks.number(item, NaN));
    const [length = 0, width = 0] = looks.fromSide && size.length === 2 ? size : [size.at(-1), size[0]];
    return !looks.place(path) || looks.place(`attacks.${attack}.dash`) || !(length < 2 * width) ? "thrust" : "chop";
  });
}

function cuePose(scene: Scene, actor: ActorInfo): Pose | undefined {
  const posed = scene.cues.filter(
    ({ entry, path }) => entry.event.actor === actor.id && scene.looks.text(`${path}.pose`),
  );
  const [last, before] = [posed.at(-1), posed.at(-2)];
  if (!last || (actor.alive && !last.lasting && last.age > 1.2)) return undefined;
  const named = (path?: string) => POSES.get(scene.looks.text(`${path}.pose`)) ?? REST;
  return blend(actor.alive ? REST : named(before?.path), named(last.path), easeOut(last.age * 3));
}

function poseOf(scene: Scene, actor: ActorInfo, menacing: boolean): Pose {
  if (!actor.alive) {
    const death = scene.recent(1, "death").findLast(({ event }) => event.target === actor.id);
    return cuePose(scene, actor) ?? blend(REST, POSES.get("fallen")!, death ? easeOut(scene.age(death.tick) * 2.5) : 1);
  }
  if (actor.state === "staggered") return POSES.get("staggered")!;
  const { position: to, previousPosition: from } = actor;
  const pace = Math.min(1, (Math.hypot(to.x - from.x, to.z - from.z) * scene.tickRate) / (actor.body.size.y || 1));
  const airborne = !actor.grounded && to.y > 0;
  const legs = { stride: scene.time * 13, pace: airborne ? 0 : pace, tuck: airborne ? 1 : 0 };
  if (actor.stage !== "none")
    return { ...attackPose(swingOf(scene, actor.attack), actor.stage, actor.progress), ...legs };
  if (actor.guarding) return { ...POSES.get("guard")!, ...legs };
  const walking = { ...REST, lean: lerp(REST.lean, 12, pace), stance: REST.stance * (1 - pace), ...legs };
  return cuePose(scene, actor) ?? (menacing ? POSES.get("menace")! : walking);
}

function tintOf({ scene, calm, paused }: View, actor: ActorInfo, menace: string | undefined): Figure["tint"] {
  const wounds = scene.recent(0.5, "damage").filter(({ event }) => event.target === actor.id);
  // A stream of hits must not turn into a strobe.
  if (!calm && !paused && wounds.length === 1 && scene.age(wounds[0]!.tick) < 0.1) return [WHITE, 0.75];
  const drained = scene
    .cuesWith("drain")
    .some(({ entry, age }) => entry.event.actor === actor.id && (age < 2 || !actor.alive));
  if (drained) return ["#70727c", 0.8];
  if (menace) return [shade(menace, -0.6), 0.6];
  return [INK, actor.alive && actor.stage !== "recovery" ? 0 : 0.25];
}

function weaponOf(scene: Scene, actor: ActorInfo): Pick<Figure, "weapon" | "weaponLength"> {
  const { weapon, weaponLength } = scene.lookOf(actor);
  const length = weaponLength / (actor.body.size.y || 1);
  if (length) return { weapon: weapon || "sword", weaponLength: Math.min(length, 1.5) };
  const armed = scene.looks.once("blows", () =>
    scene.looks.encounter.attacks().some(({ hitboxCount }) => hitboxCount > 0),
  );
  return { weapon: armed && !weapon && !scene.looks.fromSide ? "sword" : "", weaponLength: 0.55 };
}

function figureOf(view: View, actor: ActorInfo, stand: Stand): Figure {
  const { scene, camera, calm } = view;
  const look = scene.lookOf(actor);
  const signals = scene.telegraphs
    .filter((shown) => shown.actor === actor.id)
    .map(({ signal }) => scene.looks.signal(signal));
  const menace = signals.find(({ style }) => style === "glow")?.color;
  const trail = scene.cuesWith("trail").find(({ entry, lasting }) => lasting && entry.event.actor === actor.id);
  return {
    foot: stand.foot,
    height: stand.height,
    // From the side a figure is turned a little to the viewer, so that its face shows.
    facing: camera.kind === "side" && look.shape === "figure" ? (actor.facing < 180 ? 118 : 242) : actor.facing,
    tilt: camera.kind === "side" ? 0.04 : camera.run * 0.62,
    bulk: actor.role === "player" ? 1 : clamp((2.6 * stand.width) / stand.height, 1.1, 1.4),
    color: actor.role === "player" && actor.id !== scene.playerId ? shade(GOOD, -0.25) : look.color,
    wears: look.wears,
    ...weaponOf(scene, actor),
    pose: poseOf(scene, actor, !!menace),
    time: calm ? 0 : scene.time + actor.id,
    tint: tintOf(view, actor, menace),
    flames: trail ? scene.looks.color(`${trail.path}.color`, FOE) : "",
  };
}

/** A thing with no shape of its own: a block if it is solid, a patch if it is large, and else a gem. */
function drawPlainThing(view: View, actor: ActorInfo, stand: Stand): void {
  const { pen, camera, scene } = view;
  const { color, glyph } = scene.lookOf(actor);
  if (actor.solid && camera.kind !== "side") {
    const [outline = []] = outlines(actor.body, false);
    const { y } = actor.position;
    const top = y + Math.min(actor.body.size.y, 1.5 * scene.unit);
    outline.forEach((from, i) => {
      const to = outline[(i + 1) % outline.length]!;
      const face = [camera.onPlane(from, y), camera.onPlane(to, y), camera.onPlane(to, top), camera.onPlane(from, top)];
      polygon(pen, face, shade(color, -0.45));
      stroke(pen, shade(color, -0.45), 1);
    });
    polygon(
      pen,
      outline.map((corner) => camera.onPlane(corner, top)),
      color,
    );
  } else if (actor.solid || scene.looks.widthOf(actor) < 0.9 * scene.unit) {
    if (glyph === " " && !actor.solid) return;
    const height = actor.solid ? stand.height : Math.min(stand.height, 1.3 * stand.width);
    drawThing(pen, actor.solid ? "block" : "gem", stand.foot, stand.width, height, color);
    if (glyph.trim())
      label(pen, [...glyph][0]!, { x: stand.foot.x, y: stand.foot.y - height / 2 }, clamp(height / 2, 8, 18), WHITE);
  } else if (glyph !== " ") {
    traceShape(view, actor.body);
    fill(pen, fade(color, 0.25));
    stroke(pen, fade(color, 0.7), 1.5);
  }
}

function drawHealth({ pen }: View, { hp, maxHp }: ActorInfo, { head, width }: Stand): void {
  const length = clamp(width, 22, 60);
  pen.fillStyle = fade(INK, 0.8);
  pen.fillRect(head.x - length / 2 - 1, head.y - 7, length + 2, 6);
  pen.fillStyle = WHITE;
  pen.fillRect(head.x - length / 2, head.y - 6, (length * hp) / maxHp, 4);
}

function drawActor(view: View, actor: ActorInfo, stand: Stand, simply: boolean): void {
  const { pen, scene } = view;
  const { shape, color } = scene.lookOf(actor);
  if (shape === "none") return;
  if (isThingShape(shape)) {
    const mirror = actor.facing > 180 && scene.looks.fromSide ? -1 : 1;
    drawThing(pen, shape, stand.foot, stand.width * mirror, stand.height, color);
  } else if (!shape) {
    drawPlainThing(view, actor, stand);
  } else if (shape === "creature" || (simply && actor.role === "none")) {
    // The links of a chain are parts of the one that leads it.
    const hasEye = !scene.looks.text(`actors.${actor.kind}.trails`);
    drawCreature(pen, figureOf(view, actor, stand), Math.max(stand.width, stand.height) / 2, hasEye);
  } else {
    drawFigure(pen, figureOf(view, actor, stand));
  }
  if (actor.role === "none" && actor.alive && actor.hp < actor.maxHp) drawHealth(view, actor, stand);
}

function drawShadow({ pen, camera, terrain, scene }: View, actor: ActorInfo): void {
  const at = scene.footOf(actor);
  const spot = camera.at({ ...at, y: terrain.floorUnder(at) });
  const radius = (actor.body.size.x / 2) * spot.scale;
  oval(pen, spot, radius, camera.run);
  fill(pen, fade(INK, 0.38));
  if (actor.id !== scene.playerId || !actor.alive) return;
  // A ring with a point marks the player, and the way that it faces.
  oval(pen, spot, radius * 1.15, camera.run);
  stroke(pen, fade(shade(FRIEND, 0.4), 0.9), 2);
  const rim = (turn: number, reach: number) => {
    const angle = ((actor.facing + turn) * Math.PI) / 180;
    return { x: spot.x + Math.sin(angle) * radius * reach, y: spot.y - Math.cos(angle) * radius * reach * camera.run };
  };
  polygon(pen, [rim(-18, 1.2), rim(0, 1.7), rim(18, 1.2)], shade(FRIEND, 0.4));
}

export function drawProp({ pen, camera, scene }: View, { shape, foot, width, height, color, breaks }: Prop): void {
  const at = camera.at(foot);
  const [across, up] = [width * at.scale, height * at.scale * (camera.kind === "side" ? 1 : 0.85)];
  if (shape === "none" || at.x < -across || at.x > camera.width + across || at.y < 0 || at.y > camera.height + up)
    return;
  const broken = breaks && scene.cues.some(({ name }) => name === breaks);
  if (camera.kind !== "side") glow(pen, at, across * 1.3, INK, 0.7, camera.run);
  drawThing(pen, broken ? "rubble" : shape, at, across, broken ? Math.min(up, across) : up, color);
}

export function drawActors(view: View): void {
  const { pen, camera, scene } = view;
  const { fromSide } = scene.looks;
  const shown = scene.actors
    .map((actor) => ({ actor, stand: standOf(view, actor) }))
    .filter(({ stand: { chest, width, height } }) => {
      const reach = 2 * Math.max(width, height);
      return chest.x > -reach && chest.x < camera.width + reach && chest.y > -reach && chest.y < camera.height + reach;
    })
    .slice(0, MOST_ACTORS);
  if (!fromSide && camera.kind !== "flat") for (const { actor } of shown) if (!isThing(actor)) drawShadow(view, actor);
  const depthOf = (actor: ActorInfo, { z }: Vector) => {
    if (isThing(actor) && !actor.solid && !scene.lookOf(actor).shape) return Infinity;
    return fromSide ? { none: 2, boss: 1, player: 0 }[actor.role] : z;
  };
  const items = shown.map(({ actor, stand }) => ({
    depth: depthOf(actor, actor.position),
    draw: () => drawActor(view, actor, stand, shown.length > MOST_FIGURES),
  }));
  if (!fromSide)
    for (const prop of scene.looks.props(scene.unit))
      items.push({ depth: prop.foot.z, draw: () => drawProp(view, prop) });
  for (const { draw } of items.sort((a, b) => b.depth - a.depth || 0)) draw();

  // A player who is behind something large shows through it.
  const player = shown.find(({ actor }) => actor === scene.player);
  const hides = ({ actor, stand }: (typeof shown)[number]) =>
    actor.position.z < player!.actor.position.z &&
    Math.abs(stand.foot.x - player!.stand.foot.x) < stand.width / 2 &&
    stand.head.y < player!.stand.chest.y;
  if (!player || fromSide || !shown.some(hides)) return;
  pen.globalAlpha = 0.4;
  drawActor(view, player.actor, player.stand, false);
  pen.globalAlpha = 1;
}

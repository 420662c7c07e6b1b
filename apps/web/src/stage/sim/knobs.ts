// Finds the number in the file that stands behind an edge of a hitbox or of a stage.
import type { Area, Shape } from "bossfight/core";
import { parseAmount } from "../../language/units.ts";
import type { Path } from "../api.ts";
import { moved, radians, type Vector } from "../geometry.ts";
import type { Knob } from "../knob.ts";
import type { Looks } from "./looks.ts";
import type { Scene } from "./scene.ts";

/** Whose numbers they are: a name or a list by level can stand for one. */
export interface Owner {
  attack: string;
  kind: string;
  level: number;
}

/** A point of a shape that can be dragged. Each knob moves it along `axis`, and changes the shape by `apply`. */
export interface Grip {
  key: string;
  shape: Shape;
  at: Vector;
  knobs: { knob: Knob; axis: Vector; apply: (shape: Shape, change: number) => Shape }[];
}

const MOST_NAMES = 8;
const MOST_GRIPS = 24;
const UP = { x: 0, y: 1, z: 0 };

/** Follows names to their `params`, and lists to the item for the level. */
function resolve(looks: Looks, start: Path, { attack, kind, level }: Owner): Path {
  let path = start;
  for (let hops = 0; hops < MOST_NAMES; hops++) {
    const [text, levels] = [looks.text(path.join(".")), looks.encounter.count(path.join("."))];
    const homes = [
      ["attacks", attack, "params", text],
      ["actors", kind, "params", text],
      ["params", text],
    ];
    const isList = levels > 0 && looks.keys(path.join(".")).length === 0;
    // The file's own lists go by difficulty, which is not the actor's level.
    if (isList && path[0] !== "params") path = [...path, Math.min(Math.max(level, 1), levels) - 1];
    else if (/^[\p{L}_][\p{L}\d_]*$/u.test(text)) path = homes.find((home) => looks.place(home.join("."))) ?? path;
    else break;
  }
  return path;
}

function knobAt(looks: Looks, key: Path, owner: Owner, name: string, tickRate?: number): Knob {
  const path = resolve(looks, ["attacks", owner.attack, ...key], owner);
  const text = looks.text(path.join("."));
  const value = parseAmount(text, tickRate);
  return {
    name: `${looks.moveName(owner.attack)}: ${name}`,
    value: value ?? 0,
    locked: value === null,
    step: 1,
    least: 0,
    path,
    place: looks.place(path.join(".")),
    text,
    isDuration: tickRate !== undefined,
  };
}

/** `length` is what the duration came to in the fight, which stands in if the file leaves it out. */
export function durationKnob(scene: Scene, key: Path, owner: Owner, length: number): Knob {
  const knob = knobAt(scene.looks, key, owner, key.join(" "), scene.tickRate);
  const least = key[0] === "active" || key[0] === "telegraph" ? 1 : 0;
  if (!knob.place) return { ...knob, least, value: length, locked: false };
  return { ...knob, least, value: knob.locked ? length : knob.value };
}

const heading = (degrees: number): Vector => ({ x: Math.sin(radians(degrees)), y: 0, z: Math.cos(radians(degrees)) });

const scaled = (way: Vector, times: number) => moved({ x: 0, y: 0, z: 0 }, way, times);

function gripsOf(scene: Scene, { shape }: Area, hitbox: Path, owner: Owner, facing: number): Grip[] {
  const { looks } = scene;
  const step = 10 ** Math.floor(Math.log10(scene.unit / 12));
  const count = (key: string) => looks.encounter.count(["attacks", owner.attack, ...hitbox, key].join("."));
  const knob = (key: Path, name: string, least = step) => ({
    ...knobAt(looks, [...hitbox, ...key], owner, `hitbox ${name}`),
    step,
    least,
  });
  // Which item of a size or an offset lies along an axis: see "Space" in docs/format.md.
  const index = (key: string, axis: "x" | "y" | "z") =>
    (count(key) === 3 ? "xyz" : looks.fromSide ? "zy" : "xz").indexOf(axis);
  const ways = (degrees: number) => ({ x: heading(degrees + 90), y: UP, z: heading(degrees) });
  const shown = looks.fromSide ? (["z", "y"] as const) : (["z", "x"] as const);
  const grips: Grip[] = [];
  const add = (name: string, at: Vector, knobs: Grip["knobs"]) =>
    grips.push({ key: `${owner.kind} ${owner.attack} ${hitbox.join(".")} ${name}`, shape, at, knobs });

  if (shape.kind === "box" && count("size") > 1 && !shape.upright) {
    for (const axis of shown) {
      const name = { x: "width", y: "height", z: "length" }[axis];
      const way = scaled(ways(shape.facing)[axis], 0.5);
      const apply = (old: Shape, change: number) => ({
        ...old,
        size: { ...old.size, [axis]: old.size[axis] + change },
      });
      add(name, moved(shape.center, way, shape.size[axis]), [
        { knob: knob(["size", index("size", axis)], name), axis: way, apply },
      ]);
    }
  } else if (shape.kind !== "box" && looks.place(["attacks", owner.attack, ...hitbox, "radius"].join("."))) {
    const middle = shape.facing + (shape.kind === "sector" ? (shape.arcFrom + shape.arcTo) / 2 : 0);
    const angle = shape.kind === "capsule" ? middle + 90 : middle;
    const flat = heading(angle);
    const way = shape.upright ? { x: flat.x, y: flat.z, z: 0 } : looks.fromSide && shape.kind === "capsule" ? UP : flat;
    const apply = (old: Shape, change: number) => ({ ...old, radius: old.radius + change });
    add("radius", moved(shape.center, way, shape.radius), [{ knob: knob(["radius"], "radius"), axis: way, apply }]);
  }
  if (count("offset") > 1) {
    const knobs = shown.map((axis) => {
      const way = ways(facing)[axis];
      const name = `offset ${{ x: "right", y: "up", z: "forward" }[axis]}`;
      const apply = (old: Shape, change: number) => ({ ...old, center: moved(old.center, way, change) });
      return { knob: knob(["offset", index("offset", axis)], name, -Infinity), axis: way, apply };
    });
    add("offset", shape.center, knobs);
  }
  return grips;
}

/** The grips of the attacks' hitboxes that are coming or open. */
export function findGrips(scene: Scene): Grip[] {
  const { looks } = scene;
  const grips = new Map<string, Grip>();
  const areas = scene.areas.filter(({ role, lasting }) => !lasting && (role === "coming" || role === "hit"));
  for (const area of areas.slice(0, MOST_GRIPS)) {
    const actor = scene.actor(area.actor);
    const path = `attacks.${area.name}.hitbox`;
    if (!actor || !looks.place(path) || (actor.role === "player" && actor !== scene.player)) continue;
    const siblings = areas.filter((other) => other.actor === area.actor && other.name === area.name);
    const isList = looks.keys(path).length === 0;
    // With some of a list's hitboxes closed, there is no telling which this one is.
    if (siblings.length !== (isList ? looks.encounter.count(path) : 1)) continue;
    const hitbox = isList ? ["hitbox", siblings.filter(({ id }) => id < area.id).length] : ["hitbox"];
    const owner = { attack: area.name, kind: actor.kind, level: actor.level };
    for (const grip of gripsOf(scene, area, hitbox, owner, actor.facing)) grips.set(grip.key, grip);
  }
  return [...grips.values()].slice(0, MOST_GRIPS);
}

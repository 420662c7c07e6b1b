// A jointed figure: limbs in three dimensions, drawn from back to front with an ink line and a highlight.
import { lerp, type Point, radians, type Vector } from "../geometry.ts";
import { fade, GOLD, INK, mix, shade, WHITE } from "./color.ts";
import { fill, glow, oval, type Pen, polygon, stroke, trace } from "./pen.ts";
import type { Pose } from "./pose.ts";

export interface Figure {
  foot: Point;
  /** In pixels. */
  height: number;
  /** In degrees: 0 looks away from the viewer, and 90 to the right. */
  facing: number;
  /** The sine of the angle from which it is seen. */
  tilt: number;
  /** 1 for a slim figure. */
  bulk: number;
  color: string;
  wears: ReadonlySet<string>;
  /** "" for none. */
  weapon: string;
  /** As a share of its height. */
  weaponLength: number;
  pose: Pose;
  /** In seconds. */
  time: number;
  /** A colour to mix into every part, and how much of it. */
  tint: [string, number];
  /** The colour of the fire on its fists, or "". */
  flames: string;
}

/** To the figure's right, up and forward, in its heights. */
type Local = [number, number, number];

interface Part {
  depth: number;
  color: string;
  /** The ends of a limb, with `radii`, or else the corners of a sheet. */
  points: Vector[];
  radii?: [number, number];
  plain?: boolean;
}

const [STEEL, WOOD, BONE, SKIN] = ["#d5dbe8", "#7a5236", "#f2e8cf", "#f0cfae"];

const along = ([r, u, f]: Local, [wr, wu, wf]: Local, length = 1): Local => [
  r + wr * length,
  u + wu * length,
  f + wf * length,
];

/** A pitch of 0 is down, 90 forward and 180 up. */
function direction(pitch: number, yaw = 0): Local {
  const level = Math.sin(radians(pitch));
  return [level * Math.sin(radians(yaw)), -Math.cos(radians(pitch)), level * Math.cos(radians(yaw))];
}

class Puppet {
  readonly parts: Part[] = [];
  readonly hip: number;

  constructor(readonly figure: Figure) {
    this.hip = 0.4 - 0.24 * figure.pose.crouch + 0.006 * Math.sin(figure.time * 3);
  }

  /** A point of the upper body, from the hip, which leans with it. */
  upper(r: number, u: number, f = 0): Local {
    const lean = radians(this.figure.pose.lean);
    return [r, this.hip + u * Math.cos(lean) - f * Math.sin(lean), u * Math.sin(lean) + f * Math.cos(lean)];
  }

  project([r, u, f]: Local): Vector {
    const { facing, foot, height, tilt } = this.figure;
    const [sin, cos] = [Math.sin(radians(facing)), Math.cos(radians(facing))];
    const away = f * cos - r * sin;
    return { x: foot.x + (r * cos + f * sin) * height, y: foot.y - (u + away * tilt) * height, z: away - u * 0.2 };
  }

  /** `nearer` settles the order of parts that lie on one another. */
  limb(from: Local, to: Local, radii: [number, number], color: string, nearer = 0, plain = false): void {
    const points = [this.project(from), this.project(to)];
    this.parts.push({ depth: (points[0]!.z + points[1]!.z) / 2 - nearer, color, points, radii, plain });
  }

  ball(at: Local, radius: number, color: string, nearer = 0, plain = false): void {
    this.limb(at, at, [radius, radius], color, nearer, plain);
  }

  sheet(corners: Local[], color: string, nearer = 0): void {
    const points = corners.map((corner) => this.project(corner));
    this.parts.push({ depth: points.reduce((sum, { z }) => sum + z, 0) / points.length - nearer, color, points });
  }
}

function addLegs(puppet: Puppet): void {
  const { bulk, color, pose, wears } = puppet.figure;
  const cloth = mix(shade(color, -0.55), "#262a3c", 0.5);
  for (const side of [-1, 1]) {
    const phase = Math.sin(pose.stride) * side * pose.pace;
    const lift = Math.max(0, Math.cos(pose.stride) * side) * pose.pace * 0.1 + pose.tuck * (0.12 + 0.04 * side);
    const foot: Local = [side * 0.095 * bulk, 0.04 + lift, phase * 0.2 - side * pose.stance * 0.17];
    const hip: Local = [side * 0.06 * bulk, puppet.hip, 0];
    const knee: Local = [foot[0], (hip[1] + foot[1]) / 2, foot[2] / 2 + 0.04 + 0.14 * pose.crouch + lift];
    puppet.limb(hip, knee, [0.068 * bulk, 0.055 * bulk], cloth, -0.1);
    puppet.limb(knee, foot, [0.052 * bulk, 0.036 * bulk], cloth, -0.1);
    puppet.limb(foot, along(foot, [0, -0.005, 0.06]), [0.04 * bulk, 0.032 * bulk], shade(cloth, -0.3), -0.09);
  }
  if (wears.has("robe")) {
    const hem = 0.17 * bulk;
    puppet.limb(puppet.upper(0, 0.08), [0, hem, -0.03 * pose.pace], [0.09 * bulk, hem], shade(color, -0.15), 0.05);
  }
  if (wears.has("rags"))
    for (const r of [-0.08, 0, 0.08])
      puppet.limb([r * bulk, puppet.hip, 0.06], [r * 1.4 * bulk, puppet.hip - 0.17, 0.09], [0.05, 0.008], cloth);
}

function addTorso(puppet: Puppet): void {
  const { bulk, color, wears, time, pose } = puppet.figure;
  puppet.limb(puppet.upper(0, 0.04), puppet.upper(0, 0.22), [0.095 * bulk, 0.128 * bulk], color, 0.02);
  const belt = (side: number) => puppet.upper(side * 0.075 * bulk, 0.02);
  puppet.limb(belt(-1), belt(1), [0.03, 0.03], wears.has("armour") ? GOLD : shade(color, -0.6), 0.11);
  const flutter = 0.03 * Math.sin(time * 7);
  if (wears.has("scarf")) {
    puppet.limb(puppet.upper(-0.05, 0.34), puppet.upper(0.05, 0.34), [0.045, 0.045], "#f05a4a", 0.03);
    const end = puppet.upper(0.06, 0.2 + 0.12 * pose.pace + flutter, -0.3);
    puppet.limb(puppet.upper(0, 0.33, -0.08), end, [0.04, 0.014], "#f05a4a");
  }
  if (wears.has("fox")) {
    const bend = puppet.upper(0, 0.05 + flutter, -0.26);
    puppet.limb(puppet.upper(0, 0, -0.08), bend, [0.03, 0.085], color);
    puppet.limb(bend, puppet.upper(0, 0.22 + flutter, -0.36), [0.075, 0.012], WHITE);
  }
  if (!wears.has("wings")) return;
  for (const side of [-1, 1])
    for (const rise of [0.52, 0.3, 0.08]) {
      const tip = (out: number, up: number) => puppet.upper(side * out, up + flutter, -0.12 - out / 4);
      const feather = [tip(0.04, 0.24), tip(0.34, rise * 0.7 + 0.15), tip(0.55, rise), tip(0.36, rise * 0.7)];
      puppet.sheet(feather, shade(color, 0.6));
    }
}

function addHead(puppet: Puppet): void {
  const { color, wears } = puppet.figure;
  const at = (r: number, u: number, f = 0) => puppet.upper(r, 0.46 + u, 0.02 + f);
  const beast = wears.has("horns") || wears.has("fox");
  puppet.ball(at(0, 0), 0.112, beast ? shade(color, 0.12) : SKIN, 0.04);
  if (wears.has("mane")) {
    const hair = wears.has("white") ? "#f4f4fa" : wears.has("horns") ? "#23202e" : shade(color, 0.45);
    puppet.ball(at(0, 0.025, -0.04), 0.12, hair, 0.03);
    for (const r of [-1, -0.5, 0, 0.5, 1])
      puppet.limb(at(r * 0.07, 0.02, -0.06), at(r * 0.2, -0.19 + 0.09 * r * r, -0.17), [0.07, 0.008], hair, 0.02);
  } else if (!beast) {
    puppet.ball(at(0, 0.025, -0.035), 0.108, "#2c2634", 0.035);
  }
  for (const side of [-1, 1]) {
    puppet.ball(at(side * 0.048, -0.002, 0.092), beast ? 0.021 : 0.016, beast ? "#fff2a8" : INK, 0.03, true);
    if (wears.has("horns")) {
      puppet.limb(at(side * 0.07, 0.07, 0.03), at(side * 0.14, 0.14, 0.04), [0.034, 0.026], BONE, 0.04);
      puppet.limb(at(side * 0.14, 0.14, 0.04), at(side * 0.13, 0.25, 0.05), [0.026, 0.004], BONE, 0.04);
    }
    if (wears.has("ears")) puppet.limb(at(side * 0.05, 0.1), at(side * 0.1, 0.32, -0.05), [0.024, 0.04], color);
    if (wears.has("fox")) puppet.limb(at(side * 0.06, 0.07), at(side * 0.1, 0.2), [0.05, 0.005], color);
  }
  if (wears.has("fox")) puppet.limb(at(0, -0.035, 0.08), at(0, -0.04, 0.18), [0.045, 0.018], WHITE, 0.03);
  if (wears.has("hat")) {
    const [left, top] = [puppet.project(at(0, 0.055)), puppet.project(at(0, 0.19))];
    const reach = puppet.figure.height * 0.22;
    const brim = [-1, -0.6, 0, 0.6, 1].map((x) => ({
      ...left,
      x: left.x + x * reach,
      y: left.y + ((1 - x * x) * reach) / 7,
    }));
    puppet.parts.push({ depth: top.z - 0.2, color: "#d9b873", points: [top, ...brim] });
  }
}

function addWeapon(puppet: Puppet, hand: Local): void {
  const { weapon, weaponLength: length, pose } = puppet.figure;
  const way = direction(pose.blade, pose.yaw);
  const across = direction(pose.blade + 90, pose.yaw);
  const at = (share: number) => along(hand, way, share * length);
  if (weapon === "club") {
    puppet.limb(at(-0.12), at(1), [0.02, 0.075], "#4a4652");
    for (const share of [0.55, 0.7, 0.85, 1]) puppet.ball(at(share), 0.017, STEEL, 0.2, true);
  } else if (weapon === "hammer" || weapon === "spear" || weapon === "staff") {
    puppet.limb(at(-0.25), at(0.9), [0.016, 0.016], WOOD);
    if (weapon === "hammer")
      puppet.limb(along(at(0.9), across, -0.08), along(at(0.9), across, 0.08), [0.085, 0.085], "#8c909c", 0.1);
    if (weapon === "spear") puppet.limb(at(0.8), at(1.05), [0.036, 0.003], STEEL, 0.1);
    if (weapon === "staff") puppet.ball(at(0.95), 0.055, "#8fe0ff", 0.1);
  } else {
    puppet.limb(at(0.08), at(1), [0.024, 0.007], STEEL);
    puppet.limb(along(at(0.08), across, -0.05), along(at(0.08), across, 0.05), [0.014, 0.014], GOLD, 0.02);
  }
}

/** Returns where the hands are. */
function addArms(puppet: Puppet): Local[] {
  const { bulk, color, wears, pose, weapon } = puppet.figure;
  const sleeved = wears.has("sleeves") || wears.has("robe");
  const cloth = wears.has("sleeves") ? "#2f3558" : shade(color, -0.12);
  return [-1, 1].map((side) => {
    const swing = -Math.sin(pose.stride) * side * pose.pace * (side > 0 && weapon ? 8 : 35);
    const [pitch, yaw] = side > 0 ? [pose.arm + swing, pose.yaw] : [pose.offArm + swing, -15];
    const shoulder = puppet.upper(side * 0.145 * bulk, 0.27);
    const elbow = along(along(shoulder, direction(pitch - 22, yaw), 0.15), [side * 0.035, 0, 0]);
    const hand = along(elbow, direction(pitch + 18, yaw), 0.14);
    puppet.limb(shoulder, elbow, [0.052 * bulk, (sleeved ? 0.066 : 0.042) * bulk], cloth, 0.02);
    puppet.limb(elbow, hand, [0.042 * bulk, 0.035 * bulk], shade(color, -0.05), 0.02);
    puppet.ball(hand, 0.043 * bulk, wears.has("horns") ? shade(color, 0.12) : SKIN, 0.06);
    if (wears.has("armour")) {
      const plate = mix(color, "#59607a", 0.7);
      puppet.limb(along(shoulder, [0, 0.025, 0]), along(shoulder, [side * 0.06, -0.02, 0]), [0.07, 0.055], plate, 0.1);
    }
    if (side > 0 && weapon) addWeapon(puppet, hand);
    return hand;
  });
}

function traceLimb(pen: Pen, from: Point, to: Point, first: number, last: number): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length <= Math.abs(first - last) + 0.01) return oval(pen, first > last ? from : to, Math.max(first, last));
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const spread = Math.acos((first - last) / length);
  pen.beginPath();
  pen.arc(from.x, from.y, first, angle + spread, angle - spread);
  pen.arc(to.x, to.y, last, angle - spread, angle + spread);
  pen.closePath();
}

function drawPart(pen: Pen, { points, radii, color, plain }: Part, { height, tint }: Figure): void {
  const own = mix(color, ...tint);
  const [first, last] = [(radii?.[0] ?? 0) * height, (radii?.[1] ?? 0) * height];
  if (radii) {
    traceLimb(pen, points[0]!, points[1]!, first, last);
  } else {
    pen.beginPath();
    trace(pen, points);
  }
  if (!plain) stroke(pen, fade(INK, 0.85), lerp(1.2, 3.4, Math.min(1, height / 200)));
  const shaded = radii && !plain && Math.max(first, last) > 2.5;
  fill(pen, shaded ? shade(own, -0.28) : own);
  if (!shaded) return;
  const lit = ({ x, y }: Point, radius: number) => ({ x: x - radius * 0.16, y: y - radius * 0.18 });
  traceLimb(pen, lit(points[0]!, first), lit(points[1]!, last), first * 0.76, last * 0.76);
  fill(pen, shade(own, 0.06));
}

export function drawFigure(pen: Pen, figure: Figure): void {
  const puppet = new Puppet(figure);
  addLegs(puppet);
  addTorso(puppet);
  addHead(puppet);
  const hands = addArms(puppet);
  for (const part of puppet.parts.sort((a, b) => b.depth - a.depth)) drawPart(pen, part, figure);
  if (figure.flames) for (const hand of hands) glow(pen, puppet.project(hand), figure.height * 0.22, figure.flames, 1);
}

/** A round creature with one eye, for a body that is too wide to be a figure. */
export function drawCreature(pen: Pen, figure: Figure, radius: number, hasEye: boolean): void {
  const { foot, facing, pose, tint, time } = figure;
  const color = mix(figure.color, ...tint);
  const squash = 1 - 0.25 * pose.crouch + 0.02 * Math.sin(time * 4);
  const center = { x: foot.x, y: foot.y - radius * squash };
  const at = (x: number, y: number) => ({ x: center.x + x * radius, y: center.y + y * radius * squash });
  if (figure.wears.has("horns")) {
    for (let i = -3; i <= 3; i++) {
      const spike = (turn: number, reach: number) =>
        at(Math.sin(i * 0.52 + turn) * reach, -Math.cos(i * 0.52 + turn) * reach);
      polygon(
        pen,
        [spike(-0.17, 0.95), spike(0.03 * i, i % 2 ? 1.18 : 1.32), spike(0.17, 0.95)],
        mix(BONE, color, 0.25),
      );
      stroke(pen, fade(INK, 0.85), 1.5);
    }
  }
  oval(pen, center, radius, squash);
  stroke(pen, fade(INK, 0.85), 3);
  fill(pen, shade(color, -0.35));
  oval(pen, at(-0.08, -0.1), radius * 0.85, squash);
  fill(pen, color);
  oval(pen, at(-0.38, -0.52), radius * 0.24, 0.6);
  fill(pen, shade(color, 0.45));
  if (!hasEye) return;
  const [x, y] = [Math.sin(radians(facing)), -Math.cos(radians(facing)) * 0.7];
  const open = 1 - 0.8 * pose.crouch;
  oval(pen, at(x * 0.4, y * 0.4), radius * 0.44, open);
  stroke(pen, shade(color, -0.6), radius * 0.12);
  fill(pen, "#fbf6ea");
  oval(pen, at(x * 0.56, y * 0.56), radius * 0.24, open);
  fill(pen, shade(color, -0.3));
  oval(pen, at(x * 0.6, y * 0.6), radius * (pose.lean < 0 ? 0.07 : 0.13), open);
  fill(pen, INK);
}

// Projectiles. Each kind is drawn once at its size, and then stamped.
import { TURN } from "../geometry.ts";
import { traceShape } from "./areas.ts";
import { fade, FRIEND, GOLD, INK, shade } from "./color.ts";
import { fill, glow, newPen, oval, type Pen, polygon, star, stroke } from "./pen.ts";
import { type Pixels, pixelsOf, SwarmLayer } from "./swarm.ts";
import { drawThing, isThingShape } from "./things.ts";
import type { View } from "./view.ts";

interface Style {
  color: string;
  form: string;
  /** A box or a capsule, which is drawn as the shape that it is. */
  long: boolean;
}

const HEADINGS = 32;
const MOST_STAMPS = 600;
const MOST_LONG = 400;
/** In the screen's pixels. */
const LARGEST_STAMP = 96;
/** Among more than this many, a halo would only hide the gaps. */
const SWARM = 400;

function styleOf({ scene: { looks, fight } }: View, kind: number, friendly: boolean): Style {
  const path = `projectiles.${fight.encounter.text(kind)}`;
  const [shape, glyph] = [looks.text(`${path}.meta.shape`), looks.text(`${path}.meta.glyph`)];
  const usual = /^[*+]$/.test(glyph) ? "star" : /^[v|-]$/.test(glyph) ? "shard" : "ball";
  return {
    color: looks.color(`${path}.meta.color`, friendly ? shade(FRIEND, 0.3) : GOLD),
    form: isThingShape(shape) && shape !== "ball" ? shape : usual,
    long: !!(looks.place(`${path}.size`) ?? looks.place(`${path}.length`)),
  };
}

/** Draws one at the origin, flying `heading` radians clockwise from up. */
function drawBullet(pen: Pen, { color, form }: Style, radius: number, heading: number, halo: boolean): void {
  const origin = { x: 0, y: 0 };
  if (halo) glow(pen, origin, radius * 2.2, color, 0.55);
  if (isThingShape(form) && form !== "ball") {
    drawThing(pen, form, { x: 0, y: radius }, (heading > Math.PI ? -2 : 2) * radius, 2 * radius, color);
    return;
  }
  pen.rotate(form === "shard" ? heading : 0);
  const body = (size: number, style: string) => {
    if (form === "star") return polygon(pen, star(origin, size * 1.35, 6, 0.58), style);
    oval(pen, origin, form === "shard" ? size * 0.7 : size, form === "shard" ? 2.4 : 1);
    fill(pen, style);
  };
  body(radius, color);
  stroke(pen, fade(INK, 0.75), Math.max(1, radius / 7));
  body(radius * 0.55, shade(color, 0.85));
}

function makeStamp(style: Style, radius: number, heading: number, halo: boolean): Pen {
  const reach = Math.ceil(radius * (halo ? 2.2 : style.form === "ball" ? 1.1 : 1.75)) + 1;
  const pen = newPen(2 * reach, 2 * reach);
  pen.translate(reach, reach);
  drawBullet(pen, style, radius, heading, halo);
  return pen;
}

export class Bullets {
  private owner?: object;
  private readonly styles = new Map<number, Style>();
  private readonly stamps = new Map<number, ImageBitmap>();
  private readonly pixels = new Map<number, Pixels>();
  private layer?: SwarmLayer;

  draw(view: View): void {
    const { pen, camera, scene } = view;
    const shots = scene.fight.projectiles();
    if (this.owner !== scene.looks || this.stamps.size + this.pixels.size > MOST_STAMPS) this.forget(scene.looks);
    const ownTeam = scene.fight.encounter.name(scene.player?.team ?? "");
    const halo = shots.count <= SWARM;
    const raised = halo && (camera.kind === "above" || camera.kind === "perspective");
    const { width, height } = pen.canvas;
    if (!halo && (this.layer?.width !== width || this.layer.height !== height))
      this.layer = new SwarmLayer(width, height);
    const long: number[] = [];
    const { a: ratio, e: left, f: top } = pen.getTransform();
    pen.save();
    // A stamp on whole pixels of the screen is copied, where any other would be resampled.
    pen.resetTransform();
    for (let i = 0; i < shots.count; i++) {
      const dx = shots.x[i]! - shots.previousX[i]!;
      const dy = shots.y[i]! - shots.previousY[i]!;
      const dz = shots.z[i]! - shots.previousZ[i]!;
      const back = 1 - scene.blend;
      const at = camera.project(shots.x[i]! - dx * back, shots.y[i]! - dy * back, shots.z[i]! - dz * back);
      const size = Math.max(2, shots.radius[i]! * at.scale);
      if (at.x < -3 * size || at.y < -3 * size || at.x > camera.width + 3 * size || at.y > camera.height + 3 * size)
        continue;
      const kind = 2 * shots.kind[i]! + Number(shots.team[i] === ownTeam);
      if (!this.styles.has(kind)) this.styles.set(kind, styleOf(view, shots.kind[i]!, shots.team[i] === ownTeam));
      const style = this.styles.get(kind)!;
      if (style.long && shots.count <= MOST_LONG) {
        long.push(i);
        continue;
      }
      const x = Math.round(at.x * ratio + left);
      const y = Math.round(at.y * ratio + top);
      const radius = Math.round(size * ratio);
      if (raised) {
        const under = camera.project(shots.x[i]!, 0, shots.z[i]!);
        oval(pen, { x, y: under.y * ratio + top }, radius, camera.run);
        fill(pen, fade(INK, 0.35));
      }
      const turned =
        style.form === "ball" || style.form === "star" ? 0 : Math.atan2(dx, dy * camera.rise + dz * camera.run);
      this.stamp(pen, kind, x, y, radius, Math.round((turned / TURN + 1) * HEADINGS) % HEADINGS, halo);
    }
    this.layer?.flush(pen);
    pen.restore();
    const shapes = long.length > 0 ? scene.fight.projectileShapes() : [];
    for (const i of long) {
      traceShape(view, { ...shapes[i]!, travel: { x: 0, y: 0, z: 0 } });
      const { color } = this.styles.get(2 * shots.kind[i]! + Number(shots.team[i] === ownTeam))!;
      stroke(pen, fade(color, 0.3), 8);
      fill(pen, shade(color, 0.7));
      stroke(pen, color, 2);
    }
  }

  private stamp(pen: Pen, kind: number, x: number, y: number, radius: number, heading: number, halo: boolean): void {
    const angle = (heading * TURN) / HEADINGS;
    if (radius > LARGEST_STAMP) {
      pen.translate(x, y);
      drawBullet(pen, this.styles.get(kind)!, radius, angle, false);
      pen.resetTransform();
      return;
    }
    const key = (kind * (LARGEST_STAMP + 1) + radius) * HEADINGS + heading;
    if (halo) {
      let stamp = this.stamps.get(key);
      if (!stamp)
        this.stamps.set(
          key,
          (stamp = makeStamp(this.styles.get(kind)!, radius, angle, true).canvas.transferToImageBitmap()),
        );
      pen.drawImage(stamp, x - stamp.width / 2, y - stamp.height / 2);
    } else {
      let pixels = this.pixels.get(key);
      if (!pixels) this.pixels.set(key, (pixels = pixelsOf(makeStamp(this.styles.get(kind)!, radius, angle, false))));
      this.layer!.stamp(pixels, x - pixels.size / 2, y - pixels.size / 2);
    }
  }

  private forget(owner: object): void {
    for (const stamp of this.stamps.values()) stamp.close();
    this.stamps.clear();
    this.pixels.clear();
    this.styles.clear();
    this.owner = owner;
  }
}

// Puts a picture together.
import type { SafePlaces } from "../api.ts";
import { moved, type Vector } from "../geometry.ts";
import type { Display, FrameRequest, Handle } from "../protocol.ts";
import type { Grip } from "../sim/knobs.ts";
import type { Scene } from "../sim/scene.ts";
import { drawActors, drawProp } from "./actors.ts";
import { drawAreas, drawHitboxes, drawSafePlaces, traceShape } from "./areas.ts";
import { Bullets } from "./bullets.ts";
import { Camera, follow, frame, type Shot, type Subject } from "./camera.ts";
import { fade, WHITE } from "./color.ts";
import { drawCracks, drawEffects, drawVeils, drawWeather, shake } from "./effects.ts";
import { drawHall } from "./hall.ts";
import { drawBounds, drawLandscape } from "./landscape.ts";
import { paletteOf } from "./palette.ts";
import { fill, newPen, type Pen, stroke } from "./pen.ts";
import { drawAuras, drawSigns } from "./signs.ts";
import { Terrain } from "./terrain.ts";
import type { View } from "./view.ts";

type Request = Pick<FrameRequest, "display" | "elapsed" | "paused" | "drag">;

export interface Extras {
  /** The kind of actor that advice points at. */
  about: string;
  grips: Grip[];
  places?: SafePlaces;
}

/** A larger picture is drawn at this many pixels, and stretched. */
const MOST_PIXELS = 2560 * 1440;

function subjectOf(scene: Scene, { grips, places }: Extras): Subject {
  const { looks, unit } = scene;
  const lead = scene.player ?? scene.actors[0];
  const player = lead ? scene.footOf(lead) : { x: 0, y: 0, z: 0 };
  const arena = looks.encounter.info.arenaSize;
  const bosses = scene.bossesAtHand().filter(({ alive }) => alive || scene.fight.result !== "running");
  const others = bosses.slice(0, 4).flatMap((boss) => {
    const foot = scene.footOf(boss);
    return [foot, { ...foot, y: foot.y + 1.3 * boss.body.size.y }];
  });
  others.push(...grips.map(({ at }) => (looks.fromSide ? at : { ...at, y: player.y })));
  if (places && !looks.fromSide)
    others.push(...[-0.5, 0.5].map((side) => ({ x: side * arena.x, y: 0, z: side * arena.z })));
  return { kind: looks.view, arena, unit, player, others, viewWidth: Math.max(0, looks.number("meta.view_width", 0)) };
}

/** Gives a pen that draws in CSS pixels, on a canvas of the display's size. */
function fit(old: Pen | undefined, { width, height, pixelRatio }: Display): Pen {
  const ratio = Math.min(pixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
  const [across, down] = [Math.ceil(width * ratio), Math.ceil(height * ratio)];
  const pen = old?.canvas.width === across && old.canvas.height === down ? old : newPen(across, down, true);
  pen.setTransform(ratio, 0, 0, ratio, 0, 0);
  pen.lineJoin = pen.lineCap = "round";
  return pen;
}

function handleOf({ camera, scene, terrain }: View, { key, at, shape, knobs }: Grip): Handle {
  const onPlane = (point: Vector) =>
    camera.at(scene.looks.fromSide ? point : { ...point, y: terrain.floorUnder(shape.center) });
  const from = onPlane(at);
  return {
    key,
    at: { x: from.x, y: from.y },
    knobs: knobs.map(({ knob, axis }) => {
      const to = onPlane(moved(at, axis, knob.step));
      return { knob, axis: { x: (to.x - from.x) / knob.step, y: (to.y - from.y) / knob.step } };
    }),
  };
}

export class Painter {
  private pen?: Pen;
  private shot?: Shot;
  private size = "";
  /** The scenery as it was last seen, which is kept once the camera stands still. */
  private scenery: { key: unknown[]; pen?: Pen; drawn: boolean } = { key: [], drawn: false };
  private readonly terrain = new Terrain();
  private readonly bullets = new Bullets();

  /** Has the camera jump to its place for the next picture. */
  cut(): void {
    this.shot = undefined;
  }

  paint(scene: Scene, request: Request, extras: Extras): { picture: ImageBitmap; handles: Handle[] } {
    const { display, drag } = request;
    const pen = (this.pen = fit(this.pen, display));
    const camera = this.aim(scene, request, extras);
    const view = { pen, camera, scene, terrain: this.terrain, calm: display.calm, paused: request.paused };
    const palette = paletteOf(scene);
    this.terrain.update(scene, camera);
    this.drawScenery(view, display);

    pen.save();
    const { x, y } = display.calm || request.paused ? { x: 0, y: 0 } : shake(scene);
    pen.translate(x, y);
    drawCracks(view);
    if (extras.places) drawSafePlaces(view, extras.places);
    drawAreas(view, extras.grips.length > 0);
    drawAuras(view);
    drawActors(view);
    pen.restore();
    if (scene.looks.fromSide) this.hideBuried(view);
    this.bullets.draw(view);
    drawEffects(view);
    drawWeather(view, palette);
    drawVeils(view);
    if (display.hitboxes) drawHitboxes(view);
    drawSigns(view, extras.about);

    const grip = extras.grips.find(({ key }) => key === drag?.key);
    if (grip) {
      traceShape(
        view,
        grip.knobs.reduce((shape, { apply }, i) => apply(shape, drag?.changes[i] ?? 0), grip.shape),
      );
      fill(pen, fade(WHITE, 0.15));
      stroke(pen, WHITE, 2);
    }
    return { picture: pen.canvas.transferToImageBitmap(), handles: extras.grips.map((each) => handleOf(view, each)) };
  }

  private aim(scene: Scene, { display: { width, height }, elapsed }: Request, extras: Extras): Camera {
    if (this.size !== `${width} ${height}`) this.cut();
    this.size = `${width} ${height}`;
    const goal = frame(subjectOf(scene, extras), width, height);
    this.shot = this.shot ? follow(this.shot, goal, elapsed) : goal;
    return new Camera(scene.looks.view, width, height, this.shot);
  }

  private drawScenery(view: View, display: Display): void {
    const { scene, pen } = view;
    const draw = (onto: View) => {
      if (!scene.looks.fromSide) return drawHall(onto, paletteOf(scene));
      drawLandscape(onto, paletteOf(scene), () =>
        scene.looks.props(scene.unit).forEach((prop) => drawProp(onto, prop)),
      );
      drawBounds(onto, paletteOf(scene));
    };
    const key = [this.shot, pen, paletteOf(scene), this.terrain.version, scene.cues.at(-1)?.entry, view.calm];
    if (key.some((part, i) => part !== this.scenery.key[i])) {
      Object.assign(this.scenery, { key, drawn: false });
      draw(view);
      return;
    }
    const kept = (this.scenery.pen = fit(this.scenery.pen, display));
    if (!this.scenery.drawn) draw({ ...view, pen: kept });
    this.scenery.drawn = true;
    pen.save();
    pen.resetTransform();
    pen.drawImage(kept.canvas, 0, 0);
    pen.restore();
  }

  /** Draws the ground again over an actor that passes through it. */
  private hideBuried(view: View): void {
    const { pen, scene, camera } = view;
    const ghosts = scene.actors.filter(
      ({ kind, maxHp }) => maxHp > 0 && scene.looks.flag(`actors.${kind}.ghost`, false),
    );
    if (ghosts.length === 0) return;
    pen.save();
    pen.beginPath();
    for (const { body } of ghosts.slice(0, 16)) {
      const { x, y, scale } = camera.at(body.center);
      const reach = Math.round(Math.max(body.size.y, body.size.z) * scale);
      pen.rect(Math.round(x) - reach, Math.round(y) - reach, 2 * reach, 2 * reach);
    }
    pen.clip();
    this.terrain.drawFromSide(pen, camera, paletteOf(scene), scene.unit);
    drawBounds(view, paletteOf(scene));
    pen.restore();
  }
}

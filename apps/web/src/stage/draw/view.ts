import type { Scene } from "../sim/scene.ts";
import type { Camera } from "./camera.ts";
import type { Pen } from "./pen.ts";
import type { Terrain } from "./terrain.ts";

/** What every part of the picture is drawn with. */
export interface View {
  pen: Pen;
  camera: Camera;
  scene: Scene;
  terrain: Terrain;
  calm: boolean;
  /** A flash is left out of a picture that stays. */
  paused: boolean;
}

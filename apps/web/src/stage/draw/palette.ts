// The colours and the style of the place, from `meta.stage` and the player's section.
import type { Scene } from "../sim/scene.ts";
import { mix, shade } from "./color.ts";

export interface Palette {
  sky: string;
  ground: string;
  wall: string;
  lamps: string;
  floor: string;
  backdrop: string;
  moon: boolean;
  weather: string;
  wind: number;
}

const USUAL = {
  side: { sky: "#161d3a", ground: "#7fa88a", lamps: "#7886c4", floor: "" },
  flat: { sky: "#090b14", ground: "#182038", lamps: "#4a6ad0", floor: "plain" },
  above: { sky: "#0d1019", ground: "#454c60", lamps: "#ffa860", floor: "tiles" },
  perspective: { sky: "#0f111b", ground: "#474b5c", lamps: "#ffa860", floor: "tiles" },
};

export function paletteOf({ looks, section }: Scene): Palette {
  return looks.once(`palette ${section}`, () => {
    const usual = USUAL[looks.view];
    const key = (name: string) => looks.stageKey(section, name);
    const sky = looks.color(key("sky"), usual.sky);
    const ground = looks.color(key("ground"), usual.ground);
    const roofed = /^#+$/.test(looks.text("arena.tiles.rows.0"));
    return {
      sky,
      ground,
      wall: looks.color(key("wall"), looks.fromSide ? mix(sky, "#50566c", 0.6) : shade(ground, 0.08)),
      lamps: looks.color(key("lamps.color"), usual.lamps),
      floor: looks.text(key("floor")) || usual.floor,
      backdrop: looks.text(key("backdrop")) || (roofed ? "cave" : "mountains"),
      moon: looks.flag(key("moon"), true),
      weather: looks.text(key("weather")),
      wind: looks.number(key("wind"), 0),
    };
  });
}

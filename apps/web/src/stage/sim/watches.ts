// Expressions that are worked out on each frame: the user's watches, and the conditions of `meta.advice`.
import { type Encounter, LoadError, Watch, type WatchValue } from "bossfight/core";
import type { Bench } from "../protocol.ts";
import type { Scene } from "./scene.ts";

const MOST_ADVICE = 32;

const short = (number: number) => String(Number(number.toFixed(3)));

function describe(scene: Scene, { type, value }: WatchValue): string {
  if (type === "actor") return value ? scene.nameOf(value) : "nobody";
  if (type === "point") return `[${[value.x, value.y, value.z].map(short).join(", ")}]`;
  return type === "number" ? short(value) : String(value).slice(0, 200);
}

export class Watches {
  /** Each expression, compiled or with what is wrong with it. */
  private readonly compiled = new Map<string, Watch | string>();

  constructor(private readonly encounter: Encounter) {}

  read(scene: Scene, expressions: string[]): Bench["watches"] {
    return expressions.map((expression) => {
      const watch = scene.actors.length > 0 ? this.compile(expression) : "the fight has no actors";
      const failed = typeof watch === "string";
      return { expression, failed, value: failed ? watch : describe(scene, watch.read(scene.fight)) };
    });
  }

  /** The first line of advice that holds, and the kind of actor that it points at. */
  advise(scene: Scene): { text: string; about: string } {
    const { looks, fight, player, actors } = scene;
    const paths = player && fight.result === "running" ? looks.items("meta.advice", MOST_ADVICE) : [];
    for (const path of paths) {
      const about = looks.text(`${path}.at`);
      const watch = this.compile(this.encounter.lookup(`${path}.if`) ?? "true");
      if (typeof watch === "string") return { text: `${path}.if: ${watch}`, about: "" };
      if (watch.read(fight, scene.playerId).value && (!about || actors.some(({ kind }) => kind === about)))
        return { text: looks.text(`${path}.text`), about };
    }
    return { text: "", about: "" };
  }

  free(): void {
    for (const watch of this.compiled.values()) if (watch instanceof Watch) watch.free();
  }

  private compile(expression: string): Watch | string {
    if (!this.compiled.has(expression)) {
      try {
        this.compiled.set(expression, new Watch(this.encounter, expression));
      } catch (error) {
        if (!(error instanceof LoadError)) throw error;
        this.compiled.set(expression, error.diagnostics.find(({ severity }) => severity === "error")?.message ?? "?");
      }
    }
    return this.compiled.get(expression)!;
  }
}

// Reads the `meta` words of docs/looks.md, with a default for each.
import type { ActorInfo, Encounter, Tree } from "bossfight/core";
import type { Place } from "../api.ts";
import type { ViewKind } from "../draw/camera.ts";
import { FOE, FRIEND, GOLD, parseColor, QUIET, spareColor, WARNING, WHITE } from "../draw/color.ts";
import type { Vector } from "../geometry.ts";

export interface ActorLook {
  color: string;
  phaseColor: string;
  icon: string;
  glyph: string;
  shape: string;
  wears: Set<string>;
  weapon: string;
  weaponLength: number;
  resisted: string;
}

export interface SignalLook {
  style: string;
  color: string;
  label: string;
  /** Which shape and sound it has. Those of PROMISES come first. */
  number: number;
}

export interface Prop {
  shape: string;
  foot: Vector;
  width: number;
  height: number;
  color: string | undefined;
  breaks: string;
}

const PROMISES = ["deflectable", "punishes_attack", "undeflectable", "area", "harmless", "arena_wide", "vulnerable"];
const MOVE_SECTIONS = ["attacks", "projectiles", "moves", "defences"];
const RESERVED_KEYS = "wasdxprhtq.,?";
const SPARE_KEYS = "jkluio1234567890";
const LONGEST_TEXT = 200;
const MOST_PROPS = 2000;

export function words(id: string): string {
  return (id.charAt(0).toUpperCase() + id.slice(1, LONGEST_TEXT)).replaceAll("_", " ");
}

export const isThing = (actor: ActorInfo): boolean => actor.maxHp <= 0 && actor.role === "none";

export class Looks {
  readonly fromSide: boolean;
  readonly view: ViewKind;
  private readonly known = new Map<string, unknown>();

  constructor(readonly encounter: Encounter) {
    this.fromSide = encounter.info.view === "side";
    this.view = this.fromSide ? "side" : this.viewFromAbove();
  }

  once<Value>(key: string, make: () => Value): Value {
    if (!this.known.has(key)) this.known.set(key, make());
    return this.known.get(key) as Value;
  }

  text(path: string): string {
    return this.once(`text ${path}`, () => (this.encounter.lookup(path) ?? "").slice(0, LONGEST_TEXT));
  }

  number(path: string, fallback: number): number {
    const number = parseFloat(this.text(path));
    return Math.abs(number) < 1e5 ? number : fallback;
  }

  flag(path: string, fallback: boolean): boolean {
    return this.text(path) ? /^(true|yes|on)$/i.test(this.text(path)) : fallback;
  }

  color(path: string, fallback: string): string {
    return parseColor(this.text(path), fallback);
  }

  keys(path: string): string[] {
    return this.once(`keys ${path}`, () => this.encounter.keys(path));
  }

  /** The paths of the first items of a list or a mapping. */
  items(path: string, most: number): string[] {
    return this.once(`items ${path}`, () => {
      const length = Math.min(this.encounter.count(path), most);
      return Array.from({ length }, (_, i) => `${path}.${this.keys(path)[i] ?? i}`);
    });
  }

  place(path: string): Place | null {
    return this.once(`place ${path}`, () => this.encounter.locate(path) ?? null);
  }

  /** The path of an attack, projectile, move or defence. */
  movePath(id: string): string {
    return this.once(`move ${id}`, () => {
      return MOVE_SECTIONS.map((section) => `${section}.${id}`).find((path) => this.encounter.count(path) > 0) ?? "";
    });
  }

  moveName(id: string): string {
    return this.text(`${this.movePath(id)}.name`) || words(id || "a touch");
  }

  actor(actor: ActorInfo, friendly: boolean): ActorLook {
    return this.once(`actor ${actor.kind} ${actor.phase} ${friendly}`, () => {
      const own = `actors.${actor.kind}.meta`;
      const word = (key: string) =>
        this.text(`actors.${actor.kind}.phases.${actor.phase - 1}.meta.${key}`) || this.text(`${own}.${key}`);
      const color = this.color(`${own}.color`, this.usualColor(actor, friendly));
      const dressed = word("wears") || word("weapon") || word("weapon_length") || actor.role === "player";
      const tall = actor.body.size.y > 1.1 * this.widthOf(actor) && !this.text(`actors.${actor.kind}.trails`);
      const usualShape = dressed || tall ? "figure" : "creature";
      const usualClothes = { player: "hat scarf", boss: "horns armour", none: "" }[actor.role];
      return {
        color,
        phaseColor: parseColor(word("color"), color),
        icon: word("icon"),
        glyph: word("glyph"),
        shape: word("shape") || (isThing(actor) && !dressed ? "" : usualShape),
        wears: new Set((word("wears") || usualClothes).split(/\s+/)),
        weapon: word("weapon"),
        weaponLength: Math.max(0, parseFloat(word("weapon_length")) || 0),
        resisted: word("resisted"),
      };
    });
  }

  /** How wide a body is in the picture. */
  widthOf({ body }: ActorInfo): number {
    return this.fromSide ? body.size.z : body.size.x;
  }

  signal(id: string): SignalLook {
    return this.once(`signal ${id}`, () => {
      const style = this.text(`signals.${id}.meta.look`) || "glow";
      const promise = this.text(`signals.${id}.promise`);
      const signals = this.keys("signals");
      const first = signals.find((other) => this.text(`signals.${other}.promise`) === promise);
      return {
        style,
        color: this.color(`signals.${id}.meta.color`, style === "flash" ? WHITE : WARNING),
        label: this.text(`signals.${id}.meta.label`) || (style === "marker" ? "" : words(id).toUpperCase()),
        number:
          first === id && PROMISES.includes(promise)
            ? PROMISES.indexOf(promise)
            : PROMISES.length + signals.indexOf(id),
      };
    });
  }

  /** A key for each of the player's actions, as the other frontends give them. */
  keysFor(kind: string, actions: string[]): string[] {
    const keys: string[] = [];
    for (const action of actions) {
      const named = this.text(`actors.${kind}.meta.keys.${action}`).toLowerCase();
      const key = named === "space" ? " " : named;
      keys.push(/^[ -~]$/.test(key) && !RESERVED_KEYS.includes(key) && !keys.includes(key) ? key : "");
    }
    keys.forEach((key, i) => (keys[i] = key || ([...SPARE_KEYS].find((spare) => !keys.includes(spare)) ?? "")));
    return keys;
  }

  /** The path of the smallest section that holds a point, or "". */
  sectionAt(point: Vector): string {
    const sections = this.once("sections", () =>
      this.items("meta.sections", 256)
        .map((path) => {
          const corner = (key: string, open: number) => ({
            x: this.number(`${path}.${key}.0`, this.number(`${path}.${key}`, open)),
            y: this.number(`${path}.${key}.1`, open),
          });
          const [from, to] = [corner("from", -1e5), corner("to", 1e5)];
          return { path, from, to, area: Math.abs((to.x - from.x) * (to.y - from.y)) };
        })
        .sort((a, b) => a.area - b.area),
    );
    const within = (value: number, a: number, b: number) => value >= Math.min(a, b) && value < Math.max(a, b);
    const y = this.fromSide ? point.y : point.z;
    return sections.find(({ from, to }) => within(point.x, from.x, to.x) && within(y, from.y, to.y))?.path ?? "";
  }

  /** The path of one of the `stage` keys, as a section has it. */
  stageKey(section: string, key: string): string {
    return section && this.text(`${section}.stage.${key}`) ? `${section}.stage.${key}` : `meta.stage.${key}`;
  }

  props(unit: number): Prop[] {
    return this.once("props", () => {
      const props: Prop[] = [];
      for (const path of this.items("meta.props", MOST_PROPS)) {
        const several = this.encounter.count(`${path}.at.0`) > 0;
        for (const at of several ? this.items(`${path}.at`, MOST_PROPS - props.length) : [`${path}.at`])
          props.push({
            shape: this.text(`${path}.shape`),
            foot: this.point(this.encounter.read(at)),
            width: Math.abs(this.number(`${path}.size.0`, unit)),
            height: Math.abs(this.number(`${path}.size.1`, 2 * unit)),
            color: this.color(`${path}.color`, "") || undefined,
            breaks: this.text(`${path}.breaks`),
          });
      }
      return props;
    });
  }

  private point(tree: Tree | undefined): Vector {
    const numbers = Array.isArray(tree) ? tree.map((item) => Number(item) || 0) : [];
    const [x = 0, y = 0, z = 0] = numbers;
    return this.fromSide || numbers.length > 2 ? { x, y, z } : { x, y: 0, z: y };
  }

  private usualColor(actor: ActorInfo, friendly: boolean): string {
    if (isThing(actor)) return actor.solid ? QUIET : GOLD;
    if (friendly) return FRIEND;
    return actor.role === "boss" ? FOE : spareColor(this.keys("actors").indexOf(actor.kind));
  }

  private viewFromAbove(): ViewKind {
    const named = this.text("meta.camera.view");
    if (named === "flat" || named === "above" || named === "perspective") return named;
    if (!this.encounter.attacks().some(({ hitboxCount }) => hitboxCount > 0)) return "flat";
    const { tileSize, party, arenaSize } = this.encounter.info;
    // Shots that cross a wide room have to be seen coming.
    const wide = arenaSize.x > 30 * this.number("actors.player.body.height", Infinity);
    if (wide && party === 1 && !tileSize && this.keys("projectiles").length > 0) return "flat";
    return tileSize > 0 || party > 2 || this.number("limits.players", 1) > 4 ? "above" : "perspective";
  }
}

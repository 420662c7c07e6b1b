// Turns the keyboard, a gamepad and touches into the player's commands.
import { signal } from "@preact/signals";
import type { Point } from "./geometry.ts";
import type { ActionButton, Command } from "./protocol.ts";

export type Device = "keyboard" | "gamepad" | "touch";

export type Order = "pause" | "retry" | "confirm";

const DIRECTIONS = new Map<string, Point>([
  ...["KeyW", "ArrowUp"].map((code) => [code, { x: 0, y: 1 }] as const),
  ...["KeyS", "ArrowDown"].map((code) => [code, { x: 0, y: -1 }] as const),
  ...["KeyA", "ArrowLeft"].map((code) => [code, { x: -1, y: 0 }] as const),
  ...["KeyD", "ArrowRight"].map((code) => [code, { x: 1, y: 0 }] as const),
]);

// Indices are those of the standard gamepad. An action gets the button that goes with its key, or the first one left.
const BUTTONS = [
  { name: "X", index: 2, key: "j" },
  { name: "RB", index: 5, key: "k" },
  { name: "B", index: 1, key: "l" },
  { name: "Y", index: 3, key: "u" },
  { name: "A", index: 0, key: " " },
  { name: "LB", index: 4, key: "i" },
  { name: "RT", index: 7, key: "o" },
  { name: "LT", index: 6, key: "1" },
];
const PAD_ORDERS = new Map<number, Order>([
  [0, "confirm"],
  [8, "retry"],
  [9, "pause"],
]);
const [PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT] = [12, 13, 14, 15];
const DEAD_ZONE = 0.2;

function padButton(actions: ActionButton[], action: ActionButton): (typeof BUTTONS)[number] | undefined {
  const spare = BUTTONS.filter((button) => !actions.some(({ key }) => key === button.key));
  const unmatched = actions.filter(({ key }) => !BUTTONS.some((button) => button.key === key));
  return BUTTONS.find(({ key }) => key === action.key) ?? spare[unmatched.indexOf(action)];
}

/** Letters and digits go by their place on the keyboard, so that any layout plays alike. */
function characterOf(event: KeyboardEvent): string {
  return /^(?:Key|Digit)(.)$/.exec(event.code)?.[1]?.toLowerCase() ?? event.key;
}

export class Controls {
  readonly device = signal<Device>(matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");
  actions: ActionButton[] = [];
  hasGamepad = false;

  private queue: (Command & { time: number })[] = [];
  private readonly directions = new Set<string>();
  /** The action that each key, button or finger is holding. */
  private readonly holders = new Map<string, string>();
  private padButtons: boolean[] = [];
  private tilts = { gamepad: { x: 0, y: 0 }, touch: { x: 0, y: 0 } };
  private stick: Point = { x: 0, y: 0 };

  /** What to call an action's key or button on the screen. */
  nameOf(action: ActionButton): string {
    if (this.device.value === "touch") return action.name;
    if (this.device.value === "gamepad") return padButton(this.actions, action)?.name ?? "none";
    return action.key === " " ? "Space" : action.key.toUpperCase();
  }

  /** Returns whether the key is one of the player's. */
  key(event: KeyboardEvent, down: boolean): boolean {
    const action = this.actions.find(({ key }) => key === characterOf(event));
    if (DIRECTIONS.has(event.code)) {
      this.directions[down ? "add" : "delete"](event.code);
      this.moveStick(event.timeStamp);
    } else if (action) {
      this.hold(event.code, down ? action.id : null, event.timeStamp);
    } else {
      return false;
    }
    this.device.value = "keyboard";
    return true;
  }

  /** Has a key, button or finger hold an action, or with null let go. */
  hold(holder: string, action: string | null, time: number): void {
    const before = this.holders.get(holder);
    if (action && !before) {
      this.holders.set(holder, action);
      this.queue.push({ action, down: true, time });
    } else if (!action && before) {
      this.holders.delete(holder);
      if (![...this.holders.values()].includes(before)) this.queue.push({ action: before, down: false, time });
    }
  }

  tilt(device: "gamepad" | "touch", way: Point, time: number): void {
    // Coarse steps keep a trembling stick from filling the replay.
    const coarse = (value: number) => Math.round(value * 16) / 16;
    this.tilts[device] = Math.hypot(way.x, way.y) < DEAD_ZONE ? { x: 0, y: 0 } : { x: coarse(way.x), y: coarse(way.y) };
    this.moveStick(time);
  }

  /** Reads the first gamepad. Its buttons reach the player only while `playing`. */
  pollGamepad(time: number, playing: boolean): Order[] {
    const pad = navigator.getGamepads?.().find((found) => found?.connected);
    this.hasGamepad = !!pad;
    const before = this.padButtons;
    const now = (this.padButtons = pad?.buttons.map(({ pressed }) => pressed) ?? []);
    const axis = (index: number, less: number, more: number) =>
      (pad?.axes[index] ?? 0) + (now[more] ? 1 : 0) - (now[less] ? 1 : 0);
    this.tilt("gamepad", { x: axis(0, PAD_LEFT, PAD_RIGHT), y: -axis(1, PAD_UP, PAD_DOWN) }, time);
    const pressed = now.flatMap((down, index) => (down && !before[index] ? [index] : []));
    if (pressed.length > 0 || this.tilts.gamepad.x || this.tilts.gamepad.y) this.device.value = "gamepad";
    for (const action of this.actions) {
      const index = padButton(this.actions, action)?.index ?? -1;
      if (!now[index]) this.hold(`pad ${index}`, null, time);
      else if (playing && pressed.includes(index)) this.hold(`pad ${index}`, action.id, time);
    }
    return pressed.flatMap((index) => PAD_ORDERS.get(index) ?? []);
  }

  /** Lets go of everything, since no key's release will be heard once the focus has gone. */
  releaseAll(time: number): void {
    for (const holder of [...this.holders.keys()]) this.hold(holder, null, time);
    this.directions.clear();
    this.tilt("touch", { x: 0, y: 0 }, time);
  }

  take(): (Command & { time: number })[] {
    return this.queue.splice(0);
  }

  private moveStick(time: number): void {
    const ways = [...[...this.directions].map((code) => DIRECTIONS.get(code)!), ...Object.values(this.tilts)];
    const sum = (axis: "x" | "y") =>
      Math.max(
        -1,
        Math.min(
          1,
          ways.reduce((total, way) => total + way[axis], 0),
        ),
      );
    const stick = { x: sum("x"), y: sum("y") };
    if (stick.x === this.stick.x && stick.y === this.stick.y) return;
    this.stick = stick;
    this.queue.push({ stick, time });
  }
}

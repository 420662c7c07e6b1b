// The stage's elements, and its keys.
import { effect } from "@preact/signals";
import { type LucideIcon, Maximize, Pause, Play, Volume2, VolumeX, Zap, ZapOff } from "lucide-preact";
import { type ComponentChildren, render } from "preact";
import type { Director } from "../director.ts";
import { clamp } from "../geometry.ts";
import { Grip } from "./grip.tsx";
import { HudLayer } from "./hud.tsx";
import { Panels } from "./panels.tsx";
import "./stage.css";
import { ThumbStick } from "./thumb-stick.tsx";

function Tools({ stage }: { stage: Director }) {
  const tool = (label: string, Icon: LucideIcon, act: () => void, pressed?: boolean) => (
    <button
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={(event) => {
        act();
        // After a click, though not after a key, the keys go back to the fight.
        if (event.detail > 0) stage.focus();
      }}
    >
      <Icon size={16} aria-hidden />
    </button>
  );
  const fill = () => void (document.fullscreenElement ? document.exitFullscreen() : stage.root.requestFullscreen());
  const playing = stage.mode.value === "playing";
  return (
    <div class="stage-tools">
      {tool(playing ? "Pause the fight" : "Run the fight", playing ? Pause : Play, () => stage.togglePause())}
      {tool("Mute", stage.muted.value ? VolumeX : Volume2, () => stage.toggle(stage.muted), stage.muted.value)}
      {tool("No shake or flashes", stage.calm.value ? ZapOff : Zap, () => stage.toggle(stage.calm), stage.calm.value)}
      {document.fullscreenEnabled && tool("Full screen", Maximize, fill)}
    </div>
  );
}

function Picture({ stage }: { stage: Director }) {
  const { controls, size } = stage;
  const frame = stage.frame.value;
  if (!frame) return null;
  const byTouch = controls.device.value === "touch" && stage.mode.value === "playing" && stage.replay.value === null;
  return (
    <>
      {byTouch && <ThumbStick controls={controls} sideways={frame.hud.sideways} />}
      {!stage.places.value && <HudLayer hud={frame.hud} controls={controls} />}
      {frame.bench?.handles.map(({ at, ...handle }) => {
        const inSight = { x: clamp(at.x, 10, size.width - 10), y: clamp(at.y, 40, size.height - 10) };
        return <Grip key={handle.key} stage={stage} handle={{ ...handle, at: inSight }} class="stage-handle" />;
      })}
    </>
  );
}

function onKeyDown(stage: Director, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // A button keeps its own keys.
  if (event.target !== stage.root && (event.key === " " || event.key === "Enter")) return;
  const orders: Record<string, (() => void) | undefined> = {
    KeyP: () => stage.togglePause(),
    Escape: () => stage.pause(),
    KeyR: () => stage.retry(),
    Enter: () => stage.order("confirm"),
    Period: () => stage.step(1),
    Comma: () => stage.step(-1),
    KeyH: () => stage.toggle(stage.hitboxes),
  };
  const order = orders[event.code];
  if (!order && !stage.controls.key(event, true)) return;
  event.preventDefault();
  if (!event.repeat || event.code === "Period" || event.code === "Comma") order?.();
}

export function mountScreen(element: HTMLElement, stage: Director, extras?: ComponentChildren): void {
  const { root, canvas, controls } = stage;
  const layers = document.createElement("div");
  Object.assign(root, { className: "stage", tabIndex: 0, role: "application" });
  root.ariaLabel = "The fight. Enter plays, P pauses, and Tab leaves.";
  canvas.ariaHidden = "true";
  root.append(canvas, layers);
  element.append(root);

  root.addEventListener("keydown", (event) => onKeyDown(stage, event));
  root.addEventListener("keyup", (event) => controls.key(event, false));
  root.addEventListener("focusout", (event) => controls.releaseAll(event.timeStamp));
  root.addEventListener("contextmenu", (event) => controls.device.value === "touch" && event.preventDefault());
  root.addEventListener("pointerdown", ({ pointerType }) => {
    if (pointerType === "touch") controls.device.value = "touch";
  });
  effect(() => {
    const { tick = 0, hash = "" } = stage.frame.value?.progress ?? {};
    const state = stage.replay.value === null ? stage.mode.value : "replay";
    Object.assign(root.dataset, { tick, hash });
    if (root.dataset.state !== state) root.dataset.state = state;
  });
  effect(() => void (root.dataset.device = controls.device.value));
  render(
    <>
      <Picture stage={stage} />
      <Panels stage={stage} extras={extras} />
      <Tools stage={stage} />
    </>,
    layers,
  );
}

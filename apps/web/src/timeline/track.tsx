// The lanes, with a playhead to scrub and edges to drag.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../stage/geometry.ts";
import { type Bench, type Progress, TRACK_REACH } from "../stage/protocol.ts";
import type { Director } from "../stage/director.ts";
import { Grip } from "../stage/ui/grip.tsx";
import { drawTrack, GUTTER, heightOf, laneBox, type Window } from "./draw-track.ts";

/** Pixels to a tick. */
const USUAL_ZOOM = 2.5;
const LARGEST_ZOOM = 16;

/** Keeps the playhead in sight, and otherwise holds still, so that the lanes do not slide from under a pointer. */
function scroll(from: number, tick: number, ticks: number, playing: boolean, scrubbing: boolean): number {
  const [least, most] = scrubbing ? [0.02, 0.98] : [0.1, 0.55];
  return Math.max(0, playing ? tick - most * ticks : clamp(from, tick - most * ticks, tick - least * ticks));
}

/** What the bosses and the player are doing, for those who cannot see the lanes. */
function describe({ tick }: Progress, bench: Bench | null | undefined): string {
  const doing = bench?.lanes.flatMap(({ name, spans }) =>
    spans.filter(({ from, to }) => from < tick && tick <= to).map(({ text, kind }) => `${name}: ${text}, ${kind}`),
  );
  return [`tick ${tick}`, ...(doing ?? [])].join("; ");
}

export function Track({ stage }: { stage: Director }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const from = useRef(0);
  /** The playhead was last put in its place by a pointer on the lanes. */
  const scrubbing = useRef(false);
  const width = useSignal(0);
  const zoom = useSignal(USUAL_ZOOM);
  const { progress, bench } = stage.frame.value ?? {};
  const paused = stage.mode.value === "paused";
  if (!paused) scrubbing.current = false;
  const room = Math.max(1, width.value - GUTTER);
  const scale = clamp(zoom.value * (60 / (progress?.tickRate ?? 60)), room / TRACK_REACH, LARGEST_ZOOM);
  from.current = scroll(from.current, progress?.tick ?? 0, room / scale, !paused, scrubbing.current);
  const shown: Window = { from: from.current, scale, width: width.value };

  useLayoutEffect(() => {
    const resizes = new ResizeObserver(([entry]) => (width.value = entry!.contentRect.width));
    resizes.observe(canvas.current!);
    return () => resizes.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (progress && bench && shown.width > 0) drawTrack(canvas.current!, shown, progress, bench);
  });

  const tickAt = (event: MouseEvent) => shown.from + (event.offsetX - GUTTER) / scale;
  const reveal = (event: MouseEvent) => {
    const lane = bench?.lanes.find((_, i) => event.offsetY < laneBox(i).top + laneBox(i).height);
    const place = lane?.spans.findLast((span) => span.from <= tickAt(event) && tickAt(event) < span.to)?.place;
    if (place) stage.emit("reveal", place);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const stride = event.shiftKey ? 10 : 1;
    const keys: Record<string, (() => void) | undefined> = {
      ArrowLeft: () => stage.step(-stride),
      ArrowRight: () => stage.step(stride),
      PageUp: () => stage.step(-(progress?.tickRate ?? 0)),
      PageDown: () => stage.step(progress?.tickRate ?? 0),
      " ": () => stage.togglePause(),
      "+": () => (zoom.value = Math.min(LARGEST_ZOOM, zoom.value * 1.5)),
      "-": () => (zoom.value = Math.max(0.5, zoom.value / 1.5)),
    };
    if (event.ctrlKey || event.metaKey || event.altKey || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]?.();
  };
  const edges = paused && stage.replay.value === null && !stage.places.value ? (bench?.edges ?? []) : [];
  return (
    <div class="timeline-track">
      <div class="timeline-lanes">
        <canvas
          ref={canvas}
          style={{ height: `${heightOf(bench?.lanes.length || 4)}px` }}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            scrubbing.current = true;
            stage.seek(tickAt(event));
          }}
          onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && stage.seek(tickAt(event))}
          onDblClick={reveal}
          onWheel={(event) => {
            if (!event.ctrlKey) return;
            event.preventDefault();
            zoom.value = clamp(zoom.value * 1.002 ** -event.deltaY, 0.5, LARGEST_ZOOM);
          }}
          aria-hidden
        />
        {edges.map(({ key, lane, tick, direction, knob }) => {
          const at = { x: GUTTER + (tick - shown.from) * scale, y: laneBox(lane).top + laneBox(lane).height / 2 };
          const handle = { key, at, knobs: [{ knob, axis: { x: direction * scale, y: 0 } }] };
          return (
            at.x >= GUTTER &&
            at.x <= shown.width && <Grip key={key} stage={stage} handle={handle} class="timeline-edge" />
          );
        })}
      </div>
      <input
        type="range"
        aria-label="Playhead"
        aria-valuetext={progress && paused ? describe(progress, bench) : "playing"}
        min={progress?.first}
        max={progress?.last}
        value={progress?.tick}
        onInput={(event) => stage.seek(event.currentTarget.valueAsNumber)}
        onKeyDown={onKeyDown}
        onFocus={() => (scrubbing.current = false)}
      />
    </div>
  );
}

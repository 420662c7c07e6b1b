// A handle that changes one number or two, by a drag or by the arrow keys.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Director } from "../director.ts";
import type { Point } from "../geometry.ts";
import { snap } from "../knob.ts";
import type { Handle } from "../protocol.ts";

interface Props {
  stage: Director;
  handle: Handle;
  class: string;
}

const ARROWS = new Map<string, Point>([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);

/** In milliseconds: how long a value is shown while its edit has not come back. */
const LONGEST_WAIT = 3000;

const dot = (a: Point, b: Point) => a.x * b.x + a.y * b.y;
const cross = (a: Point, b: Point) => a.x * b.y - a.y * b.x;

/** How much of each axis makes up a movement. */
function split(way: Point, [first, second]: Point[]): number[] {
  const area = second ? cross(first!, second) : 0;
  return area
    ? [cross(way, second!) / area, cross(first!, way) / area]
    : [dot(way, first!) / (dot(first!, first!) || 1), 0];
}

export function Grip({ stage, handle, class: className }: Props) {
  const free = handle.knobs.filter(({ knob }) => !knob.locked);
  const [draft, setDraft] = useState<number[] | null>(null);
  /** The values as the last input left them, which the next may read before they are drawn. */
  const latest = useRef<number[] | null>(null);
  const sent = useRef<number[] | null>(null);
  const grab = useRef<{ from: Point; values: number[] } | null>(null);
  const written = free.map(({ knob }) => knob.value);
  const values = draft ?? written;

  const change = (wanted: number[] | null) => {
    latest.current = wanted && free.map(({ knob }, i) => snap(knob, wanted[i]!));
    if (!wanted) sent.current = null;
    setDraft(latest.current);
  };
  const commit = () => {
    const [now, before] = [latest.current, sent.current ?? written];
    const edits = free.flatMap(({ knob }, i) =>
      now && now[i] !== before[i] ? { path: knob.path, value: String(now[i]) } : [],
    );
    if (edits.length === 0) return sent.current ? undefined : change(null);
    sent.current = now;
    stage.emit("edit", edits);
  };

  useEffect(() => {
    if (!draft) return;
    const changes = handle.knobs.map((each) =>
      free.includes(each) ? draft[free.indexOf(each)]! - each.knob.value : 0,
    );
    if (sent.current?.join() === written.join() && draft.join() === written.join()) return change(null);
    stage.preview({ key: handle.key, changes });
    const timer = setTimeout(() => sent.current === latest.current && change(null), LONGEST_WAIT);
    return () => {
      clearTimeout(timer);
      stage.preview(null);
    };
  }, [draft?.join(), written.join()]);

  const reveal = () => {
    const { place } = handle.knobs[0]!.knob;
    if (place) stage.emit("reveal", place);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const way = ARROWS.get(event.key);
    if (event.key === "Enter") reveal();
    else if (event.key === "Escape" && draft) change(null);
    else if (!way) return;
    event.preventDefault();
    event.stopPropagation();
    if (!way || free.length === 0) return;
    // Of two numbers, an arrow takes the one that moves most its way. A lone number rises with Right and Up.
    const shares = free.map(({ axis }) =>
      free.length > 1 ? dot(axis, way) / Math.hypot(axis.x, axis.y) : way.x - way.y,
    );
    const chosen = Math.abs(shares[1] ?? 0) > Math.abs(shares[0]!) ? 1 : 0;
    const step = Math.sign(shares[chosen]!) * free[chosen]!.knob.step * (event.shiftKey ? 10 : 1);
    const from = latest.current ?? written;
    change(from.with(chosen, from[chosen]! + step));
  };
  const onPointerMove = (event: PointerEvent) => {
    if (!grab.current) return;
    const { from, values } = grab.current;
    const way = { x: event.clientX - from.x, y: event.clientY - from.y };
    const changes = split(
      way,
      free.map(({ axis }) => axis),
    );
    change(values.map((value, i) => value + changes[i]!));
  };

  const shift = (axis: "x" | "y") =>
    free.reduce((sum, each, i) => sum + each.axis[axis] * (values[i]! - written[i]!), 0);
  const name = handle.knobs.map(({ knob }, i) => (i ? knob.name.split(" ").at(-1) : knob.name)).join(" and ");
  const unit = free[0]?.knob.isDuration ? " ticks" : "";
  const reading =
    free.length > 0 ? values.join(", ") + unit : `${handle.knobs[0]!.knob.text || "not a number"}: edit it in the text`;
  return (
    <div
      class={`stage-grip ${className}`}
      role="slider"
      tabIndex={0}
      aria-label={name}
      aria-valuenow={values[0] ?? 0}
      aria-valuetext={reading}
      aria-readonly={free.length === 0}
      data-axes={handle.knobs.length}
      style={{ left: `${handle.at.x + shift("x")}px`, top: `${handle.at.y + shift("y")}px` }}
      onKeyDown={onKeyDown}
      onKeyUp={(event) => ARROWS.has(event.key) && commit()}
      onDblClick={reveal}
      onPointerDown={(event) => {
        event.stopPropagation();
        if (free.length === 0) return reveal();
        event.currentTarget.setPointerCapture(event.pointerId);
        grab.current = { from: { x: event.clientX, y: event.clientY }, values };
      }}
      onPointerMove={onPointerMove}
      onPointerUp={() => {
        grab.current = null;
        commit();
      }}
      onPointerCancel={() => {
        grab.current = null;
        change(null);
      }}
    >
      <span>
        {name} <b>{reading}</b>
      </span>
    </div>
  );
}

import { useRef, useState } from "preact/hooks";
import type { Controls } from "../controls.ts";
import type { Point } from "../geometry.ts";

/** How far a thumb goes for full speed, in pixels. */
const REACH = 36;

/** A stick that is centred wherever a thumb comes down on its half of the stage. */
export function ThumbStick({ controls, sideways }: { controls: Controls; sideways: boolean }) {
  const origin = useRef<Point | null>(null);
  const [tilt, setTilt] = useState({ x: 0, y: 0 });
  const move = (event: PointerEvent) => {
    const from = origin.current ?? { x: event.clientX, y: event.clientY };
    const [x, y] = [event.clientX - from.x, sideways ? 0 : from.y - event.clientY];
    const length = Math.max(REACH, Math.hypot(x, y));
    setTilt({ x: x / length, y: y / length });
    controls.tilt("touch", { x: x / length, y: y / length }, event.timeStamp);
  };
  const lift = (event: PointerEvent) => {
    origin.current = null;
    move(event);
  };
  return (
    <div
      class="stage-stick"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        origin.current = { x: event.clientX, y: event.clientY };
      }}
      onPointerMove={move}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      <div>
        <i style={{ transform: `translate(${tilt.x * REACH}px, ${-tilt.y * REACH}px)` }} />
      </div>
    </div>
  );
}

// A shape's outline on the plane of the view: X and Z from above, X and Y from the side.
import type { Shape } from "bossfight/core";
import { convexHull, lerp, type Point, radians, type Vector } from "../geometry.ts";

export const flatten = ({ x, y, z }: Vector, fromSide: boolean): Point => ({ x, y: fromSide ? y : z });

function rectangle(width: number, length: number): Point[] {
  const [x, y] = [width / 2, length / 2];
  // prettier-ignore
  return [{ x: -x, y: -y }, { x, y: -y }, { x, y }, { x: -x, y }];
}

/** Degrees go clockwise from +Y. */
function arc(radius: number, from: number, to: number, ahead = 0): Point[] {
  const steps = Math.ceil(Math.min(360, Math.abs(to - from)) / 7.5) || 1;
  return Array.from({ length: steps + 1 }, (_, i) => {
    const angle = radians(lerp(from, to, i / steps));
    return { x: Math.sin(angle) * radius, y: Math.cos(angle) * radius + ahead };
  });
}

/** As seen along the axis that it turns about, facing +Y. `filled` shrinks it to that share, from where it starts. */
function footprint({ kind, size, radius, innerRadius, arcFrom, arcTo }: Shape, filled: number): Point[] {
  if (kind === "box")
    return rectangle(size.x, size.z * filled).map(({ x, y }) => ({ x, y: y - (size.z * (1 - filled)) / 2 }));
  if (kind === "sector")
    return [...arc(lerp(innerRadius, radius, filled), arcFrom, arcTo), ...arc(innerRadius, arcTo, arcFrom)];
  if (kind !== "capsule") return arc(radius * filled, 0, 360);
  const half = Math.max(0, size.z / 2 - radius);
  return [...arc(radius * filled, -90, 90, half), ...arc(radius * filled, 90, 270, -half)];
}

/** The closed lines round all that a shape covers over its travel. */
export function outlines(shape: Shape, fromSide: boolean, filled = 1): Point[][] {
  const { kind, size, upright, radius } = shape;
  const edgeOn = fromSide && !upright;
  const angle = edgeOn ? (Math.sign(Math.sin(radians(shape.facing))) || 1) * (Math.PI / 2) : radians(shape.facing);
  let local = footprint(shape, filled);
  if (edgeOn && (kind === "box" || kind === "cylinder" || kind === "sector")) {
    const reach =
      kind === "box"
        ? [-size.z / 2, size.z / 2]
        : kind === "cylinder"
          ? [-radius, radius]
          : footprint(shape, 1).map(({ y }) => y);
    const [near, far] = [Math.min(...reach), Math.max(...reach)];
    const length = (far - near) * filled;
    local = rectangle(size.y, length).map(({ x, y }) => ({ x, y: y + near + length / 2 }));
  }
  const [center, travel] = [flatten(shape.center, fromSide), flatten(shape.travel, fromSide)];
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const start = local.map(({ x, y }) => ({ x: center.x + x * cos + y * sin, y: center.y + y * cos - x * sin }));
  if (!travel.x && !travel.y) return [start];
  const whole = filled < 1 ? outlines({ ...shape, travel: { x: 0, y: 0, z: 0 } }, fromSide)[0]! : start;
  const end = whole.map(({ x, y }) => ({ x: x + travel.x * filled, y: y + travel.y * filled }));
  return kind === "sector" && !edgeOn ? [start, end] : [convexHull([...whole, ...end])];
}

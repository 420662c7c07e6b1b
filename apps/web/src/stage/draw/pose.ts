// How a figure stands. It follows from the fight's state alone, so it is right at any tick that is scrubbed to.
import { clamp, easeOut, lerp } from "../geometry.ts";

/** Angles are in degrees. An arm or a blade at 0 points down, at 90 forward and at 180 up. */
export interface Pose {
  lean: number;
  crouch: number;
  arm: number;
  offArm: number;
  blade: number;
  /** Of the weapon arm, to the right. */
  yaw: number;
  /** How far apart the feet are planted, from 0 to 1. */
  stance: number;
  /** How far the knees are drawn up, from 0 to 1. */
  tuck: number;
  /** Where the legs are in their cycle, in radians, and how far they swing, from 0 to 1. */
  stride: number;
  pace: number;
}

// prettier-ignore
export const REST: Pose = { lean: 3, crouch: 0.06, arm: 28, offArm: 12, blade: 135, yaw: 25, stance: 0.3, tuck: 0, stride: 0, pace: 0 };

export const POSES = new Map<string, Pose>(
  Object.entries({
    guard: { lean: -6, crouch: 0.3, arm: 75, offArm: 70, blade: 165, yaw: -35, stance: 0.9 },
    staggered: { lean: -28, crouch: 0.35, arm: -25, offArm: 95, blade: -50, yaw: -40, stance: 1 },
    menace: { lean: 12, crouch: 0.45, arm: 10, offArm: 70, blade: 100, stance: 1 },
    roar: { lean: -20, crouch: 0.2, arm: 135, offArm: 150, blade: 170, yaw: 70, stance: 0.8 },
    kneel: { lean: 22, crouch: 0.9, arm: 40, offArm: 20, blade: 60, stance: 1 },
    bow: { lean: 62, crouch: 0.9, arm: 20, offArm: 20, blade: 80, stance: 0.6 },
    fallen: { lean: 86, crouch: 1.25, arm: 85, offArm: 80, blade: 88, stance: 0.2 },
  }).map(([name, pose]) => [name, { ...REST, ...pose }]),
);

export type Swing = "chop" | "thrust" | "sweep" | "backsweep";

// Each swing drawn back, and at its end.
const SWINGS: Record<Swing, [Partial<Pose>, Partial<Pose>]> = {
  chop: [
    { arm: 170, blade: 235, yaw: -15 },
    { arm: 62, blade: 72, yaw: -8 },
  ],
  thrust: [
    { arm: -45, blade: 92, yaw: 0 },
    { arm: 90, blade: 90, yaw: -6 },
  ],
  sweep: [
    { arm: 85, blade: 105, yaw: 125 },
    { arm: 82, blade: 85, yaw: -85 },
  ],
  backsweep: [
    { arm: 85, blade: 105, yaw: -110 },
    { arm: 82, blade: 85, yaw: 100 },
  ],
};

export function blend(from: Pose, to: Pose, share: number): Pose {
  const pose = { ...from };
  for (const key of Object.keys(pose) as (keyof Pose)[]) pose[key] = lerp(from[key], to[key], share);
  return pose;
}

export function attackPose(swing: Swing, stage: string, progress: number): Pose {
  const back = { ...REST, lean: -14, crouch: 0.22, offArm: 65, stance: 0.9, ...SWINGS[swing][0] };
  const through = { ...REST, lean: 28, crouch: 0.42, offArm: -35, stance: -1, ...SWINGS[swing][1] };
  if (stage === "startup") return blend(REST, back, easeOut(progress * 1.3));
  // A chop or a thrust has landed by the first active tick; a sweep goes round with its hitbox.
  if (stage === "active")
    return blend(back, through, swing.endsWith("sweep") ? progress : easeOut(0.45 + progress * 2));
  return blend(through, REST, clamp(progress * 2.5 - 1.5, 0, 1));
}

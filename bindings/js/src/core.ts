// The whole package but for `init`, which makes a bundler copy bossfight.wasm.
export { check, simulate, type SimulateOptions, type Simulation } from "./analysis.js";
export { Bot, type BotOptions } from "./bot.js";
export { Clock } from "./clock.js";
export { Encounter, type LoadOptions, type Tree } from "./encounter.js";
export { BossfightError, LoadError } from "./errors.js";
export { FightView } from "./fight-view.js";
export { Fight, type FightOptions } from "./fight.js";
export type * from "./generated/event-types.js";
export * from "./generated/types.js";
export { Host } from "./host.js";
export type { Files } from "./includes.js";
export { initFrom, type InitOptions } from "./instance.js";
export { kits, schema, shapeBounds, shapeTouches, version } from "./library.js";
export type { Content } from "./memory.js";
export type { Projectiles } from "./projectiles.js";
export { Proof, type ProofOptions } from "./proof.js";
export { Recorder, Replay } from "./replay.js";
export { Watch, type WatchValue } from "./watch.js";

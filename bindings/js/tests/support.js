// The tests run the built package. BOSSFIGHT names a native command to compare it with.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { Encounter } from "bossfight";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const source = (path) => readFileSync(join(ROOT, path), "utf8");
export const ONI = source("examples/arenas/oni.yaml");
export const loadOni = (options) => Encounter.load(ONI, { name: "oni.yaml", ...options });
export const at = (x, y, z) => ({ x, y, z });

export function setting(name) {
  return process.env[name] ?? assert.fail(`set ${name}, or run tools/dev test --all`);
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "bossfight js "));
  after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function nativeOutput(...words) {
  return execFileSync(setting("BOSSFIGHT"), words, { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 28 }).trim();
}

export const nativeJson = (...words) =>
  nativeOutput(...words, "--json")
    .split("\n")
    .map(JSON.parse);

/** Steps, and returns all the events. */
export function run(fight, ticks) {
  const events = [];
  for (let i = 0; i < ticks; i++) {
    fight.step();
    events.push(...fight.events());
  }
  return events;
}

export function assertHas(object, wanted) {
  assert.deepEqual(Object.fromEntries(Object.keys(wanted).map((key) => [key, object?.[key]])), wanted);
}

export function assertEvent(events, type, wanted) {
  assertHas(
    events.find((event) => event.type === type),
    { type, ...wanted },
  );
}

// The package gives what a native build gives.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Bot, EVENT_TYPE_WORDS, Fight, init, Recorder, Replay } from "bossfight";
import { assertHas, loadOni, nativeJson, scratchFolder, setting, source } from "./support.js";

await init();
const folder = scratchFolder();

test("the pinned fights end on their pinned hashes", () => {
  const lines = source("tests/portable/pins.txt").trim().split("\n");
  const last = new Map(lines.map((line) => line.split(" ")).map((words) => [words[0], words[5]]));
  assert.ok(last.size > 10);
  for (const [name, hash] of last) {
    const replay = new Replay(readFileSync(join(setting("PINNED_FIGHTS"), `${name}.bfr`)));
    while (replay.step());
    assert.deepEqual([name, replay.fight.hash(), replay.info().divergedTick], [name, hash, -1]);
    replay.free();
  }
});

const camel = (key) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

// The command prints labels for actors, lists for points, and null for a field that is not set.
function assertSame(ours, theirs, key, ids) {
  if (theirs === null) {
    assert.ok([0, "", -1, "none"].includes(ours), `${key} is ${ours}`);
  } else if (["actor", "target", "owner"].includes(key)) {
    assert.equal(ours, ids.get(theirs), key);
  } else if (typeof theirs === "number") {
    assert.ok(Math.abs(ours - theirs) <= 1e-4 * Math.max(1, Math.abs(theirs)), `${key}: ${ours} is not ${theirs}`);
  } else if (Array.isArray(theirs)) {
    assert.equal(Object.values(ours).length, theirs.length, key);
    Object.values(ours).forEach((each, i) => assertSame(each, theirs[i], `${key}.${i}`, ids));
  } else if (typeof theirs === "object") {
    for (const [inner, value] of Object.entries(theirs)) {
      assertSame(ours[key === "values" ? inner : camel(inner)], value, inner, ids);
    }
  } else {
    assert.equal(ours, theirs, key);
  }
}

test("every type of event has the fields that the command prints", () => {
  const [file, late] = [join(folder, "fight.replay"), join(folder, "late.txt")];
  writeFileSync(late, "0 player place 0 0 8\n0 player immortal\n197 player press deflect\n199 player press strike");
  const seen = new Set(["file_changed"]);
  for (const words of [
    ["tests/command/arenas/workshop.yaml", "--input=tests/command/arenas/clears/workshop.txt", "--ticks=1000"],
    ["tests/command/arenas/hosted.yaml", "--ticks=10"],
    ["tests/command/arenas/brawl.yaml", "--ticks=30"],
    ["oni", "--input", late, "--ticks=300"],
    ["oni", "--clear"],
  ]) {
    const theirs = nativeJson("run", ...words, "--record", file);
    const replay = new Replay(readFileSync(file));
    const ours = [];
    while (replay.step()) ours.push(...replay.fight.events());
    assert.equal(replay.fight.hash(), theirs.pop().hash);
    assert.equal(ours.length, theirs.length);
    const ids = new Map();
    theirs.forEach((event, i) => {
      if (event.type === "spawn") ids.set(event.actor, ours[i].actor);
      assertSame(ours[i], event, "", ids);
      seen.add(event.type);
    });
  }
  assert.deepEqual([...seen].sort(), [...EVENT_TYPE_WORDS].sort());
});

test("the command plays a fight that was recorded here", () => {
  const fight = new Fight(loadOni(), { seed: 2n ** 63n + 5n });
  const [recorder, bot] = [new Recorder(fight), new Bot(fight.encounter, { kind: "perfect" })];
  const player = fight.find("player");
  while (fight.result === "running") {
    bot.play(fight, player);
    fight.step();
  }
  writeFileSync(join(folder, "won.replay"), recorder.save());
  const summary = nativeJson("replay", join(folder, "won.replay"), "--inputs-only").pop();
  assertHas(summary, { result: "victory", ticks: fight.tick, hash: fight.hash() });
});

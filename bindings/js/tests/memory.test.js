import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Bot, check, Encounter, Fight, init, Proof, Recorder, Replay, simulate, Watch } from "bossfight";
import { native } from "../dist/memory.js";
import { loadOni, ONI, run, source } from "./support.js";

await init({ megabytes: 24 });

/** Takes all the memory, in blocks of this size. */
function takeAll(size) {
  const blocks = [];
  for (let block; (block = native.malloc(size));) blocks.push(block);
  return blocks;
}

function freeBlocks() {
  const blocks = takeAll(16384);
  blocks.forEach((block) => native.free(block));
  return blocks.length;
}

test("running out of memory at any point throws, leaks nothing and harms nothing", () => {
  const fight = new Fight(loadOni());
  const { encounter } = fight;
  const recorder = new Recorder(fight, 1 << 16);
  run(fight, 100);
  const [recording, snapshot, hash] = [recorder.save(), fight.save(), fight.hash()];
  recorder.free();
  const calls = [
    () => Encounter.load("bossfight: 1\ninclude: [oni.yaml]", { files: { "oni.yaml": ONI }, overrides: ["title=A"] }),
    () => new Fight(encounter),
    () => new Fight(fight),
    () => new Recorder(fight, 1 << 16),
    () => new Replay(recording),
    () => new Watch(encounter, "oni.hp"),
    () => new Bot(encounter),
    () => new Proof(encounter, { megabytes: 1 }),
    () => void fight.restore(snapshot),
    () => void encounter.pack(),
    () => void check(encounter),
    () => void simulate(encounter, { fights: 1, ticks: 20 }),
  ];
  const room = freeBlocks();
  for (const call of calls) {
    const taken = [...takeAll(2048), ...takeAll(8)].sort((a, b) => b - a);
    let failures = 0;
    for (; ; failures++) {
      try {
        call()?.free();
        break;
      } catch (error) {
        assert.equal(error.code, "memory", `${call}: ${error.stack}`);
      }
      assert.ok(taken.length > 0, `${call} never has enough`);
      taken.splice(-1 - (failures >> 3)).forEach((block) => native.free(block));
    }
    taken.forEach((block) => native.free(block));
    assert.ok(failures > 0, String(call));
  }
  assert.ok(freeBlocks() >= room - 1);
  assert.equal(fight.hash(), hash);
  [fight, encounter].forEach((each) => each.free());
});

test("the garbage collector frees what a program forgets", async () => {
  const room = freeBlocks();
  assert.throws(() => Array.from({ length: 10000 }, () => new Fight(loadOni())), { code: "memory" });
  for (let tries = 0; tries < 100 && freeBlocks() < room - 1; tries++) {
    globalThis.gc();
    await setImmediate();
  }
  assert.ok(freeBlocks() >= room - 1);
});

test("stepping and reading 5,000 bullets makes no garbage", (t) => {
  const FRAMES = 1000;
  const fight = new Fight(Encounter.load(source("tests/bench/arenas/bullets.yaml")), { params: { ring: 25 } });
  const player = fight.find("player");
  const sums = new Float64Array(1);
  function frame() {
    fight.move(player, 0, 0);
    fight.step();
    const { count, x, z } = fight.projectiles();
    for (let i = 0; i < count; i++) sums[0] += x[i] + z[i];
  }
  function measure() {
    const [before, began] = [process.memoryUsage().heapUsed, process.cpuUsage()];
    for (let i = 0; i < FRAMES; i++) frame();
    return { bytes: process.memoryUsage().heapUsed - before, micros: process.cpuUsage(began).user / FRAMES };
  }
  // The smallest object takes 12 bytes, and measuring takes some too.
  const isQuiet = ({ bytes }) => bytes >= 0 && bytes < 4 * FRAMES;
  // Until the engine has optimised a loop, it boxes the loop's floats.
  let last = measure();
  for (let round = 0; round < 20 && (round < 3 || !isQuiet(last)); round++) last = measure();
  const { count } = fight.projectiles();
  t.diagnostic(`${count} bullets: ${Math.round(last.micros)} µs a frame, and ${last.bytes} bytes in ${FRAMES} frames`);
  assert.ok(count > 4900);
  assert.ok(isQuiet(last), `${last.bytes} bytes`);
});

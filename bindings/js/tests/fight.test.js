import assert from "node:assert/strict";
import { test } from "node:test";
import * as bossfight from "bossfight";
import { assertEvent, assertHas, at, loadOni, ONI, run, source } from "./support.js";

const { Bot, Clock, Encounter, Fight, Recorder, Replay, Watch } = bossfight;
await bossfight.init();

function inReach(options) {
  const fight = new Fight(loadOni(), options);
  const [player, oni] = [fight.find("player"), fight.find("oni")];
  fight.place(player, at(0, 0, 8));
  return { fight, player, oni };
}

const workshop = (options) => new Fight(Encounter.load(source("tests/command/arenas/workshop.yaml")), options);

test("a wind-up shows in the queries, and a deflect answers it", () => {
  const { fight, player, oni } = inReach();
  run(fight, 190);
  assertHas(fight.actor(oni), { name: "Oni", role: "boss", hp: 2, stage: "startup", position: at(0, 0, 10) });
  assertHas(fight.animation(oni), { move: "oni_heavy_strike", clockRate: 1 });
  assertHas(fight.telegraphs()[0], { actor: oni, signal: "perfect_deflect_window", impactTick: 195 });
  const { shape } = fight.areas().find((area) => area.role === "coming");
  assert.deepEqual(bossfight.shapeBounds(shape), { low: at(-2.5, -2, 4.5), high: at(2.5, 2, 9.5) });
  assert.deepEqual(
    [bossfight.shapeTouches(shape, at(0, 1, 8)), bossfight.shapeTouches(shape, at(4, 1, 8), 1)],
    [true, false],
  );
  assert.equal(ONI.split("\n")[fight.timelines(oni).at(-1).line - 1].trim(), "startup: 45");
  assertHas(fight.actions(player)[0], { id: "deflect", defends: true });
  run(fight, 4);
  fight.press(player, "deflect");
  assertEvent(run(fight, 2), "hit", { tick: 195, actor: oni, target: player, outcome: "perfect", early: 1 });
});

test("a wrong argument throws, and changes nothing", () => {
  const { fight, player } = inReach();
  const before = fight.hash();
  for (const [code, call] of [
    ["name", () => fight.press(player, "deflct")],
    ["name", () => fight.host.hit(player, player, { attack: "nothing" })],
    ["value", () => fight.press(player, "deflect\0")],
    ["actor", () => fight.press(undefined, "deflect")],
    ["value", () => fight.move(player, NaN, 0)],
    ["value", () => fight.setPhase(player, 1.5)],
    ["value", () => fight.reset({ seed: -1 })],
    ["value", () => new Fight(fight.encounter, { phase: 9 })],
    ["value", () => new Bot(fight.encounter, { kind: "clever" })],
    ["value", () => new Bot(fight.encounter, { skill: 2 })],
    ["truncated", () => fight.restore(fight.save().subarray(0, 200))],
    ["mismatch", () => fight.copyFrom(workshop())],
  ]) {
    assert.throws(call, { name: "BossfightError", code }, String(call));
  }
  assert.equal(fight.hash(), before);
});

test("a game's loop can run on after the end", () => {
  const { fight, player } = inReach();
  assertEvent(run(fight, 200), "fight_end", { result: "defeat" });
  fight.move(player, 1, 0);
  new Bot(fight.encounter).play(fight, player);
  fight.step();
  assert.deepEqual([fight.result, fight.actor(player).position], ["defeat", at(0, 0, 8)]);
});

test("options, aimed presses, messages and parties", () => {
  const fight = workshop({ difficulty: 3, params: { reach: 7 }, players: 2 });
  const [player, smith, friend] = [fight.find("player"), fight.find("smith"), fight.join()];
  assertEvent(run(fight, 1), "cue", { values: { difficulty: 3, fury: 0.1, reach: 7 } });
  fight.pressAt(player, "point", at(1, 0, 3));
  fight.pressOn(friend, "mend", player);
  fight.send(smith, "ping", 2.5);
  fight.face(friend, 90);
  fight.damage(friend, 4);
  const events = run(fight, 1);
  assertEvent(events, "cue", { cue: "pointed", position: at(1, 0, 3) });
  assertEvent(events, "message", { message: "answer", amount: 2.5 });
  assertHas(fight.statuses(player)[0], { id: "soothed", source: friend });
  assertHas(fight.actor(friend), { hp: 6, facing: 90 });
  assert.equal(fight.value(smith, "reach"), 7);
  fight.heal(friend, 1);
  assertEvent(run(fight, 1), "heal", { target: friend, hp: 7 });
  fight.leave(friend);
  fight.input(player, { x: 1, z: 0, press: 0, release: 0 });
  fight.force(smith, "show_off");
  run(fight, 2);
  assert.deepEqual([fight.has(friend), fight.actor(player).position.x > 0], [false, true]);
  const bullets = fight.projectiles();
  assert.deepEqual([bullets.count, fight.encounter.text(bullets.kind[2]), bullets.owner[2]], [3, "spark", smith]);
  const { center, radius } = fight.projectileShapes()[2];
  assert.deepEqual([at(bullets.x[2], bullets.y[2], bullets.z[2]), bullets.radius[2]], [center, radius]);
  const last = [bullets.x[2], bullets.y[2], bullets.z[2]];
  fight.step();
  assert.equal(fight.projectiles(), bullets);
  assert.deepEqual([bullets.previousX[2], bullets.previousY[2], bullets.previousZ[2]], last);
});

test("copies, snapshots and resets go on alike", () => {
  const fight = new Fight(loadOni(), { phase: 2, seed: 9 });
  run(fight, 100);
  const [clone, copy, restored] = [
    new Fight(fight),
    new Fight(fight.encounter, { shares: fight }),
    new Fight(loadOni()),
  ];
  copy.copyFrom(fight);
  restored.restore(fight.save());
  const events = run(fight, 900);
  for (const other of [clone, copy, restored])
    assert.deepEqual([run(other, 900), other.hash()], [events, fight.hash()]);
  fight.reset();
  run(fight, 1000);
  assert.equal(fight.hash(), clone.hash());
});

test("a replay follows a reload, and seeks", () => {
  const { fight, player } = inReach();
  const recorder = new Recorder(fight);
  recorder.setLabel(player, "Ōta");
  run(fight, 100);
  const early = fight.hash();
  const old = fight.encounter;
  fight.reload(loadOni({ previous: old, overrides: ["attacks.oni_heavy_strike.startup=20", "title=Quick"] }));
  old.free();
  assertEvent(run(fight, 100), "death", { tick: 170 });
  const bytes = recorder.save();
  const replay = new Replay(bytes);
  replay.seek(200);
  assert.deepEqual(
    [replay.fight.hash(), replay.fight.encounter.info.title, replay.step()],
    [fight.hash(), "Quick", false],
  );
  replay.seek(99);
  assert.deepEqual([replay.fight.encounter.info.title, replay.label(player)], ["Oni", "Ōta"]);
  assert.notEqual(replay.fight.hash(), early);
  assert.deepEqual([Replay.detect(bytes), Replay.detect(fight.save())], [true, false]);
  bytes[bytes.length >> 1] ^= 1;
  assert.throws(() => new Replay(bytes, "mine.replay"), { name: "LoadError", message: /^mine\.replay/ });
});

test("watches, and why a choice fell as it did", () => {
  const { fight, player, oni } = inReach({ phase: 2 });
  fight.explain();
  while (fight.candidates().length === 0) fight.step();
  assert.deepEqual(
    fight.candidates().map((each) => [each.move, each.chance]),
    [
      ["oni_heavy_strike", 0.5],
      ["counter_stance", 0.5],
    ],
  );
  assertHas(fight.rolls()[0], { ways: 2, actor: oni });
  const read = (expression, who) => new Watch(fight.encounter, expression).read(fight, who).value;
  assert.deepEqual([read("hp"), read("hp", player), read("oni.hp > 1"), read("player")], [2, 1, true, player]);
  assert.deepEqual(read("player.position"), at(0, 0, 8));
  assert.throws(() => read("oni.hpp"), { name: "LoadError" });
});

test("the clock gives a press to its own tick at any frame rate", () => {
  for (const frame of [7, 16.7, 250]) {
    const { fight, player } = inReach();
    const clock = new Clock(fight);
    const events = [];
    for (let now = 0, pressed = false; fight.tick < 200; now += frame) {
      if (!pressed && (pressed = now > 3225)) clock.press(player, "deflect", 3225);
      for (clock.update(now); clock.next();) events.push(...run(fight, 1));
    }
    assertEvent(events, "hit", { outcome: "perfect", early: 2 });
  }
});

test("objects can be freed in any order, and a freed one throws", () => {
  const { fight } = inReach();
  const recorder = new Recorder(fight);
  fight.encounter.free();
  run(fight, 200);
  assert.equal(fight.actors()[0].name, "Oni");
  fight.free();
  fight.free();
  for (const call of [() => fight.step(), () => fight.encounter.pack()]) assert.throws(call, /has been freed/);
  const replay = new Replay(recorder.save());
  const takenOver = new Fight(replay.fight);
  replay.free();
  assertEvent(run(takenOver, 200), "death", { tick: 195 });
  takenOver.free();
  assert.throws(() => replay.fight.tick, /has been freed/);
});

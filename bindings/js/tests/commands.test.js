// Every argument reaches C as a number, so only a call that has its effect shows that they are in the right order.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Encounter, Fight, HOST_PART, init, Recorder, Replay } from "bossfight";
import { assertEvent, assertHas, at, run } from "./support.js";

await init();
const yard = Encounter.load(`bossfight: 1
include: [std/duel]
arena: {size: [40, 40], solids: {from: [8, 8], to: [10, 10], tags: [gate]}}
statuses: {slow: {for: 100}, wet: {for: 100}}
projectiles: {dart: {radius: 0.1, speed: 6, damage: 1}}
attacks:
  jab: {startup: 10, active: 20, cooldown: 200, damage: 2, hitbox: {radius: 1}, params: {reach: 3}, description: "Reaches {reach}"}
moves:
  shoot: {fire: dart, heading: 90}
  gamble: {choose: [{cue: heads}, {cue: tails}]}
actors:
  player: {extends: duelist, hp: 10, at: [0, -9], actions: {charge: [{wait_until: not held(charge)}, {cue: let_go}]}}
  ogre:
    role: boss
    at: [0, 0]
    body: {radius: 1}
    vars: {lit: false}
    pair_vars: [threat]
    meters: {rage: {max: 9}}
    phases: [{hp: 10}, {hp: 20}]
`);

function start(options) {
  const fight = new Fight(yard, options);
  fight.step();
  return { fight, host: fight.host, player: fight.find("player"), ogre: fight.find("ogre") };
}

const areaOf = (fight, role, actor) => fight.areas().find((area) => area.role === role && area.actor === actor);

test("a game keeps an actor's position and health", () => {
  const { fight, host, player, ogre } = start({ extraSpawned: 1 });
  host.takeOver(player, HOST_PART.position + HOST_PART.health);
  fight.force(ogre, "jab", player);
  run(fight, 12);
  host.advance();
  host.pose(player, at(0.5, 0, -1), 45);
  for (const call of [() => fight.save(), () => new Fight(fight), () => new Recorder(fight)]) {
    assert.throws(call, { code: "mid_tick" });
  }
  host.resolve();
  assertHas(fight.actor(player), { position: at(0.5, 0, -1), facing: 45 });
  host.decide(fight.events().find((event) => event.type === "incoming").id, "blocked", 3, 30);
  const second = host.spawn("ogre", at(-9, 0, 9), 90, ogre);
  assertEvent(run(fight, 2), "hit", { outcome: "blocked" });
  assert.deepEqual([fight.actor(player).hp, fight.actor(ogre).state], [7, "staggered"]);
  assertHas(fight.actor(second), { position: at(-9, 0, 9), facing: 90, owner: ogre });
  host.hit(player, ogre, { attack: "jab" });
  assertEvent(run(fight, 1), "damage", { actor: player, target: ogre, amount: 2 });
});

test("a game poses shapes, and reports contacts", () => {
  const { fight, host, player, ogre } = start();
  host.takeOver(player, HOST_PART.contact);
  fight.force(ogre, "jab");
  run(fight, 12);
  const { id, shape } = areaOf(fight, "hit", ogre);
  host.poseHitbox(id, { ...shape, center: at(3, 1, 4) });
  host.poseHurtbox(ogre, "", { ...shape, center: at(5, 1, 6) });
  host.contact(id, player);
  assertEvent(run(fight, 1), "damage", { target: player, hp: 8 });
  fight.step();
  assert.deepEqual(
    [areaOf(fight, "hit", ogre).shape.center, areaOf(fight, "hurt", ogre).shape.center],
    [at(3, 1, 4), at(5, 1, 6)],
  );
  host.poseHurtbox(ogre, "", null);
  fight.step();
  assert.equal(areaOf(fight, "hurt", ogre).shape.center.x, 0);
});

test("a game's own walls turn and stop a projectile", () => {
  const { fight, host, ogre } = start();
  fight.force(ogre, "shoot");
  run(fight, 5);
  const { id, y } = fight.projectiles();
  host.bounceProjectile(id[0], at(5, y[0], 0), at(-1, 0, 0));
  run(fight, 3);
  const { x, previousX } = fight.projectiles();
  assert.ok(x[0] > 4 && x[0] < previousX[0]);
  host.stopProjectile(id[0], at(4, y[0], 0));
  run(fight, 2);
  assert.equal(fight.projectiles().count, 0);
});

test("facts, health, statuses, phases and terrain", () => {
  const { fight, host, player, ogre } = start();
  host.setFact(ogre, "lit", true);
  host.setFact(ogre, "rage", 4);
  host.setPairFact(ogre, player, "threat", 2.5);
  host.setHp(player, 6);
  host.applyStatus(player, "slow", ogre, 7);
  host.applyStatus(player, "wet");
  fight.setPhase(ogre, 2);
  fight.setTerrain("gate", false);
  fight.step();
  assert.deepEqual(
    [fight.value(ogre, "lit"), fight.pairValue(ogre, player, "threat"), fight.actor(player).hp],
    [1, 2.5, 6],
  );
  assertHas(fight.meters(ogre)[0], { id: "rage", value: 4, max: 9 });
  assertHas(fight.actor(ogre), { phase: 2, hp: 20 });
  assert.equal(fight.terrainOff, yard.terrainTag("gate"));
  assert.deepEqual(
    fight.statuses(player).map((each) => [each.id, each.source, each.ticksLeft < 8]),
    [
      ["slow", ogre, true],
      ["wet", player, false],
    ],
  );
  host.clearStatus(player, "slow");
  assertEvent(run(fight, 1), "status_end", { status: "slow" });
  host.clearStatuses(player);
  fight.setImmortal(player, true);
  fight.damage(player, 99);
  assertEvent(run(fight, 1), "status_end", { status: "wet" });
  assert.equal(fight.actor(player).hp, 1);
});

test("what a move is worth, and why it cannot be used", () => {
  const { fight, ogre } = start();
  assert.deepEqual(
    [fight.value(ogre, "reach", "jab"), fight.describe(ogre, "jab"), fight.refusal(ogre, "jab")],
    [3, "Reaches 3", "none"],
  );
  fight.force(ogre, "jab");
  run(fight, 60);
  assert.equal(fight.refusal(ogre, "jab"), "cooldown");
});

test("a held button, and a press that comes late", () => {
  const { fight, host, player, ogre } = start();
  fight.press(player, "charge");
  assert.ok(!run(fight, 5).some((event) => event.type === "cue"));
  fight.release(player, "charge");
  assertEvent(run(fight, 2), "cue", { cue: "let_go" });
  host.setVerdictDelay(player, 6);
  fight.place(player, at(0, 0, -1.4));
  fight.force(ogre, "jab");
  const { impactTick } = run(fight, 13).find((event) => event.type === "attack_start");
  host.pressStamped(player, "deflect", impactTick - 1);
  assertEvent(run(fight, 10), "hit", { outcome: "perfect", early: 1 });
});

test("rolls can be forced and seeded anew", () => {
  const { fight, ogre } = start();
  ["heads", "tails", "tails", "heads"].forEach((cue) => {
    fight.forceRoll(cue === "heads" ? 0 : 1);
    fight.force(ogre, "gamble");
    assertEvent(run(fight, 1), "cue", { cue });
  });
  const [same, other] = [new Fight(fight), new Fight(fight)];
  [fight, same, other].forEach((each) => each.reseed(each === other ? 8 : 7n));
  assert.deepEqual([fight.hash() === same.hash(), fight.hash() === other.hash()], [true, false]);
});

test("a recorder follows another fight, and says when it is full", () => {
  const { fight } = start();
  const recorder = new Recorder(fight, 1 << 16);
  const next = start({ seed: 5 });
  recorder.follow(next.fight);
  next.fight.step();
  const replay = new Replay(recorder.save());
  while (replay.step());
  assert.deepEqual([replay.fight.hash(), recorder.isFull], [next.fight.hash(), false]);
  for (let i = 0; i < 30000; i++) {
    next.fight.face(next.player, i);
    next.fight.step();
  }
  assert.ok(recorder.isFull);
});

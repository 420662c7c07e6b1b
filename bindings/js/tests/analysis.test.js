// The library's own analysis, and the command as a module.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Encounter, ESCAPE_WORDS, Fight, init, Proof, Replay, simulate } from "bossfight";
import { importFile, prove, runCommand, sim } from "bossfight/command";
import { assertHas, loadOni, nativeJson, ONI, source } from "./support.js";

await init();
const oni = { main: "oni.yaml", files: { "oni.yaml": ONI } };

// The blow covers the whole room, and comes sooner than anyone can react.
const AMBUSH = `bossfight: 1
include: [std/duel]
arena: {size: [8, 5, 8]}
attacks:
  slam: {startup: 8, active: 4, recovery: 40, damage: 1, hitbox: {radius: 12}}
actors:
  player: {extends: duelist, at: [0, 0, -1]}
  ogre: {extends: duel_boss, at: [0, 0, 1], hp: 1, loop: [[{wait: 30..60}, slam]]}
`;

test("simulate and sim count what the native command counts", async () => {
  const [native] = nativeJson("sim", "oni", "--fights=3", "--seed=4", "--skill=0.9");
  const options = { fights: 3, seed: 4, skill: 0.9 };
  const progress = [];
  assert.deepEqual(await sim(oni, { ...options, onProgress: (each) => progress.push(each) }), native);
  assert.deepEqual(progress[0], { label: "fighting", share: 0 });
  const { summary, rows } = simulate(loadOni(), options);
  assertHas(summary, { fights: 3, victories: native.victories });
  assert.deepEqual(
    rows.map((row) => ({ ...row, seed: Number(row.seed) })),
    native.tally,
  );
});

test("a proof of Oni has answers, safe places and a witness that wins", () => {
  const proof = new Proof(loadOni());
  while (proof.work());
  assertHas(proof.info(), { verdict: "fair", done: true, reaction: 15 });
  const heavy = proof.situations().findIndex((each) => each.move === "oni_heavy_strike" && !each.before);
  assertHas(
    proof.answers(heavy).find((each) => each.action === "deflect"),
    { kind: "press", from: 36, to: 45 },
  );
  assert.ok(proof.margin(heavy).spare > 0);
  const escapes = new Set(Array.from(proof.escapesAt(heavy, 40, 15, 15), (cell) => ESCAPE_WORDS[cell]));
  assert.ok(escapes.has("stand") && escapes.has("press"), [...escapes].join());
  const shown = new Fight(loadOni().standAlone());
  shown.restore(proof.scene(heavy, 40).save());
  assertHas(shown.actor(shown.find("oni")), { attack: "oni_heavy_strike", stage: "startup" });
  assert.equal(proof.scene(99, 0), undefined);
  const witness = new Replay(proof.witness());
  witness.seek(witness.info().length);
  assert.equal(witness.fight.result, "victory");
});

test("prove finds a fix that works", async () => {
  const project = { main: "-my fights/鬼.yaml", files: { "-my fights/鬼.yaml": AMBUSH } };
  const report = await prove(project);
  assert.equal(report.verdict, "unfair");
  assert.ok(new Replay(report.witness).info().length > 0);
  assertHas(report.fixes[0], { file: project.main });
  assertHas(await prove({ ...project, overrides: report.fixes[0].set }), { verdict: "fair", fixes: [] });
});

test("a file that does not load is refused with its place", async () => {
  const project = { main: "a.yaml", files: { "a.yaml": "bossfight: 1\nactros: {}" } };
  await assert.rejects(prove(project), { name: "CommandError", message: /^a\.yaml:2:1: error/ });
  await assert.rejects(sim(oni, { skill: 7 }), { name: "CommandError", message: /--skill/ });
});

test("import reads XML, JSON and compressed tiles", async () => {
  const data = gzipSync(Uint32Array.of(0, 0, 1, 1)).toString("base64");
  const files = {
    "maps/a.tmx": `<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
      <tileset firstgid="1" source="../tiles.tsj"/>
      <layer name="Walls" width="2" height="2"><data encoding="base64" compression="gzip">${data}</data></layer></map>`,
    "tiles.tsj": '{"tilewidth": 8, "tileheight": 8}',
    "pattern.xml": source("tests/bench/arenas/turning.xml"),
  };
  const level = await importFile({ main: "maps/a.tmx", files }, { scale: 0.5 });
  assert.deepEqual(Encounter.load(level.yaml).read("arena.tiles"), { rows: ["..", "##"], size: "4" });
  const pattern = await importFile({ main: "pattern.xml", files });
  assert.ok(new Fight(Encounter.load(pattern.yaml)).find("player"));
});

test("any other command runs, and hands back what it writes", async () => {
  const done = await runCommand(["run", "oni.yaml", "--ticks=50", "--record=a.replay", "--json"], oni.files);
  assert.deepEqual([done.status, Object.keys(done.written)], [0, ["a.replay"]]);
  assert.equal(new Replay(done.written["a.replay"]).info().length, 50);
  const files = { ...oni.files, "out/old.bfe": "" };
  for (const path of ["out/new.bfe", "out/old.bfe"]) {
    const { written } = await runCommand(["pack", "oni.yaml", "-o", path], files);
    assert.deepEqual([Object.keys(written), Encounter.load(written[path]).info.title], [[path], "Oni"]);
  }
  assert.match((await runCommand(["frames", "oni.yaml"], oni.files)).stdout, /Crushing Blow +45 +12 +35/);
  assert.equal((await runCommand(["frames", "oni.yaml"])).status, 2);
});

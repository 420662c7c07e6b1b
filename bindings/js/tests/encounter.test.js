import assert from "node:assert/strict";
import { test } from "node:test";
import { check, Encounter, init, kits, LoadError, schema, version } from "bossfight";
import { assertHas, at, loadOni, nativeOutput, ONI, source } from "./support.js";

assert.throws(() => loadOni(), /await init\(\)/);
await Promise.all([init(), init()]);

function problemsOf(load) {
  try {
    load();
  } catch (error) {
    assert.ok(error instanceof LoadError, error);
    return error;
  }
  assert.fail("it loaded");
}

test("frame data, meta and the places of values", () => {
  const oni = loadOni({ overrides: ["attacks.oni_heavy_strike.startup=30..50"] });
  assertHas(oni.info, { title: "Oni", tickRate: 60, view: "top", arenaSize: at(30, 5, 30) });
  const heavy = oni.attacks().find((attack) => attack.id === "oni_heavy_strike");
  assertHas(heavy, { name: "Crushing Blow", unblockable: false, startup: { known: true, least: 30, most: 50 } });
  assertHas(oni.read("actors.oni.phases.1.meta"), { icon: "◆", color: "#ffd020" });
  assert.deepEqual(oni.read("arena.size"), ["30", "5", "30"]);
  assert.deepEqual([oni.lookup("nothing"), oni.read("nothing"), oni.locate("nothing")], Array(3).fill(undefined));
  assertHas(oni.locate("title"), { file: "oni.yaml", line: 3 });
});

test("a stranger's keys stay data", () => {
  const meta = Encounter.load('bossfight: 1\nmeta: {__proto__: {a: 1}, "": 2, b.c: 3}').read("meta");
  assert.deepEqual([JSON.stringify(meta), meta.a], ['{"__proto__":{"a":"1"}}', undefined]);
});

test("text, bytes as an editor saves them, and packed bytes give the same encounter", () => {
  const windows = `\ufeff${ONI.replaceAll("\n", "\r\n")}`;
  const inside = Buffer.from(`junk${ONI}`).subarray(4);
  const { fingerprint } = loadOni().info;
  for (const content of [windows, Buffer.from(windows, "utf16le"), inside, loadOni().pack().buffer]) {
    assert.equal(Encounter.load(content).info.fingerprint, fingerprint);
  }
});

test("includes come from an object or a function, and cannot leave the root", () => {
  const main = "bossfight: 1\ninclude: [../shared/鬼.yaml]\n";
  const files = { "game/shared/鬼.yaml": ONI };
  for (const given of [files, (path) => files[path]]) {
    assert.equal(Encounter.load(main, { name: "game/boss/a.yaml", root: "game", files: given }).info.title, "Oni");
  }
  assertHas(problemsOf(() => Encounter.load(main, { name: "game/boss/a.yaml", files })).diagnostics[0], { line: 2 });
  const missing = problemsOf(() => Encounter.load("bossfight: 1\ninclude: [constructor]", { files: {} }));
  assertHas(missing.diagnostics[0], { problem: "file" });
});

test("an exception in the reader reaches the caller, and a reader can itself load", () => {
  const main = "bossfight: 1\ninclude: [a.yaml, b.yaml]";
  const mine = new Error("mine");
  assert.throws(
    () => Encounter.load(main, { files: () => assert.fail(mine) }),
    (error) => error === mine,
  );
  assert.throws(() => Encounter.load(main, { files: async () => ONI }), TypeError);
  const files = (path) => (path === "a.yaml" ? loadOni().pack() : "bossfight: 1\ntitle: Outer");
  assert.equal(Encounter.load(main, { files }).info.title, "Outer");
});

test("a mistake has its file, line and column", () => {
  const files = { "part.yaml": "bossfight: 1\nactors:\n  鬼: {hp: 1, sped: 3}\n" };
  const error = problemsOf(() => Encounter.load("bossfight: 1\ninclude: [part.yaml]", { files }));
  const unknown = error.diagnostics.find((each) => each.problem === "unknown_key");
  assertHas(unknown, {
    severity: "error",
    file: "part.yaml",
    line: 3,
    column: 14,
    sourceLine: "  鬼: {hp: 1, sped: 3}",
  });
  assert.match(error.message, /part\.yaml:3:14: error: .*speed/);
});

test("empty, deep and very wrong files are errors, not traps", () => {
  const keys = Array.from({ length: 3000 }, (_, i) => `k${i}: 1`).join("\n");
  const sum = `bossfight: 1\nvars: {a: "${"(".repeat(5000)}1${")".repeat(5000)}"}`;
  for (const text of ["", `a: ${"[".repeat(100000)}`, `bossfight: 1\n${keys}`, sum, loadOni().pack().subarray(0, 99)]) {
    assert.equal(problemsOf(() => Encounter.load(text)).code, "invalid");
  }
});

test("terrain, from a file and from a game's own tiles", () => {
  const hosted = Encounter.load(source("tests/command/arenas/hosted.yaml"));
  assertHas(hosted.terrain()[0], { kind: "solid", cornerCount: 4, tags: hosted.terrainTag("gate") });
  assert.deepEqual([hosted.terrainTag("gate") > 0n, hosted.terrain(at(-5, 0, -5), at(5, 5, 5))], [true, []]);
  const side = Encounter.load("bossfight: 1\narena: {view: side, tiles: {size: 2, rows: [., .]}}");
  const level = side.withTiles(Uint8Array.of(0, 2, 0, 0), 2, ".#=");
  assert.deepEqual([level.info.arenaSize.x, level.terrain().map((piece) => piece.kind)], [4, ["platform"]]);
});

test("check finds a broken promise", () => {
  assert.deepEqual(check(loadOni()), []);
  const [finding] = check([loadOni({ overrides: ["attacks.oni_heavy_strike.unblockable=true"] })]);
  assertHas(finding, { severity: "error", problem: "broken_promise", file: "oni.yaml" });
  assert.ok(check(loadOni(), { reaction: 50 }).some((each) => each.problem === "short_wind_up"));
});

test("the schema, the kits and the version", () => {
  assert.deepEqual(schema(), JSON.parse(nativeOutput("schema")));
  assert.equal(kits().get("std/duel"), source("lib/std/duel.yaml"));
  assert.equal(version(), JSON.parse(source("bindings/js/package.json")).version);
});

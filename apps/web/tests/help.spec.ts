// What the editor offers and explains. These run without a browser. A bar marks the cursor.
import { expect, test } from "@playwright/test";
import { init, kits, schema } from "bossfight";
import { complete, definition, explain, type Cursor, type Library } from "../src/language/help.ts";
import type { Schema } from "../src/language/schema.ts";

const HEAD = "bossfight: 1\ninclude: [std/duel]\nprojectiles: {orb: {speed: 1}}\nparams: {reach: 4}\n";

let library: Library;

test.beforeAll(async () => {
  await init();
  library = { schema: schema() as unknown as Schema, kits: Object.fromEntries(kits()) };
});

function at(text: string, head = HEAD): Cursor {
  const project = { main: "a.yaml", files: { "a.yaml": head + text.replace("|", ""), "b.yaml": "" } };
  return { project, file: "a.yaml", offset: head.length + text.indexOf("|") };
}

const OFFERS: [text: string, offered: string[], notOffered: string[]][] = [
  ["|", ["attacks", "actors"], ["startup", "include"]],
  ["attacks:\n  a:\n    sta|\n    active: 3", ["startup", "hitbox"], ["active", "hp"]],
  ["attacks:\n  a:\n    active: 3\n    |\n  b: {}", ["startup"], ["active"]],
  ["attacks:\n  a: {hitbox: {ra|}}", ["radius", "size"], ["startup"]],
  ["attacks:\n  a: {hitbox: [{radius: 1, |}]}", ["arc"], ["radius"]],
  ["attacks:\n  a: {response: |}", ["deflect", "jump"], ["slam", "abs"]],
  ["attacks:\n  a: {telegraph: |}", ["marker", "hazard"], ["orb"]],
  ["attacks:\n  a: {extends: |}", ["strike"], ["duelist"]],
  ["attacks:\n  a: {damage: 2 * re|}", ["reach", "min"], ["orb"]],
  ["moves:\n  m: [{|}]", ["wait", "fire"], ["spread"]],
  ["moves:\n  m:\n    - |", ["wait", "strike"], ["spread"]],
  ["moves:\n  m:\n    - fire: orb\n      |", ["spread", "count"], ["wait", "fire"]],
  ["moves:\n  m:\n    - repeat: 2\n      do: [{fire: |}]", ["orb"], ["strike"]],
  ["actors:\n  b:\n    phases:\n      - {loop: [|]}", ["strike", "deflect"], ["orb"]],
  ["actors:\n  b:\n    reactions:\n      - when: |", ["hurt", "timer"], ["strike"]],
];

for (const [text, offered, notOffered] of OFFERS) {
  test(`completion at ${JSON.stringify(text)}`, () => {
    const labels = complete(library, at(text))?.options.map(({ label }) => label);
    expect(labels).toEqual(expect.arrayContaining(offered));
    expect(labels?.filter((label) => notOffered.includes(label))).toEqual([]);
  });
}

test("an include is completed from its start, and a comment is left alone", () => {
  const found = complete(library, at("include: [std/r|]", ""));
  expect(found?.from).toBe("include: [".length);
  expect(found?.options.map(({ label }) => label)).toEqual(expect.arrayContaining(["std/raid", "b.yaml"]));
  expect(complete(library, at("attacks:\n  a:\n    startup: 1 # sta|"))).toBeNull();
  expect(complete(library, at("attacks:\n  a:\n    # sta|\n    active: 1"))).toBeNull();
});

test("a key is explained as what it is at that place", () => {
  const about = (text: string) => explain(library, at(text));
  expect(about("attacks: {a: {sta|rtup: 3}}")).toMatchObject({ kind: "duration", text: "The wind-up. Default 0." });
  expect(about("moves: {m: [{fire: orb, spe|ed: 3}]}")?.text).not.toBe(about("actors: {b: {spe|ed: 3}}")?.text);
  expect(about("attacks: {a: {damage: cla|mp(hp, 1, 2)}}")?.title).toBe("clamp(n, low, high)");
  expect(about("attacks: {a: {damage: rea|ch}}")).toMatchObject({ kind: "param in a.yaml", text: "4" });
  expect(about("attacks: {a: {constr|uctor: 3}}")).toBeNull();
});

test("a name leads to the definition that its place means", () => {
  const target = (text: string) => {
    const cursor = at(text);
    const found = definition(library, cursor);
    const source = found && (cursor.project.files[found.file] ?? library.kits[found.file]);
    return found && `${found.file} ${source?.slice(found.offset).split("\n")[0]}`;
  };
  expect(target("attacks: {orb: {x: 1}}\nmoves: {m: {fire: o|rb}}")).toBe("a.yaml orb: {speed: 1}}");
  expect(target("attacks: {orb: {x: 1}}\nmoves: {m: [o|rb]}")).toBe("a.yaml orb: {x: 1}}");
  expect(target("actors:\n  b:\n    params: {reach: 9}\n    hp: re|ach")).toBe("a.yaml reach: 9}");
  expect(target("actors: {b: {extends: duel_b|oss}}")).toBe("std/duel duel_boss:");
  expect(target("vars: {a: &n 12}\nformulas: {b: *|n}")).toBe("a.yaml 12}");
  expect(target("moves: {m: [no|thing]}")).toBeNull();
});

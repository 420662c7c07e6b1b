// How a drag or a fix is written into the text. These run without a browser.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Encounter, init, kits } from "bossfight";
import { withFileRenamed } from "../src/language/gather.ts";
import { withItem, withSettings } from "../src/language/set-value.ts";
import { parseSetting } from "../src/language/setting.ts";
import { includeName, type Project } from "../src/work/project.ts";

const KITS = { "std/kit": "attacks:\n  poke: {startup: 8f, hitbox: {size: [2, 1.5, 2]}}\n" };

function set(files: Project["files"], ...settings: string[]): Project["files"] {
  return withSettings({ main: "a.yaml", files }, KITS, settings.map(parseSetting)).files;
}

// Each is the definitions under `attacks`, before and after.
const CASES: [name: string, setting: string, before: string, after: string][] = [
  ["a comment keeps its column", "a.startup=120", "a:\n  startup: 45    # slow", "a:\n  startup: 120   # slow"],
  ["seconds stay seconds", "a.startup=50", "a: {startup: 0.75s}", "a: {startup: 0.83s}"],
  ["a unit keeps its spelling", "a.startup=30", "a: {startup: 750 ms}", "a: {startup: 500 ms}"],
  ["a share stays a percentage", "a.power=0.35", "a: {power: 25%}", "a: {power: 35%}"],
  ["quotes stay", "a.startup=9", 'a: {startup: "45"}', 'a: {startup: "9"}'],
  ["only what differs in a list", "a.size=[4, 2, 4]", "a: {size: [4,   3,4]}", "a: {size: [4,   2,4]}"],
  ["a block list", "a.size.1=2", "a:\n  size:\n  - 4 # wide\n  - 3", "a:\n  size:\n  - 4 # wide\n  - 2"],
  [
    "a default, in a block",
    "a.active=3",
    "a:\n  x:\n    y: 1 # c\n# next\nb: {}",
    "a:\n  x:\n    y: 1 # c\n  active: 3\n# next\nb: {}",
  ],
  [
    "a default, after a flow mapping",
    "a.active=3",
    "a:\n  x: {\n    y: 1\n    }",
    "a:\n  x: {\n    y: 1\n    }\n  active: 3",
  ],
  [
    "a default, after a block of text",
    "a.active=3",
    "a:\n  name: |\n    Hi\nb: {}",
    "a:\n  name: |\n    Hi\n  active: 3\nb: {}",
  ],
  ["a default, in a flow mapping", "a.active=3", "a: { x: {y: 1}, }", "a: { x: {y: 1}, active: 3, }"],
  ["an empty mapping", "a.active=3", "a: {}", "a: {active: 3}"],
  ["a key with no value", "a.hitbox.radius=3", "a:\n  hitbox:\n  x: 1", "a:\n  hitbox: {radius: 3}\n  x: 1"],
  [
    "an inherited value, in its unit",
    "b.startup=30",
    "a: {startup: 1s}\nb: {extends: a}",
    "a: {startup: 1s}\nb: {extends: a, startup: 0.5s}",
  ],
  [
    "an inherited list is copied down",
    "b.hitbox.size.2=9",
    "a: {hitbox: {size: [1, 2, 3]}}\nb: {extends: a}",
    "a: {hitbox: {size: [1, 2, 3]}}\nb: {extends: a, hitbox: {size: [1, 2, 9]}}",
  ],
  [
    "the later parent wins",
    "c.size.0=9",
    "a: {size: [1, 1]}\nb: {size: [2, 2]}\nc: {extends: [a, b]}",
    "a: {size: [1, 1]}\nb: {size: [2, 2]}\nc: {extends: [a, b], size: [9, 2]}",
  ],
  ["an anchor stays", "a.startup=9", "a: {startup: &t 45}\nb: {startup: *t}", "a: {startup: &t 9}\nb: {startup: *t}"],
  [
    "an alias of a number",
    "b.startup=9",
    "a: {startup: &t 45}\nb: {startup: *t}",
    "a: {startup: &t 45}\nb: {startup: 9}",
  ],
  [
    "an alias of a mapping",
    "b.hitbox.size.0=9",
    "a: {hitbox: &h {size: [1, 2], x: 1}}\nb: {hitbox: *h}",
    "a: {hitbox: &h {size: [1, 2], x: 1}}\nb: {hitbox: {<<: *h, size: [9, 2]}}",
  ],
  [
    "a merge key",
    "b.hitbox.radius=9",
    "a: &a {hitbox: {radius: 1, arc: 90}}\nb: {<<: *a}",
    "a: &a {hitbox: {radius: 1, arc: 90}}\nb: {<<: *a, hitbox: {radius: 9, arc: 90}}",
  ],
  ["a signal alone", "a.telegraph.lead=9", "a: {telegraph: marker}", "a: {telegraph: {signal: marker, lead: 9}}"],
  [
    "an item by its name",
    "a.windows.late.for=9",
    "a: {windows: [{name: late, for: 1}]}",
    "a: {windows: [{name: late, for: 9}]}",
  ],
];

for (const [name, setting, before, after] of CASES) {
  test(`setting a value: ${name}`, () => {
    const file = (attacks: string) => ({ "a.yaml": `attacks:\n${attacks.replace(/^/gm, "  ")}\nactors: {}\n` });
    expect(set(file(before), `attacks.${setting}`)).toEqual(file(after));
  });
}

test("a kit's value is overridden in the main file", () => {
  expect(set({ "a.yaml": "include: std/kit\n" }, "attacks.poke.hitbox.size.1=3", "attacks.poke.startup=9")).toEqual({
    "a.yaml": "include: std/kit\nattacks: {poke: {hitbox: {size: [2, 3, 2]}, startup: 9f}}\n",
  });
});

test("a value is changed in the included file that wins", () => {
  const attack = (startup: number) => `attacks: {a: {startup: ${startup}}}`;
  const files = { "a.yaml": "include: [b.yaml, c.yaml]", "b.yaml": attack(1), "c.yaml": attack(2) };
  expect(set(files, "attacks.a.startup=3")).toEqual({ ...files, "c.yaml": attack(3) });
});

test("a time is worked out at the file's tick rate", () => {
  const file = (time: string) => ({ "a.yaml": `tick_rate: 30\nattacks: {a: {startup: ${time}}}` });
  expect(set(file("10f"), "attacks.a.startup=15")).toEqual(file("30f"));
});

test("a file with a syntax error is left alone", () => {
  expect(() => set({ "a.yaml": "attacks: {a: [" }, "attacks.a.startup=3")).toThrow("must be mended first");
});

test("an include is added however the list is written", () => {
  const add = (text: string) => withItem({ main: "a.yaml", files: { "a.yaml": text } }, KITS, ["include"], "b.yaml");
  for (const [before = "", after] of [
    ["bossfight: 1\n", "bossfight: 1\ninclude: [b.yaml]\n"],
    ["include: std/kit # k\n", "include: [std/kit, b.yaml] # k\n"],
    ["include: [std/kit]\n", "include: [std/kit, b.yaml]\n"],
    ["include:\n  - std/kit # k\nx: 1", "include:\n  - std/kit # k\n  - b.yaml\nx: 1"],
    ["include: [b.yaml]\n", "include: [b.yaml]\n"],
  ])
    expect(add(before).files["a.yaml"]).toBe(after);
});

test("an include is not added twice, however its name is written", () => {
  const project = { main: "a.yaml", files: { "a.yaml": "include: [鬼.yaml]\n" } };
  expect(withItem(project, KITS, ["include"], "鬼.yaml")).toEqual(project);
});

test("an include names a file by the shortest way, and never as a kit", () => {
  const names = ["a/c.yaml", "a/b/c.yaml", "b/c.yaml", "c.yaml", "a/std/c.yaml"];
  expect(names.map((name) => includeName("a/main.yaml", name))).toEqual([
    "c.yaml",
    "b/c.yaml",
    "../b/c.yaml",
    "../c.yaml",
    "./std/c.yaml",
  ]);
  expect(includeName("a/main.yaml", "std/duel")).toBe("std/duel");
});

test("includes follow a file that is renamed", () => {
  const files = { "a.yaml": "include: [std/kit, b.yaml] # b.yaml", "b.yaml": "include: c.yaml", "c.yaml": "" };
  expect(withFileRenamed({ main: "a.yaml", files }, "b.yaml", "parts/d.yaml").files).toEqual({
    "a.yaml": "include: [std/kit, parts/d.yaml] # b.yaml",
    "parts/d.yaml": "include: ../c.yaml",
    "c.yaml": "",
  });
});

test("in every bundled fight, an edit gives what --set gives", async () => {
  await init();
  const library = Object.fromEntries(kits());
  const attacksOf = ({ main, files }: Project, overrides: string[] = []) => {
    const encounter = Encounter.load(files[main]!, { name: main, files, overrides });
    const ids = encounter.keys("attacks");
    const found = ids.map((id) => ({ id, hitbox: encounter.read(`attacks.${id}.hitbox`) }));
    const frames = encounter.attacks().map((attack) => ({ ...attack, file: "", line: 0 }));
    encounter.free();
    return { found, frames };
  };
  let count = 0;
  for (const folder of ["examples/arenas", "examples/bosses", "apps/cli/starters"]) {
    const names = readdirSync(`../../${folder}`).filter((name) => /^[^.]*\.yaml$/.test(name));
    const files = Object.fromEntries(names.map((name) => [name, readFileSync(`../../${folder}/${name}`, "utf8")]));
    for (const main of names) {
      const overrides = attacksOf({ main, files }).found.flatMap(({ id, hitbox }) => [
        `attacks.${id}.recovery=77`,
        ...(hitbox instanceof Object && "size" in hitbox ? [`attacks.${id}.hitbox.size.1=1.25`] : []),
      ]);
      const edited = withSettings({ main, files }, library, overrides.map(parseSetting));
      expect(attacksOf(edited), main).toEqual(attacksOf({ main, files }, overrides));
      count += overrides.length;
    }
  }
  expect(count).toBeGreaterThan(100);
});

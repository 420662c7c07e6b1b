// The package as npm installs it in another folder: under Node, under tsc and in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { assertHas, ONI, ROOT, scratchFolder, source } from "./support.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript" };
const folder = scratchFolder();
const call = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8" }).trim();

writeFileSync(join(folder, "package.json"), '{"type": "module"}');
const tarball = call("npm", "pack", "--silent", join(ROOT, "bindings/js"));
call("npm", "install", "--offline", "--no-audit", "--no-fund", `./${tarball}`);
cpSync(join(folder, "node_modules/bossfight/example"), folder, { recursive: true });

const server = createServer(({ url }, response) => {
  const path = new URL(url, "http://localhost").pathname;
  readFile(join(folder, path)).then(
    (bytes) => response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(bytes),
    () => response.writeHead(404).end(),
  );
}).listen(0, "127.0.0.1");
await once(server, "listening");
const executablePath = process.env.CHROMIUM ?? call("which", "chromium");
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => Promise.all([browser.close(), server.close()]));

async function open(t, query) {
  const page = await browser.newPage();
  t.after(() => page.close());
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(`http://127.0.0.1:${server.address().port}/index.html${query}`);
  return page;
}

test("the canvas example wins Oni", async (t) => {
  const page = await open(t, "?speed=20");
  assert.equal(await page.locator("output:not(:empty)").textContent({ timeout: 120_000 }), "victory");
  const pixels = await page.locator("canvas").evaluate((canvas) => {
    return new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, 480, 480).data.buffer)).size;
  });
  assert.ok(pixels > 2);
});

test("jobs run in workers, with progress, errors and cancelling", async (t) => {
  const page = await open(t, "?speed=0");
  const seen = await page.evaluate(async (text) => {
    const { PlaceMapper, prove, sim } = await import("./node_modules/bossfight/dist/command/client.js");
    const project = { main: "oni.yaml", files: { "oni.yaml": text } };
    const stop = new AbortController();
    const endless = sim(project, { fights: 1e9, signal: stop.signal, onProgress: () => stop.abort() });
    const cancelled = await endless.catch((error) => error.name);
    const refused = await prove({ ...project, overrides: ["nonsense=1"] }).catch((error) => error.name);
    const { verdict, witness, situations } = await prove(project);
    const mapper = new PlaceMapper(project);
    const ask = (tick) => mapper.map({ ...situations[0], tick, columns: 10, rows: 8 });
    const [places, tooLate] = await Promise.all([ask(5), ask(100000)]);
    mapper.close();
    const closed = await ask(5).catch((error) => error.name);
    const isMapped = places.situation.move === situations[0].move && places.snapshot.length > 0;
    return {
      cancelled,
      refused,
      verdict,
      hasWitness: witness.length > 0,
      cells: places.cells.length,
      isMapped,
      tooLate,
      closed,
    };
  }, ONI);
  assertHas(seen, { cancelled: "AbortError", refused: "CommandError", closed: "AbortError" });
  assertHas(seen, { verdict: "fair", hasWitness: true, cells: 80, isMapped: true, tooLate: null });
});

test("the manual's code has the right types, and prints what it says", () => {
  const blocks = [...source("docs/javascript.md").matchAll(/^```ts\n(.*?)^```/gms)].map((match) => match[1]);
  const code = blocks.join("\n");
  writeFileSync(join(folder, "manual.ts"), code);
  cpSync(join(folder, "node_modules/bossfight/dist/arenas/oni.yaml"), join(folder, "oni.yaml"));
  const modules = join(ROOT, "bindings/js/node_modules");
  const options = ["--strict", "--module", "nodenext", "--typeRoots", join(modules, "@types"), "--types", "node"];
  assert.equal(call(join(modules, ".bin/tsc"), ...options, "manual.ts"), "");
  const said = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map((match) => match[1]);
  assert.deepEqual(call(process.execPath, "manual.js").split("\n"), said);
  assert.match(readFileSync(join(folder, "node_modules/bossfight/dist/licenses/libyaml.txt"), "utf8"), /Copyright/);
});

// Runs the bossfight command over files in memory. Each run has a new instance, as it would have a new process.
import { bytesOf, type Content } from "../memory.js";
import { readUrl } from "../read-url.js";
import createProgram, { type Program } from "./program.js";
import type { CommandResult, Watching } from "./types.js";

const FOLDER = "/project";

let compiled: WebAssembly.Module | undefined;

function putFiles({ FS }: Program, files: Readonly<Record<string, Content>>): void {
  FS.mkdirTree(FOLDER);
  FS.chdir(FOLDER);
  for (const [path, content] of Object.entries(files)) {
    try {
      FS.mkdirTree(`${path.startsWith("/") ? "" : FOLDER}/${path.slice(0, path.lastIndexOf("/") + 1)}`);
      FS.writeFile(path, bytesOf(content));
    } catch (cause) {
      throw new Error(`'${path}' cannot be the path of a file`, { cause });
    }
  }
}

/** `words` are what follows `bossfight` on a command line. There are no bundled arenas. */
export async function runCommand(
  words: readonly string[],
  files: Readonly<Record<string, Content>> = {},
  { onProgress }: Watching = {},
): Promise<CommandResult> {
  const module = (compiled ??= await WebAssembly.compile(await readUrl(new URL("./program.wasm", import.meta.url))));
  const [stdout, stderr]: [number[], number[]] = [[], []];
  const program = await new Promise<Program>((resolve, reject) => {
    createProgram({
      thisProgram: "bossfight",
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done, reject),
      stdin: () => null,
      stdout: (byte) => stdout.push(byte),
      stderr: (byte) => stderr.push(byte),
      onProgress: (progress) => onProgress?.(progress),
    }).then(resolve, reject);
  });
  putFiles(program, files);
  const before = new Set(program.FS.readdir("."));
  const status = program.callMain([...words]);
  const made = program.FS.readdir(".").filter((name) => !before.has(name));
  const text = (bytes: number[]): string => new TextDecoder().decode(Uint8Array.from(bytes));
  const written = Object.fromEntries(made.map((name) => [name, program.FS.readFile(name)]));
  return { status, stdout: text(stdout), stderr: text(stderr), written };
}

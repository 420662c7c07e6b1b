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

function listFiles({ FS }: Pick<Program, "FS">, folder = ""): string[] {
  return FS.readdir(`./${folder}`)
    .filter((name) => name !== "." && name !== "..")
    .flatMap((name) =>
      FS.isDir(FS.stat(folder + name).mode) ? listFiles({ FS }, `${folder}${name}/`) : folder + name,
    );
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
  const { FS } = program;
  // Whatever has a later time afterwards was written, be it new or in place of a given file.
  for (const path of listFiles(program)) FS.utime(path, 0, 0);
  const status = program.callMain([...words]);
  const made = listFiles(program).filter((path) => FS.stat(path).mtime.getTime() > 0);
  const text = (bytes: number[]): string => new TextDecoder().decode(Uint8Array.from(bytes));
  const written = Object.fromEntries(made.map((path) => [path, FS.readFile(path)]));
  return { status, stdout: text(stdout), stderr: text(stderr), written };
}

// Emscripten writes program.js, from the sources of the bossfight command.
import type { Progress } from "./types.js";

export interface Program {
  callMain(words: string[]): number;
  FS: {
    mkdirTree(path: string): void;
    chdir(path: string): void;
    readdir(path: string): string[];
    stat(path: string): { mode: number; mtime: Date };
    isDir(mode: number): boolean;
    utime(path: string, accessed: number, modified: number): void;
    writeFile(path: string, bytes: Uint8Array): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
  };
}

export default function createProgram(settings: {
  thisProgram: string;
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  stdin(): null;
  stdout(byte: number): void;
  stderr(byte: number): void;
  onProgress(progress: Progress): void;
}): Promise<Program>;

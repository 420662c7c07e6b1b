// A boss's files, and the rules that they keep wherever they come from: the editor, the disk, the store or a link.

/** Paths have forward slashes, as includes name them. */
export interface Project {
  main: string;
  files: Record<string, string>;
}

/** `file` is a project's, or a kit such as "std/duel". Lines and columns count from 1, and columns are characters. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

export interface Problem extends Place {
  severity: "error" | "warning";
  message: string;
}

// These are the library's own limits for a file and its includes.
export const MOST_TEXT = 2 * 1024 * 1024;
export const MOST_FILES = 256;

/** The folder that includes cannot leave. It holds all the files, wherever the main one is. */
export const ROOT = ".";

const LONGEST_NAME = 200;
const LONGEST_TITLE = 80;

/** The name decides what a download is, so a stranger's file can never be saved as a page or a program. */
export function isFileName(name: string): boolean {
  const isPlain = (part: string) => /^[^\p{C}\\:*?"<>|]+$/u.test(part) && part !== "." && part !== "..";
  return (
    name.length <= LONGEST_NAME &&
    /\.(ya?ml|json)$/i.test(name) &&
    !name.startsWith("std/") &&
    name.split("/").every(isPlain)
  );
}

export function textOf(files: Record<string, string>, name: string): string | undefined {
  return Object.hasOwn(files, name) ? files[name] : undefined;
}

export function withPlainLineEnds(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

/** Returns a clean copy of what came from outside, or throws the reason why it is no project. */
export function checkedProject(value: unknown): Project {
  const { main, files } = (value ?? {}) as Partial<Record<keyof Project, unknown>>;
  if (typeof main !== "string" || typeof files !== "object" || !files || !Object.hasOwn(files, main))
    throw new Error("it has no main file");
  const entries: [string, unknown][] = Object.entries(files);
  if (entries.length > MOST_FILES) throw new Error(`it has more than ${MOST_FILES} files`);
  const project: Project = { main, files: {} };
  let size = 0;
  for (const [name, text] of entries) {
    if (!isFileName(name) || typeof text !== "string") throw new Error(`"${name.slice(0, 80)}" is not a YAML file`);
    if ((size += text.length) > MOST_TEXT) throw new Error("its files are over 2 MB together");
    project.files[name] = withPlainLineEnds(text);
  }
  return project;
}

/** Reads the title without parsing, since it is wanted on each key press and of files that do not load. */
export function titleOf(project: Project): string {
  const written = /^title: *(?:"([^"\n]*)"|'([^'\n]*)'|(.*))/m.exec(project.files[project.main] ?? "");
  const title = written?.[1] ?? written?.[2] ?? written?.[3]?.replace(/(^| )#.*/, "") ?? "";
  return title.slice(0, LONGEST_TITLE).replace(/\p{C}/gu, "").trim() || project.main;
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function stem(path: string): string {
  return baseName(path).replace(/\.[^.]*$/, "");
}

/** The file that `from` means by an entry of its `include`. */
export function includedPath(from: string, name: string): string {
  if (name.startsWith("std/")) return name;
  const parts = from.split("/").slice(0, -1);
  for (const part of name.split(/[/\\]/)) {
    if (part === ".." && parts.length > 0) parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

/** The entry of `include` by which `from` means this file or kit. */
export function includeName(from: string, path: string): string {
  if (path.startsWith("std/")) return path;
  const [up, down] = [from.split("/").slice(0, -1), path.split("/")];
  while (up.length > 0 && down.length > 1 && up[0] === down[0]) [up, down].forEach((parts) => parts.shift());
  return ("../".repeat(up.length) + down.join("/")).replace(/^std\//, "./std/");
}

/** By default, a game lets a file include only what is in or under the main file's folder. */
export function besideMain({ main }: Project, name: string): string {
  return main.slice(0, main.lastIndexOf("/") + 1) + name;
}

export function unusedName(project: Project, name: string): string {
  let unused = name;
  for (let n = 2; Object.hasOwn(project.files, unused); n++) unused = name.replace(/(\.[^.]*)$/, `-${n}$1`);
  return unused;
}

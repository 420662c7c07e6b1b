// How a project's files find each other through `include`.
import { unzipSync } from "fflate";
import { isScalar } from "yaml";
import {
  baseName,
  checkedProject,
  includedPath,
  includeName,
  MOST_FILES,
  MOST_TEXT,
  type Project,
} from "../work/project.ts";
import { includesOf, itemsOf, nodeAt, parse } from "./sources.ts";

/** The YAML in an archive. What it would unpack to is added up first. */
export function unzip(bytes: Uint8Array): [string, Uint8Array][] {
  let size = 0;
  let count = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(ya?ml|json)$/i.test(name) || /(^|[/\\])(\.|__MACOSX|bossfight\.schema)/.test(name)) return false;
      // UTF-16 takes two bytes for a character.
      if ((size += originalSize) > 2 * MOST_TEXT) throw new Error("its files are over 2 MB together");
      if (++count > MOST_FILES) throw new Error(`it has more than ${MOST_FILES} files`);
      return true;
    },
  });
  // Some programs on Windows write its own slashes.
  return Object.entries(files).map(([name, content]) => [name.replaceAll("\\", "/"), content]);
}

/** The files that the project includes and does not have. */
export function missingFiles({ files }: Project): string[] {
  const included = Object.entries(files).flatMap(([name, text]) => includesOf(name, text));
  return included.filter((name) => !name.startsWith("std/") && !Object.hasOwn(files, name));
}

/** The main file is the first fight that no other includes. A browser gives no folders, so `include` says where a file goes. */
export function gather(opened: [string, string][]): Project {
  const names = opened.map(([name]) => name);
  const twice = names.find((name, i) => names.indexOf(name) !== i);
  if (twice) throw new Error(`two files are called ${twice}`);
  const { files } = checkedProject({ main: names[0], files: Object.fromEntries(opened) });
  const fights = opened.filter(([name]) => !/\.test\.[^.]*$/.test(name));
  const included = new Set(fights.flatMap(([name, text]) => includesOf(name, text).map(baseName)));
  const tops = fights.filter(([name]) => !included.has(baseName(name)));
  // An archive may hold other YAML and JSON, such as a level's map.
  const [main = ""] = tops.find(([, text]) => nodeAt(parse(text), ["bossfight"])) ?? tops[0] ?? opened[0] ?? [];
  const placed = new Set([main]);
  for (const name of placed) {
    for (const path of includesOf(name, files[name] ?? "")) {
      const loose = baseName(path);
      if (
        !Object.hasOwn(files, path) &&
        Object.hasOwn(files, loose) &&
        !placed.has(loose) &&
        !/^(std|\.\.)\//.test(path)
      ) {
        files[path] = files[loose] ?? "";
        delete files[loose];
      }
      if (Object.hasOwn(files, path)) placed.add(path);
    }
  }
  return checkedProject({ main, files });
}

/** Every entry of `include` goes on meaning the file that it meant. */
export function withFileRenamed({ main, files }: Project, from: string, to: string): Project {
  const renamed = (name: string) => (name === from ? to : name);
  const entries = Object.entries(files).map(([name, text]): [string, string] => {
    for (const item of itemsOf(nodeAt(parse(text), ["include"])).toReversed()) {
      if (!isScalar(item) || !item.range) continue;
      const meant = renamed(includedPath(name, String(item.value)));
      if (meant === includedPath(renamed(name), String(item.value))) continue;
      const written = includeName(renamed(name), meant);
      const isBare = item.type === "PLAIN" && /^[\w./-]+$/.test(written);
      text = text.slice(0, item.range[0]) + (isBare ? written : JSON.stringify(written)) + text.slice(item.range[1]);
    }
    return [renamed(name), text];
  });
  return checkedProject({ main: renamed(main), files: Object.fromEntries(entries) });
}

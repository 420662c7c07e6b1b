// A project's files and the kits as parsed trees, in the order in which the library lays them over each other.
import { isAlias, isMap, isNode, isScalar, isSeq, parseDocument, type Document, type Node, type Pair } from "yaml";
import { includedPath, textOf, type Project } from "../work/project.ts";
import type { Path } from "./setting.ts";

export type Kits = Record<string, string>;

export interface Source {
  name: string;
  text: string;
  document: Document;
  isKit: boolean;
}

const MOST_MERGES = 1000;
const REMEMBERED = 32;
const parsed = new Map<string, Document>();

/** Every scalar stays text, as it does for the library. */
export function parse(text: string): Document {
  let document = parsed.get(text);
  if (!document) {
    if (parsed.size >= REMEMBERED) parsed.clear();
    parsed.set(text, (document = parseDocument(text, { schema: "failsafe", uniqueKeys: false, prettyErrors: false })));
  }
  return document;
}

export function scalarText(node: unknown): string | undefined {
  return isScalar(node) && typeof node.value === "string" ? node.value : undefined;
}

/** Wherever a list is wanted, one item will do. */
export function itemsOf(node: unknown): unknown[] {
  if (isSeq(node)) return node.items;
  return node ? [node] : [];
}

export function wordsOf(node: unknown): string[] {
  return itemsOf(node).flatMap((item) => scalarText(item) ?? []);
}

export function ownPair(map: unknown, key: string | number): Pair | undefined {
  return isMap(map) ? map.items.find((pair) => scalarText(pair.key) === String(key)) : undefined;
}

function resolved(document: Document, node: unknown): Node | undefined {
  if (isAlias(node)) return node.resolve(document);
  return isNode(node) ? node : undefined;
}

/** A list's item goes by its position or its `name`, as for `--set`. */
export function positionIn(items: unknown[], part: string | number): number {
  if (/^\d+$/.test(String(part))) return Number(part) < items.length ? Number(part) : -1;
  return items.findIndex((item) => scalarText(ownPair(item, "name")?.value) === part);
}

/** Looks through aliases and merge keys. */
export function childOf(document: Document, parent: unknown, part: string | number): Node | undefined {
  const node = resolved(document, parent);
  if (isSeq(node)) return resolved(document, node.items[positionIn(node.items, part)]);
  const maps: unknown[] = [node];
  for (let i = 0; i < MOST_MERGES && maps.length > 0; i++) {
    const map = resolved(document, maps.shift());
    const pair = ownPair(map, part);
    if (pair) return resolved(document, pair.value);
    maps.unshift(...itemsOf(ownPair(map, "<<")?.value));
  }
  return undefined;
}

export function nodeAt(document: Document, path: Path): Node | undefined {
  const top = resolved(document, document.contents);
  return path.reduce<Node | undefined>((node, part) => childOf(document, node, part), top);
}

export function includesOf(name: string, text: string): string[] {
  return wordsOf(nodeAt(parse(text), ["include"])).map((included) => includedPath(name, included));
}

/** The main file and all that it includes. The one whose values win comes first. */
export function sourcesOf({ main, files }: Project, kits: Kits): Source[] {
  const sources: Source[] = [];
  const met = new Set<string>();
  const visit = (name: string) => {
    const text = textOf(files, name) ?? textOf(kits, name);
    if (text === undefined || met.has(name)) return;
    met.add(name);
    includesOf(name, text).forEach(visit);
    sources.unshift({ name, text, document: parse(text), isKit: !Object.hasOwn(files, name) });
  };
  visit(main);
  return sources;
}

/** Where the value that the fight has at this path is written, looking through includes and `extends`. */
export function effective(sources: Source[], path: Path, met = new Set<string>()): [Source, Node] | undefined {
  for (const source of sources) {
    const node = nodeAt(source.document, path);
    if (node) return [source, node];
  }
  const [section, id, ...rest] = path;
  if (section === undefined || id === undefined || rest.length === 0 || rest[0] === "extends") return undefined;
  met.add(String(id));
  for (const parent of wordsOf(effective(sources, [section, id, "extends"])?.[1]).reverse()) {
    const found = met.has(parent) ? undefined : effective(sources, [section, parent, ...rest], met);
    if (found) return found;
  }
  return undefined;
}

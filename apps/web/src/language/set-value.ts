// Writes a value into the text with the meaning that `--set` gives it, and touches nothing else.
//
// A value that is written at its path is replaced there. One that comes by `extends`, a kit, an alias or a default is
// written into the definition that the path names, so that the others who share it stay as they are.
import { isAlias, isMap, isNode, isScalar, isSeq, stringify, type Node, type Pair, type YAMLMap } from "yaml";
import type { Project } from "../work/project.ts";
import {
  childOf,
  effective,
  nodeAt,
  ownPair,
  parse,
  positionIn,
  scalarText,
  sourcesOf,
  wordsOf,
  type Kits,
  type Source,
} from "./sources.ts";
import type { Path, Setting } from "./setting.ts";
import { inUnitsOf } from "./units.ts";

const DEEPEST = 64;

function rangeOf(node: unknown): [number, number] {
  const [from = 0, to = 0] = (isNode(node) ? node.range : null) ?? [];
  return [from, to];
}

function columnOf(text: string, offset: number): number {
  return offset - (text.lastIndexOf("\n", offset - 1) + 1);
}

function endOfLine(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : end;
}

/** A comment that stands in a column stays in it. */
function splice(text: string, [from, to]: [number, number], insert: string): string {
  const end = endOfLine(text, to);
  const change = insert.length - (to - from);
  const rest = text.slice(to, end).replace(/ {2,}(?=# )/, (gap) => " ".repeat(Math.max(2, gap.length - change)));
  return text.slice(0, from) + insert + rest + text.slice(end);
}

function word(text: string): string {
  return /^[\w.%+-][\w .%+*/()<>=-]*$/.test(text) ? text : JSON.stringify(text);
}

/** A node on one line, with its aliases written out, since it may be copied to another file. */
function flowText({ document }: Source, node: Node): string {
  const options = { schema: "failsafe", aliasDuplicateObjects: false, lineWidth: 0 } as const;
  return stringify(node.toJS(document), { ...options, collectionStyle: "flow", flowCollectionPadding: false }).trim();
}

class Writer {
  private readonly sources: Source[];
  private readonly path: Path;
  private readonly value: string;
  readonly home: Source;

  constructor(sources: Source[], { path, value }: Setting) {
    const own = sources.filter((source) => !source.isKit);
    const has = (part: Path) => own.find((source) => nodeAt(source.document, part));
    const writtenIn = effective(sources, path);
    const tickRate = Number(scalarText(effective(sources, ["tick_rate"])?.[1]) ?? 60);
    const isInKit = sources.some((source) => source.isKit && nodeAt(source.document, path.slice(0, 2)));
    const home = has(path) ?? (isInKit ? undefined : has(path.slice(0, 2))) ?? own[0];
    if (!home || home.document.errors.length > 0) throw new Error("the file has an error that must be mended first");
    this.sources = sources;
    this.path = path;
    this.value = inUnitsOf(scalarText(writtenIn?.[1]) ?? "", value, tickRate);
    this.home = home;
  }

  /** The home file's new text. */
  write(): string {
    const { document, text } = this.home;
    let node: unknown = document.contents;
    let inFlow = false;
    for (const [depth, part] of this.path.entries()) {
      inFlow ||= (isMap(node) || isSeq(node)) && node.flow === true;
      if (isSeq(node)) {
        node = node.items[positionIn(node.items, part)];
        if (!node) throw new Error(`'${part}' is not in its list`);
      } else if (isMap(node)) {
        const pair = ownPair(node, part);
        if (!pair) return this.addKey(node, depth);
        if (rangeOf(pair.value)[0] === rangeOf(pair.value)[1]) return this.fill(pair, depth + 1);
        node = pair.value;
      } else {
        return splice(text, rangeOf(node), this.textFor(depth, node));
      }
    }
    return this.replace(node, inFlow);
  }

  private replace(node: unknown, inFlow: boolean): string {
    let { text } = this.home;
    const value = parse(this.value).contents;
    if (isSeq(node) && isSeq(value) && node.items.length === value.items.length) {
      for (let i = node.items.length - 1; i >= 0; i--) {
        const [old, item] = [node.items[i], value.items[i]];
        const same =
          scalarText(item) !== undefined && scalarText(item) === scalarText(childOf(this.home.document, node, i));
        if (!same) text = splice(text, rangeOf(old), this.value.slice(...rangeOf(item)));
      }
      return text;
    }
    const [from, to] = rangeOf(node);
    if (!isScalar(node)) {
      // A block list may stand as far left as its key, where nothing else can.
      const indent = isAlias(node) || inFlow || (isMap(node) || isSeq(node) ? node.flow : true) ? "" : "  ";
      return splice(text, [from, from + text.slice(from, to).trimEnd().length], indent + this.value);
    }
    const quote = isScalar(value) && value.type === "PLAIN" && node.type?.startsWith("QUOTE") ? text.charAt(from) : "";
    return splice(text, [from, to], quote + this.value + quote);
  }

  /** Gives a value to a key that has none. */
  private fill(pair: Pair, depth: number): string {
    const { text } = this.home;
    const end = rangeOf(pair.key)[1];
    const colon = /^ *:/.exec(text.slice(end, endOfLine(text, end)))?.[0].length ?? 0;
    return splice(text, [end, end + colon], `: ${this.textFor(depth)}`);
  }

  private addKey(map: YAMLMap, depth: number): string {
    const { text, document } = this.home;
    const key = String(this.path[depth]);
    const entry = `${word(key)}: ${this.textFor(depth + 1, childOf(document, map, key))}`;
    const last = map.items.at(-1);
    const [start] = rangeOf(map);
    if (!last) return splice(text, [start + 1, start + 1], entry);
    const end = lastOffset(map);
    if (map.flow) return splice(text, [end, end], `, ${entry}`);
    const at = endOfLine(text, end - 1);
    return `${text.slice(0, at)}\n${" ".repeat(columnOf(text, rangeOf(last.key)[0]))}${entry}${text.slice(at)}`;
  }

  /** What to write for the first `depth` parts of the path. `shared` is what an alias or a merge key puts there now. */
  private textFor(depth: number, shared?: unknown): string {
    if (depth === this.path.length) return this.value;
    const part = this.path[depth] ?? "";
    const { document } = this.home;
    const under = isAlias(shared) ? shared.resolve(document) : shared;
    if (isAlias(shared) && isMap(under))
      return `{<<: *${shared.source}, ${word(String(part))}: ${this.textFor(depth + 1, childOf(document, under, part))}}`;
    if (isMap(under) || isSeq(under)) return this.copyOf([this.home, under], depth);
    const inherited = effective(this.sources, this.path.slice(0, depth));
    if (inherited && isSeq(inherited[1]) && this.path[depth - 1] !== "reactions") return this.copyOf(inherited, depth);
    if (typeof part === "number") throw new Error("the list that holds this value cannot be copied");
    // `telegraph: marker` is short for a mapping, which must keep its signal when it is given another key.
    const signal = this.path[depth - 1] === "telegraph" && part !== "signal" && scalarText(inherited?.[1]);
    return `{${signal ? `signal: ${word(signal)}, ` : ""}${word(part)}: ${this.textFor(depth + 1)}}`;
  }

  /** A list is replaced whole, so all of it is copied down, with the one change. */
  private copyOf([source, node]: [Source, Node], depth: number): string {
    const text = flowText(source, node);
    const copy = { name: "", text, document: parse(text), isKit: false };
    return new Writer([copy], { path: this.path.slice(depth), value: this.value }).write();
  }
}

/** Where a block's last value ends, short of the comments and empty lines that follow it. */
function lastOffset(node: unknown): number {
  if (isSeq(node) && !node.flow) return lastOffset(node.items.at(-1));
  const last = isMap(node) ? node.items.at(-1) : undefined;
  if (!last) return rangeOf(node)[1];
  const { value, key } = last;
  return (isMap(value) && value.flow ? rangeOf(value)[1] : lastOffset(value)) || rangeOf(key)[1];
}

export function withSettings(project: Project, kits: Kits, settings: Setting[]): Project {
  return settings.reduce((before, setting) => {
    if (setting.path.length > DEEPEST) throw new Error("the value is nested too deeply");
    const writer = new Writer(sourcesOf(before, kits), setting);
    const text = writer.write();
    if (parse(text).errors.length > 0) throw new Error("the file is laid out in a way that this cannot change");
    return { ...before, files: { ...before.files, [writer.home.name]: text } };
  }, project);
}

/** Adds to the end of a list, which may so far be one item or none. */
export function withItem(project: Project, kits: Kits, path: Path, item: string): Project {
  const [main] = sourcesOf(project, kits);
  const list = main && nodeAt(main.document, path);
  const items = isSeq(list) ? list.items : [list];
  const texts = items.flatMap((old) => (main && isNode(old) ? flowText(main, old) : []));
  if (wordsOf(list).includes(item)) return project;
  if (main && isSeq(list) && list.items.length > 0) {
    const [from, to] = rangeOf(list.items.at(-1));
    const at = list.flow ? to : endOfLine(main.text, to - 1);
    const gap = list.flow ? ", " : `\n${main.text.slice(from - columnOf(main.text, from), from)}`;
    return { ...project, files: { ...project.files, [main.name]: splice(main.text, [at, at], gap + word(item)) } };
  }
  return withSettings(project, kits, [{ path, value: `[${[...texts, word(item)].join(", ")}]` }]);
}

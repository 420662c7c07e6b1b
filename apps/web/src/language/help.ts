// Completion, hover help and go to definition.
import { isAlias } from "yaml";
import { includedPath, includeName, textOf, type Project } from "../work/project.ts";
import { isExpression, namesIn, sectionsFor, type Name } from "./names.ts";
import { allowedAt, builtinsOf, keysFor, kindOf, type Allowed, type Schema } from "./schema.ts";
import { parse, scalarText, sourcesOf, type Kits, type Source } from "./sources.ts";
import { spotAt, wordAt, type Spot, type Step } from "./spot.ts";

export interface Library {
  schema: Schema;
  kits: Kits;
}

export interface Cursor {
  project: Project;
  file: string;
  offset: number;
}

export interface Suggestion {
  label: string;
  type: "key" | "verb" | "choice" | "name" | "function";
  detail?: string;
  info?: string;
  apply?: string;
  boost?: number;
}

export interface Explanation {
  from: number;
  to: number;
  title: string;
  kind: string;
  text: string;
}

// Typed at the cursor, so that there is always a node there for the parser to place.
const MARK = "zzz";

function keysOf(steps: Step[]): string[] {
  return steps.flatMap(({ part }) => (typeof part === "string" ? part : []));
}

function singular(section: string): string {
  return section === "statuses" ? "status" : section.replace(/s$/, "");
}

function textAt({ kits }: Library, { project, file }: Cursor): string {
  return textOf(project.files, file) ?? textOf(kits, file) ?? "";
}

/** A file that nothing includes yet still knows its own names. */
function visibleSources({ kits }: Library, { project, file }: Cursor): Source[] {
  const sources = sourcesOf(project, kits);
  return sources.some(({ name }) => name === file) ? sources : sourcesOf({ ...project, main: file }, kits);
}

function keySuggestions(schema: Schema, allowed: Allowed, present: string[], hasColon: boolean): Suggestion[] {
  return keysFor(schema, allowed, present).map(({ name, description, kind, isVerb }, order) => ({
    label: name,
    type: isVerb ? "verb" : "key",
    detail: kind.includes("|") ? "choice" : kind,
    info: description,
    apply: hasColon ? name : `${name}: `,
    // The schema lists the commonest keys first.
    boost: Math.max(-order, -90),
  }));
}

function valueSuggestions(library: Library, cursor: Cursor, steps: Step[]): Suggestion[] {
  const keys = keysOf(steps);
  if (keys.join() === "include") {
    const files = Object.keys(cursor.project.files).filter((name) => name !== cursor.file);
    const names = [...Object.keys(library.kits), ...files.map((name) => includeName(cursor.file, name))];
    return names.map((label) => ({ label, type: "name" }));
  }
  const allowed = allowedAt(library.schema, steps);
  const sections = sectionsFor(keys, allowed);
  const names = visibleSources(library, cursor)
    .flatMap(namesIn)
    .filter(({ section }) => sections.includes(section));
  const builtins = isExpression(allowed) ? builtinsOf(library.schema) : [];
  const choices = allowed.rules.flatMap((rule) => rule.enum ?? []);
  if (allowed.kinds.has("duration")) choices.push("forever");
  const all = [
    ...choices.map((label): Suggestion => ({ label, type: "choice", boost: 9 })),
    ...names.map(({ name, section, about, file }): Suggestion => {
      return { label: name, type: "name", detail: singular(section), info: about, boost: file === cursor.file ? 5 : 1 };
    }),
    ...builtins.map(({ name, signature, description }): Suggestion => {
      return { label: name, type: "function", detail: signature.slice(name.length), info: description };
    }),
  ];
  return [...new Map(all.reverse().map((suggestion) => [suggestion.label, suggestion])).values()];
}

export function complete(library: Library, cursor: Cursor): { from: number; options: Suggestion[] } | null {
  const text = textAt(library, cursor);
  const { from, to } = wordAt(text, cursor.offset);
  const before = text.slice(text.lastIndexOf("\n", from - 1) + 1, from);
  const after = /^.*/.exec(text.slice(to))?.[0] ?? "";
  const hasColon = /^ *:/.test(after);
  // Alone on its line, a word with no colon would run on into the key on the next line.
  const mayBeKey = /^[ -]*$/.test(before) && /^ *(#.*)?$/.test(after);
  const spot = spotAt(parse(text.slice(0, from) + MARK + (mayBeKey ? ":" : "") + text.slice(to)), from + 1);
  const last = spot?.steps.at(-1);
  if (!spot || !last || isAlias(spot.node)) return null;
  if (!spot.isKey) {
    const start = keysOf(spot.steps).join() === "include" ? (/[\w./-]*$/.exec(before)?.[0].length ?? 0) : 0;
    return { from: from - start, options: valueSuggestions(library, cursor, spot.steps) };
  }
  const outer = spot.steps.slice(0, -1);
  const keys = keySuggestions(library.schema, allowedAt(library.schema, outer), last.beside, hasColon);
  const mayBeItem = mayBeKey && before.includes("-") && last.beside.length === 0;
  return { from, options: mayBeItem ? [...keys, ...valueSuggestions(library, cursor, outer)] : keys };
}

/** The definitions of the word at the cursor, the likeliest first. */
function meanings(library: Library, cursor: Cursor, spot: Spot): Name[] {
  const { word, from } = wordAt(textAt(library, cursor), cursor.offset);
  const sections = sectionsFor(keysOf(spot.steps), allowedAt(library.schema, spot.steps));
  const rank = ({ section, file, scope }: Name) => {
    const isNear = scope && file === cursor.file && scope[0] <= from && from <= scope[1];
    return (sections.includes(section) ? 4 : 0) + (isNear ? 2 : 0) + (scope ? 0 : 1);
  };
  return visibleSources(library, cursor)
    .flatMap(namesIn)
    .filter(({ name }) => name === word || name === scalarText(spot.node))
    .filter(({ file, offset }) => file !== cursor.file || offset !== spot.node.range?.[0])
    .sort((a, b) => rank(b) - rank(a));
}

export function explain(library: Library, cursor: Cursor): Explanation | null {
  const text = textAt(library, cursor);
  const spot = spotAt(parse(text), cursor.offset);
  const { from, to, word } = wordAt(text, cursor.offset);
  if (!spot || !word) return null;
  const allowed = allowedAt(library.schema, spot.steps);
  if (spot.isKey)
    return allowed.description ? { from, to, title: word, kind: kindOf(allowed), text: allowed.description } : null;
  const [name] = allowed.rules.some((rule) => rule.enum?.includes(word)) ? [] : meanings(library, cursor, spot);
  if (name) return { from, to, title: name.name, kind: `${singular(name.section)} in ${name.file}`, text: name.about };
  const builtin = isExpression(allowed) ? builtinsOf(library.schema).find(({ name }) => name === word) : undefined;
  return builtin ? { from, to, title: builtin.signature, kind: "built in", text: builtin.description } : null;
}

export function definition(library: Library, cursor: Cursor): { file: string; offset: number } | null {
  const document = parse(textAt(library, cursor));
  const spot = spotAt(document, cursor.offset);
  if (!spot) return null;
  if (isAlias(spot.node))
    return { file: cursor.file, offset: spot.node.resolve(document)?.range?.[0] ?? cursor.offset };
  if (keysOf(spot.steps).join() === "include" && !spot.isKey) {
    const file = includedPath(cursor.file, scalarText(spot.node) ?? "");
    return Object.hasOwn(cursor.project.files, file) || Object.hasOwn(library.kits, file) ? { file, offset: 0 } : null;
  }
  const [name] = meanings(library, cursor, spot);
  return name ? { file: name.file, offset: name.offset } : null;
}

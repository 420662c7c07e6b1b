// The names that a project defines, and which of them a key asks for.
import { isMap, isPair, isScalar, visit } from "yaml";
import { ownPair, scalarText, type Source } from "./sources.ts";
import type { Allowed } from "./schema.ts";

export interface Name {
  name: string;
  /** The key that it is defined under, such as `attacks` or `params`. */
  section: string;
  file: string;
  offset: number;
  /** The stretch of its file to which a local name belongs. */
  scope?: [number, number];
  about: string;
}

const MOVES = ["attacks", "moves", "defences"];
const VALUES = ["params", "vars", "formulas", "meters", "args", "let"];
const DEFINITIONS = [...MOVES, "signals", "statuses", "projectiles", "actors"];
const EXPRESSIONS = ["number", "duration", "condition", "point", "value"];

// The schema calls all of these text.
const SECTIONS_BY_KEY = new Map(
  Object.entries({
    signal: ["signals"],
    telegraph: ["signals"],
    fire: ["projectiles"],
    spawn: ["actors"],
    stand_in: ["actors"],
    apply: ["statuses"],
    clear: ["statuses"],
    statuses: ["statuses"],
    action: ["actions"],
    cancels: [...MOVES, "actions"],
    forbids: [...MOVES, "actions"],
    attack: ["attacks", "projectiles"],
    on_purpose: MOVES,
  }),
);

export function isExpression({ kinds }: Allowed): boolean {
  return EXPRESSIONS.some((kind) => kinds.has(kind));
}

/** `keys` lead from the top of the file to the value. */
export function sectionsFor(keys: string[], allowed: Allowed): string[] {
  const key = keys.at(-1) ?? "";
  if (key === "extends") return keys.slice(0, 1);
  return [
    ...(SECTIONS_BY_KEY.get(key) ?? []),
    ...(allowed.kinds.has("steps") ? MOVES : []),
    ...(isExpression(allowed) ? [...VALUES, "actors"] : []),
  ];
}

export function namesIn({ name: file, document }: Source): Name[] {
  const names: Name[] = [];
  visit(document, {
    Pair(_, { key, value }, ancestors) {
      const section = scalarText(key) ?? "";
      const owners = ancestors.filter((ancestor) => isPair(ancestor));
      if (section === "meta" || section === "tests") return visit.SKIP;
      const defines =
        [...VALUES, "actions"].includes(section) || (owners.length === 0 && DEFINITIONS.includes(section));
      const home = owners[1]?.value;
      const scope = isMap(home) && home.range ? ([home.range[0], home.range[1]] satisfies Name["scope"]) : undefined;
      for (const pair of defines && isMap(value) ? value.items : []) {
        if (!isScalar(pair.key)) continue;
        const said = ["name", "description"].flatMap((about) => scalarText(ownPair(pair.value, about)?.value) ?? []);
        const about = (scalarText(pair.value) ?? said.join(". ")).slice(0, 300);
        names.push({ name: String(pair.key.value), section, file, offset: pair.key.range?.[0] ?? 0, scope, about });
      }
      return undefined;
    },
  });
  return names;
}

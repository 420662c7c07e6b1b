// Walks the JSON Schema that `bossfight schema` prints.
import type { Step } from "./spot.ts";

interface Rule {
  $ref?: string;
  anyOf?: Rule[];
  allOf?: Rule[];
  type?: string | string[];
  enum?: string[];
  description?: string;
  properties?: Record<string, Rule>;
  additionalProperties?: Rule | false;
  items?: Rule;
  required?: string[];
}

export interface Schema extends Rule {
  definitions: Record<string, Rule>;
  "x-expressions": Record<string, string>;
}

/** All that may stand at one place: the rules, and the names of the definitions that led to them. */
export interface Allowed {
  rules: (Rule & { verb?: string })[];
  kinds: Set<string>;
  description?: string;
}

export interface Key {
  name: string;
  description: string;
  kind: string;
  isVerb: boolean;
}

function expand(schema: Schema, rules: Rule[]): Allowed {
  const allowed: Allowed = { rules: [], kinds: new Set(), description: rules.find((r) => r.description)?.description };
  const visit = (rule: Rule, kind: string) => {
    const name = rule.$ref?.split("/").at(-1);
    if (name !== undefined) {
      if (allowed.kinds.has(name)) return;
      allowed.kinds.add(name);
      return visit(schema.definitions[name] ?? {}, name);
    }
    allowed.rules.push(kind.startsWith("step_") ? { ...rule, verb: kind.slice("step_".length) } : rule);
    for (const part of rule.anyOf ?? rule.allOf ?? []) visit(part, kind);
  };
  for (const rule of rules) visit(rule, "");
  return allowed;
}

/** Of the steps, the one whose verb a mapping has. Some verbs, such as `do`, are also keys of other steps. */
function mappingsFor({ rules }: Allowed, keys: string[]): Allowed["rules"] {
  const mappings = rules.filter((rule) => rule.properties ?? rule.additionalProperties);
  const named = mappings.filter(({ verb }) => verb === undefined || keys.includes(verb));
  const fitting = named.filter(({ properties }) => !properties || keys.every((key) => Object.hasOwn(properties, key)));
  if (fitting.length > 0 && named.some(({ verb }) => verb)) return fitting;
  return named.some(({ verb }) => verb) ? named : mappings;
}

export function allowedAt(schema: Schema, steps: Step[]): Allowed {
  return steps.reduce(
    (allowed, { part, beside }) => {
      if (typeof part === "number") {
        const items = allowed.rules.flatMap((rule) => rule.items ?? []);
        return { ...expand(schema, items), description: allowed.description };
      }
      const children = mappingsFor(allowed, [part, ...beside]).flatMap(({ properties, additionalProperties }) =>
        properties && Object.hasOwn(properties, part) ? (properties[part] ?? []) : additionalProperties || [],
      );
      return part === "<<" ? allowed : expand(schema, children);
    },
    expand(schema, [schema]),
  );
}

/** The kind of value, for people: "duration", "hitbox", "steps". */
export function kindOf({ kinds, rules }: Allowed): string {
  const choices = rules.find((rule) => rule.enum)?.enum;
  const [kind = ""] = kinds;
  return !kind && choices ? choices.join(" | ") : kind === "anything" ? "" : kind;
}

/** The keys that a mapping could still be given. A step that has no verb yet is offered the verbs. */
export function keysFor(schema: Schema, allowed: Allowed, present: string[]): Key[] {
  const keys = new Map<string, Key>();
  for (const { properties = {}, verb } of mappingsFor(allowed, present)) {
    for (const [name, rule] of Object.entries(properties)) {
      const lacksVerb = verb !== undefined && !present.includes(verb);
      if (present.includes(name) || keys.has(name) || (lacksVerb && name !== verb)) continue;
      const kind = kindOf(expand(schema, [rule]));
      keys.set(name, { name, description: rule.description ?? "", kind, isVerb: name === verb });
    }
  }
  return [...keys.values()];
}

export interface Builtin {
  name: string;
  signature: string;
  description: string;
}

export function builtinsOf(schema: Schema): Builtin[] {
  return Object.entries(schema["x-expressions"]).map(([signature, description]) => {
    return { name: signature.replace(/\(.*/, ""), signature, description };
  });
}

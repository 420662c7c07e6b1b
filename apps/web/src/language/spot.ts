// What stands at an offset of a file, and the way to it from the top.
import { isAlias, isMap, isNode, isScalar, isSeq, type Document, type Node } from "yaml";
import { scalarText } from "./sources.ts";

export interface Step {
  /** A mapping's key, or a list's position. */
  part: string | number;
  /** The mapping's other keys. */
  beside: string[];
}

export interface Spot {
  steps: Step[];
  node: Node;
  isKey: boolean;
}

function holds(node: unknown, offset: number): node is Node {
  return isNode(node) && !!node.range && node.range[0] <= offset && offset <= node.range[1];
}

export function spotAt(document: Document, offset: number): Spot | undefined {
  const steps: Step[] = [];
  let node: unknown = document.contents;
  while (holds(node, offset)) {
    if (isScalar(node) || isAlias(node)) return { steps, node, isKey: false };
    if (isSeq(node)) {
      const position = node.items.findLastIndex((item) => holds(item, offset));
      steps.push({ part: position, beside: [] });
      node = node.items[position];
    } else if (isMap(node)) {
      const pair = node.items.findLast(({ key, value }) => holds(key, offset) || holds(value, offset));
      const beside = node.items.flatMap((other) => (other === pair ? [] : (scalarText(other.key) ?? [])));
      steps.push({ part: scalarText(pair?.key) ?? "", beside });
      if (holds(pair?.key, offset)) return { steps, node: pair.key, isKey: true };
      node = pair?.value;
    }
  }
  return undefined;
}

/** The name around an offset. Names need not be ASCII. */
export function wordAt(text: string, offset: number): { from: number; to: number; word: string } {
  const before = /[\p{L}\p{N}_]*$/u.exec(text.slice(Math.max(0, offset - 200), offset))?.[0] ?? "";
  const after = /^[\p{L}\p{N}_]*/u.exec(text.slice(offset, offset + 200))?.[0] ?? "";
  return { from: offset - before.length, to: offset + after.length, word: before + after };
}

// A long line wraps to the right of its own indentation, so that the file's shape stays clear.
import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const HANG = 4;
const DEEPEST = 24;

const lines = new MatchDecorator({
  regexp: /^( *)(- ["']|\S)/g,
  decorate(add, from, _, [, indent = "", start = ""]) {
    const hang = Math.min(indent.length + HANG, DEEPEST);
    // A row of tiles is a picture, which wrapping would spoil.
    const style =
      start.length > 1 ? "white-space: pre" : `padding-left: calc(6px + ${hang}ch); text-indent: -${hang}ch`;
    add(from, from, Decoration.line({ attributes: { style } }));
  },
});

export const wrapping = [
  EditorView.lineWrapping,
  EditorView.theme({ ".cm-content": { minWidth: "0" } }),
  ViewPlugin.define(
    (view) => ({
      indents: lines.createDeco(view),
      update({ view, docChanged, viewportChanged }: ViewUpdate) {
        if (docChanged || viewportChanged) this.indents = lines.createDeco(view);
      },
    }),
    { decorations: (plugin) => plugin.indents },
  ),
];

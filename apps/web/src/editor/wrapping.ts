// A long line wraps to the right of its own indentation, so that the file's shape stays clear.
import { StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const HANG = 4;
const DEEPEST = 24;
const LONGEST_WRAPPED = 5000;

function hasLongLine(doc: Text, from: number, to: number): boolean {
  for (const line of doc.iterLines(doc.lineAt(from).number, doc.lineAt(to).number + 1))
    if (line.length > LONGEST_WRAPPED) return true;
  return false;
}

// A browser can take minutes to wrap a huge line, so a file that has had one is not wrapped.
const wraps = StateField.define<boolean>({
  create: ({ doc }) => !hasLongLine(doc, 0, doc.length),
  update(wrapped, { changes, newDoc }) {
    changes.iterChangedRanges((_from, _to, from, to) => (wrapped &&= !hasLongLine(newDoc, from, to)));
    return wrapped;
  },
  provide: (field) =>
    EditorView.contentAttributes.from(field, (wrapped) => ({ class: wrapped ? "cm-lineWrapping" : "" })),
});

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
  wraps,
  EditorView.theme({ ".cm-lineWrapping": { minWidth: "0" } }),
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

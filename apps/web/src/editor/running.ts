// Lights up the lines that the fight is on, with an arrow as well as a colour.
import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, gutter, GutterMarker } from "@codemirror/view";

export const setRunning = StateEffect.define<number[]>();

const arrow = new (class extends GutterMarker {
  override toDOM() {
    return document.createTextNode("▶");
  }
})();

const light = Decoration.line({ class: "cm-running" });

/** The offsets at which the lines start. */
const starts = StateField.define<number[]>({
  create: () => [],
  update(old, { effects, state, changes }) {
    const lines = effects.findLast((effect) => effect.is(setRunning))?.value;
    if (!lines) return changes.empty ? old : old.map((start) => state.doc.lineAt(changes.mapPos(start)).from);
    return [...new Set(lines)].filter((n) => n >= 1 && n <= state.doc.lines).map((n) => state.doc.line(n).from);
  },
});

export const runningLines = [
  starts,
  EditorView.decorations.from(starts, (all) =>
    Decoration.set(
      all.map((start) => light.range(start)),
      true,
    ),
  ),
  gutter({
    class: "cm-running-gutter",
    markers: (view) =>
      RangeSet.of(
        view.state.field(starts).map((start) => arrow.range(start)),
        true,
      ),
  }),
];

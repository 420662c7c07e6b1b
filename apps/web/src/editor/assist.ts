// Joins CodeMirror's completion, hover and a jump to the worker that knows the file format.
import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  selectedCompletion,
  startCompletion,
  type Completion,
} from "@codemirror/autocomplete";
import { Prec, type Extension } from "@codemirror/state";
import { activateHover, closeHoverTooltips, EditorView, hoverTooltip, keymap } from "@codemirror/view";
import type { Explanation, Suggestion } from "../language/help.ts";

export interface Assistant {
  complete(offset: number): Promise<{ from: number; options: Suggestion[] } | null>;
  explain(offset: number): Promise<Explanation | null>;
  goToDefinition(offset: number): void;
}

function element(tag: string, ...content: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
}

function prose(tag: string, text: string): HTMLElement {
  return element(tag, ...text.split("`").map((part, i) => (i % 2 ? element("code", part) : part)));
}

function completionOf({ info, apply, ...rest }: Suggestion): Completion {
  const completion: Completion = { ...rest, info: info ? () => prose("div", info) : undefined };
  // A key whose value is one of a few goes straight on to offer them.
  const leadsOn = rest.detail === "choice" || (rest.type === "verb" && rest.detail === "text");
  if (!apply?.endsWith(" ") || !leadsOn) return { ...completion, apply };
  return {
    ...completion,
    apply(view, _, from, to) {
      view.dispatch({ changes: { from, to, insert: apply }, selection: { anchor: from + apply.length } });
      startCompletion(view);
    },
  };
}

export function assistance(assistant: Assistant): Extension {
  const completion = autocompletion({
    icons: false,
    override: [
      async (context) => {
        // A number is typed without a list in the way.
        if (!context.explicit && !context.matchBefore(/(?<![\p{L}\p{N}_.%])[\p{L}_][\p{L}\p{N}_./]*/u)) return null;
        const found = await assistant.complete(context.pos);
        return found && { from: found.from, options: found.options.map(completionOf), validFor: /^[\p{L}\p{N}_/]*$/u };
      },
    ],
  });

  const hover = hoverTooltip(
    async (_, offset) => {
      const help = await assistant.explain(offset);
      if (!help) return null;
      const dom = element("div", element("b", help.title), element("i", help.kind));
      if (help.text) dom.append(prose("p", help.text));
      dom.className = "cm-help";
      dom.role = "status";
      return { pos: help.from, end: help.to, above: true, create: () => ({ dom }) };
    },
    { hideOnChange: true },
  );

  const atCursor = (act: (view: EditorView, offset: number) => void) => (view: EditorView) => {
    act(view, view.state.selection.main.head);
    return true;
  };
  const keys = keymap.of([
    { key: "Tab", run: acceptCompletion },
    {
      // After a word that has been typed out in full, Enter means a new line.
      key: "Enter",
      run(view) {
        const { label, apply } = selectedCompletion(view.state) ?? {};
        const { head } = view.state.selection.main;
        if (label && !apply && view.state.sliceDoc(head - label.length, head) === label) closeCompletion(view);
        return false;
      },
    },
    { key: "F12", run: atCursor((_, offset) => assistant.goToDefinition(offset)) },
    { key: "F1", run: atCursor((view, at) => activateHover(view, at, 1, { until: (change) => !!change.selection })) },
    {
      key: "Escape",
      run(view) {
        view.dispatch({ effects: closeHoverTooltips });
        return false;
      },
    },
  ]);

  const click = EditorView.domEventHandlers({
    mousedown(event, view) {
      const offset = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
      if (offset !== null) assistant.goToDefinition(offset);
      return offset !== null;
    },
  });

  return [Prec.highest(keys), completion, hover, click];
}

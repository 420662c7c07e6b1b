// One CodeMirror view over a project's files. Each file keeps its own cursor, scrolling and undo history.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, indentOnInput, indentService } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorState, type StateEffect, type Text, type TransactionSpec } from "@codemirror/state";
import * as cm from "@codemirror/view";
import type { Place, Problem } from "../work/project.ts";
import { assistance, type Assistant } from "./assist.ts";
import { look } from "./look.ts";
import { runningLines, setRunning } from "./running.ts";
import { wrapping } from "./wrapping.ts";

export interface Listener {
  typed(file: string, text: string): void;
  /** The file on show or its history is different. */
  changed(state: EditorState): void;
  assistant(file: string): Assistant;
}

interface Sheet {
  state: EditorState;
  text: string;
  scroll?: StateEffect<unknown>;
}

const MOST_MARKS = 200;
const A_DAY = 86_400_000;

// A key that has no value yet is about to get a block, which the grammar cannot know.
const indentAfterKey = indentService.of((context, offset) => {
  const opening =
    context.simulatedBreak === offset && /^([ -]*)[^#]*: *(#.*)?$/.exec(context.lineAt(offset, -1).text.slice(0, 200));
  return opening ? opening[1]!.length + context.unit : undefined;
});

const basics = [
  lintGutter(),
  cm.lineNumbers(),
  runningLines,
  cm.highlightSpecialChars(),
  cm.drawSelection(),
  cm.highlightActiveLine(),
  cm.highlightActiveLineGutter(),
  history(),
  indentOnInput(),
  indentAfterKey,
  bracketMatching(),
  closeBrackets(),
  highlightSelectionMatches(),
  yaml(),
  look,
  wrapping,
  cm.keymap.of([closeBracketsKeymap, defaultKeymap, searchKeymap, historyKeymap, lintKeymap, indentWithTab].flat()),
  cm.EditorView.domEventHandlers({
    // A dropped file is opened, and not pasted into the middle of this one.
    drop: (event) => (event.dataTransfer?.files.length ?? 0) > 0,
    // Whoever is only tabbing through the page must not indent the text. Another key, or a click, ends that.
    focus: (_, view) => view.setTabFocusMode(A_DAY),
    mouseup: (_, view) => view.setTabFocusMode(false),
  }),
];

/** The word, number or quotation that starts at a place. */
function rangeAt(doc: Text, place: Place): { from: number; to: number } {
  const line = doc.line(Math.min(Math.max(place.line, 1), doc.lines));
  let column = 0;
  for (let n = 1; n < place.column && column < line.length; n++)
    column += line.text.codePointAt(column)! > 0xffff ? 2 : 1;
  const token = /^("[^"]*"|'[^']*'|[^\s,:[\]{}()]+|.?)/.exec(line.text.slice(column))?.[0] ?? "";
  return { from: line.from + column, to: line.from + column + token.length };
}

function difference(before: string, after: string): { from: number; to: number; insert: string } {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (tail < most - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

export class Editor {
  readonly view = new cm.EditorView();
  private readonly sheets = new Map<string, Sheet>();
  private readonly listener: Listener;
  private problems: Problem[] = [];
  private file = "";
  private isSyncing = false;

  constructor(listener: Listener) {
    this.listener = listener;
  }

  /** Forgets every file, for another project. */
  clear(): void {
    this.sheets.clear();
    this.problems = [];
    this.file = "";
  }

  /** A file gets its sheet when it is first wanted, since hundreds at once would hold up the page. */
  has(file: string): boolean {
    return this.sheets.has(file);
  }

  /** Makes a file's text this, as one step to undo. */
  sync(file: string, text: string, isReadOnly = false): void {
    const sheet = this.sheets.get(file);
    if (!sheet) {
      this.sheets.set(file, { text, state: this.stateFor(file, text, isReadOnly) });
      return this.mark(file);
    }
    if (sheet.text === text) return;
    this.isSyncing = true;
    this.dispatch(file, { changes: difference(sheet.text, text), annotations: isolateHistory.of("full") });
    this.isSyncing = false;
    sheet.text = text;
  }

  show(file: string): void {
    const [old, sheet] = [this.sheets.get(this.file), this.sheets.get(file)];
    if (!sheet || old === sheet) return;
    if (old) old.scroll = this.view.scrollSnapshot();
    this.file = file;
    this.view.setState(sheet.state);
    this.view.dispatch({ effects: sheet.scroll ?? cm.EditorView.scrollIntoView(0, { y: "start", yMargin: 20 }) });
    this.listener.changed(this.view.state);
  }

  /** Selects what stands at a place, or an offset, of the file on show. */
  select(at: Place | number): void {
    const { doc } = this.view.state;
    const offset = typeof at === "number" ? Math.min(at, doc.length) : rangeAt(doc, at).from;
    const line = doc.lineAt(offset);
    const column = [...line.text.slice(0, offset - line.from)].length + 1;
    this.highlight(rangeAt(doc, { file: this.file, line: line.number, column }), "center");
  }

  /** Selects, in whole words, the first line of what is new in the file on show since it had this text. */
  selectChange(before: string): void {
    const { state } = this.view;
    const { from, insert } = difference(before, state.doc.toString());
    const start = from + insert.search(/\S|$/);
    const to = Math.min(from + insert.length, state.doc.lineAt(start).to);
    this.highlight({ from: state.wordAt(start)?.from ?? start, to: state.wordAt(to)?.to ?? to }, "nearest");
  }

  markProblems(problems: Problem[]): void {
    this.problems = problems;
    for (const file of this.sheets.keys()) this.mark(file);
  }

  markRunning(places: Place[]): void {
    const lines = places.filter(({ file }) => file === this.file).map(({ line }) => line);
    this.dispatch(this.file, { effects: setRunning.of(lines) });
  }

  private mark(file: string): void {
    const { state } = this.sheets.get(file)!;
    const diagnostics = this.problems
      .filter((problem) => problem.file === file)
      .slice(0, MOST_MARKS)
      .map(({ severity, message, ...place }): Diagnostic => ({ severity, message, ...rangeAt(state.doc, place) }));
    this.dispatch(file, setDiagnostics(state, diagnostics));
  }

  private highlight({ from, to }: { from: number; to: number }, y: "center" | "nearest"): void {
    const effects = cm.EditorView.scrollIntoView(from, { y, yMargin: 60, xMargin: 80 });
    this.view.dispatch({ selection: { anchor: to, head: from }, effects });
  }

  private dispatch(file: string, change: TransactionSpec): void {
    const sheet = this.sheets.get(file);
    if (file === this.file) this.view.dispatch(change);
    else if (sheet) sheet.state = sheet.state.update(change).state;
  }

  private stateFor(file: string, doc: string, isReadOnly: boolean): EditorState {
    const watch = cm.EditorView.updateListener.of(({ state, docChanged }) => {
      const sheet = this.sheets.get(file);
      if (!sheet) return;
      sheet.state = state;
      if (docChanged && !this.isSyncing) this.listener.typed(file, (sheet.text = state.doc.toString()));
      if (docChanged) this.listener.changed(state);
    });
    const label = cm.EditorView.contentAttributes.of({
      "aria-label": `Text of ${file}`,
      "aria-description": "Once you have typed, Tab indents. To leave then, press F6, or Escape and Tab.",
      tabindex: "0",
    });
    const extensions = [assistance(this.listener.assistant(file)), basics, EditorState.readOnly.of(isReadOnly)];
    return EditorState.create({ doc, extensions: [extensions, watch, label] });
  }
}

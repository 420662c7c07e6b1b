import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: [tags.propertyName, tags.definition(tags.propertyName)], color: "#8fc7ff" },
  { tag: tags.comment, color: "#939cae", fontStyle: "italic" },
  { tag: [tags.string, tags.special(tags.string)], color: "#a8e0a0" },
  { tag: [tags.labelName, tags.typeName, tags.keyword, tags.meta], color: "#d9a8ff" },
  { tag: [tags.punctuation, tags.separator, tags.bracket], color: "#939cae" },
]);

// YAML's grammar does not know numbers from words, let alone units.
const numberMarks = new MatchDecorator({
  regexp: /(?<=^|[\s[{,(]|\.\.)-?\d+(\.\d+)?(ms|s|f|%)?(?![\w])|(^|\s)#.*|"[^"]*"/g,
  decoration: (match) => (/^-?\d/.test(match[0]) ? Decoration.mark({ class: "cm-number" }) : null),
});

const numbers = ViewPlugin.define(
  (view) => ({
    marks: numberMarks.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = numberMarks.updateDeco(update, this.marks);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

const theme = EditorView.theme(
  {
    "&": { height: "100%", backgroundColor: "var(--panel)", color: "var(--text)", fontSize: "var(--code-size)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6", fontVariantLigatures: "none" },
    ".cm-content": { padding: "10px 0 40px", outline: "none" },
    ".cm-cursor": { borderLeft: "2px solid var(--accent)" },
    ".cm-gutters": { backgroundColor: "var(--panel)", color: "#838ca0", border: "none" },
    ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: "transparent" },
    "&.cm-focused .cm-activeLine": { backgroundColor: "#ffffff0a" },
    "&.cm-focused .cm-activeLineGutter": { color: "var(--text)" },
    ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
      backgroundColor: "#2d4468",
    },
    ".cm-selectionMatch": { backgroundColor: "#ffffff14" },
    ".cm-number": { color: "#ffc27a" },
    ".cm-running, &.cm-focused .cm-running": { backgroundColor: "#ffb4541c" },
    ".cm-running-gutter": { width: "12px", color: "var(--accent)", fontSize: "9px" },
    ".cm-running-gutter .cm-gutterElement": { lineHeight: "calc(1.6 * var(--code-size))" },
    ".cm-gutter-lint": { width: "16px" },
    ".cm-gutter-lint .cm-gutterElement": { padding: "4px 0 0 5px" },
    ".cm-lint-marker": { width: "11px", height: "11px" },
    ".cm-tooltip": {
      border: "1px solid var(--line)",
      borderRadius: "var(--radius)",
      backgroundColor: "var(--raised)",
      boxShadow: "0 8px 24px #0009",
    },
    ".cm-help, .cm-diagnostic, .cm-tooltip.cm-completionInfo": {
      maxWidth: "min(420px, 85vw)",
      padding: "8px 10px",
      font: "13px/1.5 var(--font)",
    },
    ".cm-help p": { margin: "4px 0 0" },
    ".cm-help b, .cm-tooltip code": { fontFamily: "var(--mono)", color: "#8fc7ff" },
    ".cm-help i": { marginLeft: "8px", color: "var(--muted)", fontStyle: "normal" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": { maxHeight: "16em", padding: "3px", fontFamily: "var(--mono)" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "3px 8px", borderRadius: "4px" },
    ".cm-tooltip-autocomplete ul li[aria-selected]": { backgroundColor: "#2d4468" },
    ".cm-completionMatchedText": { color: "var(--accent)", textDecoration: "none", fontWeight: "700" },
    ".cm-completionDetail": { marginLeft: "1.5em", color: "#b4bccc", font: "11px var(--font)" },
    ".cm-panels": { backgroundColor: "var(--raised)" },
    ".cm-button": { backgroundImage: "none" },
  },
  { dark: true },
);

export const look = [syntaxHighlighting(colours), numbers, theme];

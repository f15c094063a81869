// What Enter does. It continues a quotation or a list on the next line, or ends it if the line is empty.
// Someone who types every mark themselves, as the manual shows them, gets exactly what they typed.

import * as cm from "../vendor/codemirror/index.js";

const MARKS = /^(?<quote>(?: {0,3}> ?)*)(?:(?<indent> *)(?:(?<bullet>[-*+])|(?<number>\d+)(?<dot>[.)])) (?<box>\[[ xX]\] )?)?/;
const LIST_OR_HEADING_MARK = /^ *(?:[-*+]|\d+[.)]|#+) $/;

// The marks that Enter has just put at the start of a line, as { from, quoteEnd, to }, until the cursor leaves that line.
const offer = cm.StateEffect.define();
const offered = cm.StateField.define({
  create: () => null,
  update(marks, { effects, changes, newDoc, newSelection }) {
    const effect = effects.find((each) => each.is(offer));
    if (effect) return effect.value;
    if (!marks || (!changes.empty && changes.touchesRange(0, marks.to - 1))) return null;
    return newDoc.lineAt(newSelection.main.head).from === marks.from ? marks : null;
  },
});

function isInCode(state, position) {
  for (let node = cm.syntaxTree(state).resolveInner(position, -1); node; node = node.parent) {
    if (node.name === "FencedCode") return true;
  }
  return false;
}

function enter(view) {
  const { state } = view, { head, empty } = state.selection.main, line = state.doc.lineAt(head);
  const { 0: marks, groups: { quote, indent, bullet, number, dot, box } } = line.text.match(MARKS);
  if (!marks || !empty || head < line.from + marks.length || isInCode(state, head)) return cm.insertNewline(view);
  const isList = Boolean(bullet || number);
  // A bare ">" parts two paragraphs of one quotation, so it does not count as an empty line.
  if (line.text === marks && marks.endsWith(" ")) return leave(view, line, isList ? quote : "");
  const nextQuote = quote && `${quote.trimEnd()} `;
  const nextItem = isList ? `${indent}${bullet ?? `${Number(number) + 1}${dot}`} ${box ? "[ ] " : ""}` : "";
  startLine(view, { from: head, to: head }, "\n", nextQuote, nextItem);
  return true;
}

// Empties the line and starts a new one below it. A list within a quotation is left before the quotation is.
function leave(view, line, quote) {
  startLine(view, line, `${quote.trimEnd()}\n`, quote, "");
  return true;
}

// Replaces a range with `before`, which ends a line, and the marks that start the next.
function startLine(view, { from, to }, before, quote, item) {
  const start = from + before.length, end = start + quote.length + item.length;
  view.dispatch({
    changes: { from, to, insert: before + quote + item },
    selection: { anchor: end },
    effects: offer.of(end > start ? { from: start, quoteEnd: start + quote.length, to: end } : null),
    scrollIntoView: true,
    userEvent: "input",
  });
}

// If the GM types a mark of their own after the ones that Enter offered, theirs takes the place of ours.
const giveWay = cm.EditorView.inputHandler.of((view, from, to, text) => {
  const marks = view.state.field(offered);
  if (!marks || from < marks.to) return false;
  const typed = view.state.sliceDoc(marks.to, from) + text;
  const replacesItem = marks.quoteEnd < marks.to && LIST_OR_HEADING_MARK.test(typed);
  if (typed !== ">" && !replacesItem) return false;
  const start = replacesItem ? marks.quoteEnd : marks.from;
  view.dispatch({
    changes: { from: start, to, insert: typed },
    selection: { anchor: start + typed.length },
    effects: offer.of(null),
    userEvent: "input.type",
  });
  return true;
});

export const enterInProse = [offered, giveWay, cm.keymap.of([{ key: "Enter", run: enter, shift: cm.insertNewline }])];

// In YAML a new line gets no indent of ours, for the same reason: the manual's examples bring their own.
export const enterInYaml = cm.keymap.of([{ key: "Enter", run: cm.insertNewline }]);

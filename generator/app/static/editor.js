// The text editor. It mirrors a hidden field of the form, and is saved with it.

import { act } from "./actions.js";
import { announce, delegate, on, one } from "./parts.js";
import { place } from "./place.js";
import { noteChange } from "./typing.js";
import * as cm from "./vendor/codemirror/index.js";

const field = () => one("#text");
const above = () => Number(field()?.dataset.above ?? 0); // lines of the file that are shown as boxes instead
const isProse = field().dataset.language === "markdown", { tags } = cm;
let marked, under;

const styles = cm.HighlightStyle.define(Object.entries({
  title: tags.heading1, heading: tags.heading2, subheading: tags.heading, aloud: tags.quote, strong: [tags.strong, tags.propertyName],
  emphasis: tags.emphasis, mark: [tags.processingInstruction, tags.atom, tags.url], comment: tags.comment,
}).map(([name, tag]) => ({ tag, class: `text-${name}` })));

const view = new cm.EditorView({
  parent: one("#editor"),
  doc: field().value,
  extensions: [
    cm.lineNumbers({ formatNumber: (number) => String(number + above()) }),
    cm.lintGutter(),
    cm.history(),
    cm.search({ top: true }),
    cm.keymap.of([...cm.defaultKeymap, ...cm.historyKeymap, ...cm.searchKeymap]),
    isProse ? cm.markdown({ base: cm.markdownLanguage, completeHTMLTags: false }) : cm.yaml(),
    cm.syntaxHighlighting(styles),
    cm.placeholder("Write here."),
    cm.EditorView.lineWrapping,
    cm.EditorView.editorAttributes.of({ class: isProse ? "prose" : "code" }),
    cm.EditorView.contentAttributes.of({ "aria-label": "Text", spellcheck: String(isProse) }),
    cm.EditorView.updateListener.of(({ docChanged, selectionSet, state, transactions }) => {
      if (docChanged && !transactions.some((each) => each.annotation(cm.Transaction.remote))) {
        field().value = state.doc.toString();
        noteChange(field().name);
      }
      place.cursor = state.selection.main.head;
      if (selectionSet) followCursor();
    }),
  ],
});

function lineOf(number) {
  return view.state.doc.line(Math.max(1, Math.min(number - above(), view.state.doc.lines)));
}

function goTo(anchor, head = anchor) {
  view.dispatch({ selection: { anchor, head }, effects: cm.EditorView.scrollIntoView(anchor, { y: "center" }) });
}

function followCursor() {
  const headings = view.state.sliceDoc(0, view.state.doc.lineAt(place.cursor).to).match(/^#.*/gm) ?? [];
  if (under !== undefined && headings.length !== under) announce("heading", headings.reverse());
  under = headings.length;
}

// Takes on the server's text, changing as little as it can so that the cursor stays.
on("refreshed", () => {
  if (!field()) return;
  if (!view.dom.isConnected) one("#editor").append(view.dom);
  const old = view.state.doc.toString(), text = field().value;
  if (old === text) return;
  view.dispatch({
    changes: cm.diff(old, text, { scanLimit: 5000 }).map(({ fromA, toA, fromB, toB }) => ({ from: fromA, to: toA, insert: text.slice(fromB, toB) })),
    annotations: [cm.Transaction.remote.of(true), cm.Transaction.addToHistory.of(false)],
  });
});

on("problems", (problems) => {
  if (marked === (marked = JSON.stringify([problems, above()]))) return;
  const marks = problems.filter(({ line }) => line > above()).map(({ line, message, hint, warning }) => {
    const { from, to } = lineOf(line);
    return { from, to, severity: warning ? "warning" : "error", message: `${message}; ${hint}` };
  });
  queueMicrotask(() => view.dispatch(cm.setDiagnostics(view.state, marks))); // this may be within an update
});

on("pictures", ({ paths, at }) => {
  const { to, length } = view.state.doc.lineAt((at && view.posAtCoords(at)) || view.state.selection.main.head);
  const insert = `${length ? "\n" : ""}${paths.map((path) => `\n![](${path})\n`).join("")}`;
  view.dispatch({ changes: { from: to, insert } });
  goTo(to + insert.length);
  view.focus();
});

delegate("click", "[data-insert]", async (button) => {
  const { doc, selection } = view.state;
  const asked = { part: button.dataset.insert, text: doc.toString(), line: doc.lineAt(selection.main.head).number };
  const { line, text, name } = await act("insert", asked);
  if (!text || view.state.doc !== doc) return;
  const from = line && doc.line(line).to, start = from + text.indexOf(name);
  view.dispatch({ changes: { from, insert: text } });
  goTo(start, start + name.length);
  view.focus();
});

on("line", (line) => {
  if (line <= above()) return one("#details")?.setAttribute("open", "");
  goTo(lineOf(line).from);
  view.focus();
});

goTo(Math.min(place.cursor ?? 0, view.state.doc.length));

// The text editor. It mirrors a hidden field of the form, and is saved with it.

import { act } from "../actions.js";
import { announce, delegate, on, one } from "../parts.js";
import { place } from "../place.js";
import { noteChange } from "../typing.js";
import * as cm from "../vendor/codemirror/index.js";
import { enterInProse, enterInYaml } from "./enter.js";
import { addPictures } from "./pictures.js";
import { playersText, togglePlayersText } from "./players-text.js";
import { suggestions } from "./suggestions.js";
import { changesBetween, field, lineOf, linesAbove, trackChanges } from "./text.js";

const isProse = field().dataset.language === "markdown";
const isAdventure = "adventure" in field().dataset;
const { tags } = cm;

// Each key names a class of editor.css, as "title" names .text-title.
const styles = cm.HighlightStyle.define(Object.entries({
  title: tags.heading1, heading: tags.heading2, subheading: tags.heading, strong: [tags.strong, tags.propertyName],
  emphasis: tags.emphasis, mark: [tags.processingInstruction, tags.atom, tags.url], comment: tags.comment,
}).map(([name, tag]) => ({ tag, class: `text-${name}` })));

const view = new cm.EditorView({
  parent: one("#editor"),
  doc: field().value,
  extensions: [
    cm.lineNumbers({ formatNumber: (number) => String(number + linesAbove()) }),
    cm.lintGutter(),
    cm.history(),
    cm.search({ top: true }),
    trackChanges,
    isAdventure ? [playersText, suggestions] : [],
    isProse ? [enterInProse, cm.markdown({ base: cm.markdownLanguage, completeHTMLTags: false, addKeymap: false })] : [enterInYaml, cm.yaml()],
    cm.keymap.of([...cm.defaultKeymap, ...cm.historyKeymap, ...cm.searchKeymap]),
    cm.syntaxHighlighting(styles),
    cm.placeholder("Write here."),
    cm.EditorView.lineWrapping,
    cm.EditorView.editorAttributes.of({ class: isProse ? "prose" : "code" }),
    cm.EditorView.contentAttributes.of({ "aria-label": "Text", spellcheck: String(isProse) }),
    cm.EditorView.updateListener.of(mirror),
  ],
});

// Copies what was typed into the form's field, and follows the cursor.
function mirror({ docChanged, selectionSet, state, transactions }) {
  if (docChanged && !transactions.some((each) => each.annotation(cm.Transaction.remote))) {
    field().value = state.doc.toString();
    noteChange(field().name);
  }
  place.cursor = state.selection.main.head;
  if (selectionSet) announceHeading();
}

function goTo(anchor, head = anchor) {
  view.dispatch({ selection: { anchor, head }, effects: cm.EditorView.scrollIntoView(anchor, { y: "center" }) });
}

let headingsAbove;

// Tells the pages beside the editor when the cursor has moved under another heading.
function announceHeading() {
  const headings = view.state.sliceDoc(0, view.state.doc.lineAt(place.cursor).to).match(/^#.*/gm) ?? [];
  if (headingsAbove !== undefined && headings.length !== headingsAbove) announce("heading", headings.reverse());
  headingsAbove = headings.length;
}

// Takes on the file's text when the server has sent a newer one. Ctrl+Z does not undo it, since it is not this GM's typing.
on("refreshed", () => {
  if (!field()) return;
  if (!view.dom.isConnected) one("#editor").append(view.dom);
  const old = view.state.doc.toString();
  if (old === field().value) return;
  view.dispatch({
    changes: changesBetween(old, field().value),
    annotations: [cm.Transaction.remote.of(true), cm.Transaction.addToHistory.of(false)],
  });
});

let problemsMarked;

on("problems", (problems) => {
  const wanted = JSON.stringify([problems, linesAbove()]);
  if (wanted === problemsMarked) return;
  problemsMarked = wanted;
  // This may be called during an update of the editor, when no other may begin.
  queueMicrotask(() => {
    const marks = problems.filter(({ line }) => line > linesAbove()).map(({ line, message, hint, warning }) => {
      const { from, to } = lineOf(view.state.doc, line);
      return { from, to, severity: warning ? "warning" : "error", message: `${message}; ${hint}` };
    });
    view.dispatch(cm.setDiagnostics(view.state, marks));
  });
});

on("pictures", ({ paths, at }) => addPictures(view, paths, (at && view.posAtCoords(at)) || view.state.selection.main.head));

delegate("click", "#give", () => {
  togglePlayersText(view);
  view.focus();
});

// Adds a scene, person, foe or handout, and selects its name so that the GM can type over it.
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
  if (line <= linesAbove()) return one("#details")?.setAttribute("open", "");
  goTo(lineOf(view.state.doc, line).from);
  view.focus();
});

// An item that has just been made opens with its first sentence selected, ready to be typed over.
// Any other opens where the cursor last was.
if (sessionStorage.getItem("arrived by") === "new") {
  const text = view.state.doc.toString(), first = text.match(/^\p{L}.*/mu);
  if (first) goTo(first.index, first.index + first[0].length);
  else goTo(text.length);
  view.focus();
} else goTo(Math.min(place.cursor ?? 0, view.state.doc.length));

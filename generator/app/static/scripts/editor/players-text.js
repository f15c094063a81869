// Tints the text that players get, and gives text to them or takes it back. The build's own reader says which is which.

import { showNotice } from "../actions.js";
import { one } from "../parts.js";
import * as cm from "../vendor/codemirror/index.js";
import { decorationsFromServer } from "./decorations.js";
import { fileLineAt, lineOf, rewrite } from "./text.js";

const PAUSE = 300; // milliseconds without typing, after which the tint is brought up to date
const TINT = cm.Decoration.line({ class: "for-players" });

// Most keys change no line's owner, and their tint can wait until the pages beside the editor have been set.
function pauseAfter({ changes, startState }) {
  let touchesQuotation = false;
  changes.iterChanges((from, to, _from, _to, inserted) => (touchesQuotation ||= `${startState.sliceDoc(from, to)}${inserted}`.includes(">")));
  return touchesQuotation ? 0 : PAUSE;
}

const tinted = decorationsFromServer("players-lines", pauseAfter, ({ lines }, doc) => lines.map((number) => TINT.range(lineOf(doc, number).from)));

// Gives the selected paragraphs to the players, or takes them back if they have them all already.
export function togglePlayersText(view) {
  const { doc, selection: { main } } = view.state, line = doc.lineAt(main.head);
  if (main.empty && /^>? *$/.test(line.text)) {
    const insert = line.text.startsWith(">") ? "" : "> ";
    view.dispatch({ changes: { from: line.from, to: line.to, insert }, selection: { anchor: line.from + insert.length } });
  } else {
    // A selection that ends at the very start of a line does not include that line.
    const lines = { first: fileLineAt(doc, main.from), last: fileLineAt(doc, Math.max(main.from, main.to - 1)) };
    rewrite(view, "toggle-players", lines).then((reply) => reply.problems.length && showNotice(reply));
  }
  return true;
}

// Makes the button say what it would do at the cursor.
const labelButton = cm.EditorView.updateListener.of(({ state }) => {
  const button = one("#give"), { from } = state.doc.lineAt(state.selection.main.head);
  let isPlayers = false;
  state.field(tinted.field).between(from, from, () => void (isPlayers = true));
  if (button) button.textContent = isPlayers ? "Take back" : "Give to players";
});

export const playersText = [tinted.extension, labelButton, cm.keymap.of([{ key: "Mod-e", run: togglePlayersText, preventDefault: true }])];

// The editor's text in relation to its file, and changes to it that the server works out.

import { one, post } from "../parts.js";
import * as cm from "../vendor/codemirror/index.js";

// The hidden field of the form that mirrors the editor, and is saved with the form.
export const field = () => one("#text");

// Returns how many lines at the top of the file are shown as boxes, and so are not in the editor.
export const linesAbove = () => Number(field()?.dataset.above ?? 0);

// Returns the editor's line for a line of the file, or the nearest one that it has.
export const lineOf = (doc, number) => doc.line(Math.max(1, Math.min(number - linesAbove(), doc.lines)));

export const fileLineAt = (doc, position) => doc.lineAt(position).number + linesAbove();

// Returns the smallest changes that turn one text into another, so that the cursor and the undo history stay in place.
export function changesBetween(old, text) {
  return cm.diff(old, text, { scanLimit: 5000 }).map(({ fromA, toA, fromB, toB }) => ({ from: fromA, to: toA, insert: text.slice(fromB, toB) }));
}

const questions = new Set(); // the requests that the server has not answered yet

export const trackChanges = cm.EditorView.updateListener.of(({ changes }) => {
  for (const question of questions) question.since = question.since.compose(changes);
});

// Asks the server about the whole file as it stands in the editor. The GM may type on meanwhile, so the answer
// comes with `asked`, the editor's state when it was asked, and `since`, the changes that were made after that.
export async function askAbout(view, action, fields = {}) {
  const asked = view.state, question = { since: asked.changes() };
  const head = one("#typed").dataset.original.split("\n", linesAbove()).map((line) => `${line}\n`).join("");
  questions.add(question);
  const reply = await post(action, { ...fields, text: head + asked.doc.toString() });
  questions.delete(question);
  return { reply, asked, head, since: question.since };
}

// Has the server rewrite the text, and makes the same changes in the editor as one step that can be undone.
export async function rewrite(view, action, fields) {
  const { reply, asked, head, since } = await askAbout(view, action, fields);
  if (reply.text === undefined) return reply;
  const changes = asked.changes(changesBetween(asked.doc.toString(), reply.text.slice(head.length))).map(since, true);
  view.dispatch({ changes, selection: view.state.selection.map(changes, 1), annotations: cm.isolateHistory.of("full") });
  return reply;
}

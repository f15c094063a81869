// Offers the review's suggestions beside their lines. One that the GM declines is not offered again in this browser.

import { showNotice } from "../actions.js";
import { element, one } from "../parts.js";
import * as cm from "../vendor/codemirror/index.js";
import { decorationsFromServer } from "./decorations.js";
import { fileLineAt, lineOf, rewrite } from "./text.js";

const PAUSE = 900; // milliseconds without typing, so that nothing is suggested about half a sentence
const DECLINED = `declined ${document.body.dataset.home} ${one("#typed").dataset.file}`;
const MOST_DECLINED = 500;

const declined = () => JSON.parse(localStorage.getItem(DECLINED)) ?? [];
const nameOf = (label, line) => `${label}: ${line.text.slice(0, 40)}`;

class Suggestion extends cm.WidgetType {
  constructor(label) {
    super();
    this.label = label;
  }

  eq(other) {
    return other.label === this.label;
  }

  toDOM(view) {
    const yes = element("button", { type: "button", textContent: this.label, title: "Accept this suggestion (Ctrl+Enter)", tabIndex: -1 });
    const no = element("button", { type: "button", textContent: "×", ariaLabel: `No: ${this.label}`, tabIndex: -1 });
    const chip = element("span", { className: "suggestion" });
    chip.append(yes, no);
    chip.onmousedown = (event) => event.preventDefault(); // so that the cursor stays where it is
    yes.onclick = () => accept(view, view.posAtDOM(chip), this.label);
    no.onclick = () => decline(view, view.posAtDOM(chip), this.label);
    return chip;
  }
}

const offered = decorationsFromServer("suggestions", () => PAUSE, ({ suggestions }, doc) => {
  const unwanted = new Set(declined());
  return suggestions
    .filter(({ line, label }) => !unwanted.has(nameOf(label, lineOf(doc, line))))
    .map(({ line, label }) => cm.Decoration.widget({ widget: new Suggestion(label), side: 1 }).range(lineOf(doc, line).to));
});

function withdraw(view, position) {
  const others = view.state.field(offered.field).update({ filter: (from) => from !== position });
  view.dispatch({ effects: offered.replace.of(others) });
}

async function accept(view, position, label) {
  withdraw(view, position);
  const reply = await rewrite(view, "accept-suggestion", { line: fileLineAt(view.state.doc, position), label });
  if (reply.problems.length) showNotice(reply);
}

function decline(view, position, label) {
  const names = [...declined(), nameOf(label, view.state.doc.lineAt(position))];
  localStorage.setItem(DECLINED, JSON.stringify(names.slice(-MOST_DECLINED)));
  withdraw(view, position);
}

// Returns a key's command, which gives this answer to the suggestion on the cursor's line, if there is one.
const onCursorLine = (answer) => (view) => {
  const { from, to } = view.state.doc.lineAt(view.state.selection.main.head);
  const found = view.state.field(offered.field).iter(from);
  if (!found.value || found.from > to) return false;
  answer(view, found.from, found.value.spec.widget.label);
  return true;
};

export const suggestions = [
  offered.extension,
  cm.keymap.of([{ key: "Mod-Enter", run: onCursorLine(accept) }, { key: "Escape", run: onCursorLine(decline) }]),
];

// Decorations of the editor's text that the server works out, and that follow the text until it answers again.

import * as cm from "../vendor/codemirror/index.js";
import { askAbout } from "./text.js";

// Posts the text to `action` after each change, once `pauseAfter(update)` milliseconds have passed without another.
// `decorate` turns the reply and that text into ranges.
export function decorationsFromServer(action, pauseAfter, decorate) {
  const replace = cm.StateEffect.define();
  const field = cm.StateField.define({
    create: () => cm.Decoration.none,
    update: (decorations, { changes, effects }) => effects.find((each) => each.is(replace))?.value ?? decorations.map(changes),
    provide: (self) => cm.EditorView.decorations.from(self),
  });
  const asking = cm.ViewPlugin.define((view) => {
    let timer, isAsking = false, isDue = false;

    async function ask() {
      isDue = isAsking;
      if (isAsking || !view.dom.isConnected) return;
      isAsking = true;
      const { reply, asked, since } = await askAbout(view, action);
      isAsking = false;
      if (!reply.problems.length) view.dispatch({ effects: replace.of(cm.Decoration.set(decorate(reply, asked.doc), true).map(since)) });
      if (isDue) ask();
    }

    function askAfter(milliseconds) {
      clearTimeout(timer);
      timer = setTimeout(ask, milliseconds);
    }

    askAfter(0);
    addEventListener("reconnected", () => askAfter(0));
    return { update: (update) => update.docChanged && askAfter(pauseAfter(update)) };
  });
  return { field, extension: [field, asking], replace };
}

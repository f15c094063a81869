// Moving a session or a chapter by dragging it onto another. The arrow buttons do the same without a script.

import { act } from "./actions.js";
import { all, delegate, one } from "./parts.js";
import { refresh } from "./typing.js";

let dragged = null;

const canTake = (target) => dragged && target !== dragged && target.dataset.movable === dragged.dataset.movable;

function markTarget(target) {
  for (const item of all("[data-movable]")) item.classList.toggle("drop-here", item === target);
}

delegate("dragstart", "[data-movable]", (item, event) => {
  dragged = item;
  event.dataTransfer.effectAllowed = "move";
});

delegate("dragover", "[data-movable]", (target, event) => {
  markTarget(canTake(target) ? target : null);
  if (canTake(target)) event.preventDefault();
});

delegate("drop", "[data-movable]", async (target, event) => {
  if (!canTake(target)) return;
  event.preventDefault();
  const fields = new FormData(one(".arrows", dragged));
  fields.set("to", one(".arrows [name=id]", target).value);
  await act("move", fields);
  await refresh();
});

addEventListener("dragend", () => {
  dragged = null;
  markTarget(null);
});

// A browser takes the focus from an element that is moved, so it is given back to the arrow that was pressed.
let pressed = "";
delegate("submit", "form", (form, event) => (pressed = form.matches(".arrows") ? event.submitter.id : ""));
addEventListener("refreshed", () => {
  if (document.activeElement === document.body) document.getElementById(pressed)?.focus();
});

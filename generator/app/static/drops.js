// Files that are dropped, pasted or chosen. Pictures go into what is being edited, and the rest is imported.

import { act } from "./actions.js";
import { announce, delegate, one } from "./parts.js";
import { noteChange, save } from "./typing.js";

function formOf(files, others) {
  const form = new FormData(others);
  for (const file of files) form.append("files", file);
  return form;
}

async function addPictures(files, field, at) {
  const { paths } = await act("picture", formOf(files));
  if (!paths) return;
  if (field.id === "text") return announce("pictures", { paths, at });
  field.value = paths[0];
  noteChange(field.name);
}

function take(files, event) {
  const field = event.target.closest?.(".picture")?.firstElementChild ?? one("#text[data-language=markdown]") ?? one("[data-picture]");
  event.preventDefault();
  event.stopPropagation();
  const begun = one("#answer[open] #import-choices form");
  if (begun) act(begun.getAttribute("action"), formOf(files, begun));
  else if (field && files.every((file) => file.type.startsWith("image/"))) addPictures(files, field, event.clientX && { x: event.clientX, y: event.clientY });
  else save().then(() => act("plan-import", formOf(files)));
}

const bringsFiles = (event) => event.dataTransfer.types.includes("Files");
const highlight = (over) => document.body.classList.toggle("dropping", over);

addEventListener("dragover", (event) => {
  if (!bringsFiles(event)) return;
  event.preventDefault();
  highlight(true);
});
addEventListener("dragleave", (event) => event.relatedTarget || highlight(false));
addEventListener("drop", (event) => {
  highlight(false);
  if (bringsFiles(event)) take([...event.dataTransfer.files], event);
}, true);
// A word processor puts a picture of the text on the clipboard as well.
addEventListener("paste", (event) => {
  const { files, types } = event.clipboardData;
  if (files.length && !types.includes("text/plain")) take([...files], event);
}, true);
delegate("change", "[data-into]", async (input) => {
  await addPictures([...input.files], one("#typed").elements.namedItem(input.dataset.into));
  input.value = "";
});

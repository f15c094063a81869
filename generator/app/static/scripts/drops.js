// Takes in what is dropped, pasted or chosen. A picture goes into what is being edited, and the rest is imported.

import { act } from "./actions.js";
import { announce, delegate, one } from "./parts.js";
import { noteChange, save } from "./typing.js";

// The section of the app that is open, such as "guide". A document dropped there becomes a chapter.
const screen = () => one("#bar nav [aria-current]")?.getAttribute("href") ?? "";
const takesText = () => Boolean(one("#paste-email")) && !one("dialog[open]");
const bringsFiles = (event) => event.dataTransfer.types.includes("Files");
const bringsText = (event) => takesText() && event.dataTransfer.types.includes("text/plain") && !event.target.closest?.("input, textarea");
const highlight = (over) => document.body.classList.toggle("dropping", over);

// Returns the files as a form, with the fields of the `others` form if there is one.
function formOf(files, others) {
  const form = new FormData(others);
  for (const file of files) form.append("files", file);
  form.set("screen", screen());
  return form;
}

// Stores pictures in the campaign, and puts them in the editor or in a picture's box.
async function addPictures(files, field, at) {
  const { paths } = await act("picture", formOf(files));
  if (!paths) return;
  if (field.id === "text") return announce("pictures", { paths, at });
  field.value = paths[0];
  noteChange(field.name);
}

// Sends files to the import that is being previewed, to a field that takes pictures, or to a new import.
function takeFiles(files, event) {
  event.preventDefault();
  event.stopPropagation();
  const previewed = one("#answer[open] #import-choices form");
  const field = event.target.closest?.(".picture")?.firstElementChild ?? one("#text[data-language=markdown]") ?? one("[data-picture]");
  const arePictures = files.every((file) => file.type.startsWith("image/"));
  const isCampaign = files.length === 1 && /\.zip$/i.test(files[0].name);
  if (previewed) act(previewed.getAttribute("action"), formOf(files, previewed));
  else if (field && arePictures) addPictures(files, field, event.clientX && { x: event.clientX, y: event.clientY });
  else save().then(() => act(isCampaign ? "open-zip" : "plan-import", formOf(files)));
}

function takeText(text, event) {
  event.preventDefault();
  if (text.trim()) act("plan-import", { text });
}

addEventListener("dragover", (event) => {
  if (!bringsFiles(event) && !bringsText(event)) return;
  event.preventDefault();
  highlight(true);
});
addEventListener("dragleave", (event) => event.relatedTarget || highlight(false));
addEventListener("drop", (event) => {
  highlight(false);
  if (event.target.closest?.("[data-takes-drops]")) return;
  if (bringsFiles(event)) takeFiles([...event.dataTransfer.files], event);
  else if (bringsText(event)) takeText(event.dataTransfer.getData("text/plain"), event);
}, true);
addEventListener("paste", (event) => {
  const { files } = event.clipboardData, text = event.clipboardData.getData("text/plain");
  // A word processor puts a picture of the text on the clipboard as well, so the text comes first.
  if (files.length && !text) return takeFiles([...files], event);
  // A field keeps what is meant for it. Several lines are not meant for the box that takes a new hero's name.
  const isForField = event.target.matches?.(text.trim().includes("\n") ? "textarea" : "input, textarea");
  if (takesText() && !isForField) takeText(text, event);
}, true);
delegate("formdata", "#bring-in", (form, event) => event.formData.set("screen", screen()));
delegate("change", "[data-into]", async (input) => {
  await addPictures([...input.files], one("#typed").elements.namedItem(input.dataset.into));
  input.value = "";
});

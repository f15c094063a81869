// Puts pictures into the text, after asking what each shows.

import { one } from "../parts.js";

// Asks for a picture's description. The answer is empty if the GM gives none.
function descriptionOf(path) {
  const dialog = one("#describe"), box = one("input", dialog);
  one("small", dialog).textContent = path;
  box.value = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(box.value.trim()), { once: true }));
}

// Returns the last line of the table that a line is in, or else the line itself.
function endOfTable(doc, line) {
  const isRow = (each) => each.text.includes("|");
  while (isRow(line) && line.number < doc.lines && isRow(doc.line(line.number + 1))) line = doc.line(line.number + 1);
  return line;
}

// Adds the pictures below the line at a position. In a quotation they are quoted too, and so are the players'.
export async function addPictures(view, paths, position) {
  view.dispatch({ selection: { anchor: position } }); // the cursor keeps the place while the GM is being asked
  const pictures = [];
  for (const path of paths) pictures.push(`![${(await descriptionOf(path)).replace(/[[\]\\]/g, "\\$&")}](${path})`);
  const { doc, selection } = view.state, line = endOfTable(doc, doc.lineAt(selection.main.head));
  const paragraphs = pictures.map((picture) => line.text.startsWith(">") ? `\n>\n> ${picture}` : `\n\n${picture}`).join("");
  const below = line.text.startsWith(">") ? "" : "\n";
  const insert = (line.length ? paragraphs : paragraphs.slice(1)) + below;
  view.dispatch({ changes: { from: line.to, insert }, selection: { anchor: line.to + insert.length }, scrollIntoView: true });
  view.focus();
}

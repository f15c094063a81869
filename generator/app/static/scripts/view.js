// Changes the screen into a newer one from the server, without moving the focus or touching what is being typed.

import { all, announce, one } from "./parts.js";
import { Idiomorph } from "./vendor/idiomorph/index.js";

// Returns the word that says which state of the campaign the screen shows.
export const edition = () => one("#view").dataset.edition;

// Makes the screen match the HTML. `keepsForm` is given the newer form, if any, and says whether the present one stays.
export function morph(html, keepsForm = () => false) {
  const next = new DOMParser().parseFromString(html, "text/html"), view = one("#view", next);
  if (!view) return;
  const isFormKept = one("#typed") && keepsForm(one("#typed", next));
  if (isFormKept && !one("#typed", next)) return;
  const untouched = ["[data-own]", "details.menu[open]"];
  if (isFormKept) untouched.push("#typed", "#unsaved:has([data-keep])"); // #unsaved then asks which side of a clash to keep
  document.title = next.title;
  loadFilesOf(next);
  Idiomorph.morph(one("#view"), view, {
    callbacks: {
      beforeNodeMorphed: (node, newer) => !(node.matches?.(untouched.join()) && node.id === newer.id),
      beforeAttributeUpdated: (name) => name !== "open",
    },
  });
  announce("refreshed");
}

// Loads the newer screen's own scripts and stylesheets. It may be another screen, as when a faulty hero is mended.
function loadFilesOf(next) {
  for (const script of all("script[src]", next)) import(new URL(script.getAttribute("src"), location.href));
  for (const sheet of all("link[rel=stylesheet]", next)) {
    if (!one(`link[href="${sheet.getAttribute("href")}"]`)) document.head.append(sheet);
  }
}

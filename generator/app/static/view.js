// Changing the view into a newer one, without moving the focus or touching what is being typed.

import { all, announce, one } from "./parts.js";
import { Idiomorph } from "./vendor/idiomorph/index.js";

export const edition = () => one("#view").dataset.edition;

// `keepsForm` is given the newer form, if there is one.
export function morph(html, keepsForm = () => false) {
  const next = new DOMParser().parseFromString(html, "text/html"), view = one("#view", next);
  if (!view) return;
  const kept = one("#typed") && keepsForm(one("#typed", next));
  if (kept && !one("#typed", next)) return;
  const isOurs = (node) => node.matches?.(`[data-own], details.menu[open]${kept ? ", #typed" : ""}${kept && one("#unsaved [data-keep]") ? ", #unsaved" : ""}`);
  document.title = next.title;
  loadFilesOf(next);
  Idiomorph.morph(one("#view"), view, {
    callbacks: {
      beforeNodeMorphed: (node, newer) => !(isOurs(node) && node.id === newer.id),
      beforeAttributeUpdated: (name) => name !== "open",
    },
  });
  announce("refreshed");
}

// Loads the newer view's own scripts and stylesheets. It may be another screen, as when a faulty hero is mended.
function loadFilesOf(next) {
  for (const script of all("script[src]", next)) import(new URL(script.getAttribute("src"), location.href));
  for (const sheet of all("link[rel=stylesheet]", next)) {
    if (!one(`link[href="${sheet.getAttribute("href")}"]`)) document.head.append(sheet);
  }
}

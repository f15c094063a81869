// Coming back to the same place after a reload: the file shown, and how far each part was scrolled.

import { all, on, one } from "./parts.js";

const KEY = `place ${location.href}`;
export const isReturn = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
export const place = (isReturn || !location.search.includes("line=")) && JSON.parse(sessionStorage.getItem(KEY)) || {};
const due = new Map(Object.entries(place.scrolled ?? {}));

for (const tab of all("[name=shown]")) if (tab.value === place.shown) tab.checked = true;

// A part can be scrolled only once its pages have come.
function scrollBack() {
  for (const [id, top] of due) {
    const part = id ? document.getElementById(id) : document.scrollingElement;
    part?.scrollTo(0, top);
    if (!part || part.scrollTop >= top - 1 || one("#status").dataset.state === "live") due.delete(id);
  }
}

scrollBack();
on("news", scrollBack);
addEventListener("pagehide", () => {
  const scrolled = Object.fromEntries([["", scrollY], ...all("[data-scrolls]").map((part) => [part.id, part.scrollTop])]);
  sessionStorage.setItem(KEY, JSON.stringify({ ...place, scrolled, shown: one("[name=shown]:checked")?.value }));
});

// Brings the GM back to the same place on a screen: the same file shown, the same scrolling and the same cursor.

import { all, on, one } from "./parts.js";

const KEY = `place ${location.href}`;

// Whether the screen was reloaded, or reached with Back or Forward.
export const isReturn = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
const isSentToLine = !isReturn && location.search.includes("line=");

// Where the GM last was on this screen. Other scripts add to it, and it is stored when the screen is left.
export const place = isSentToLine ? {} : JSON.parse(sessionStorage.getItem(KEY)) ?? {};
const due = new Map(Object.entries(place.scrolled ?? {})); // how far to scroll each part, by its id

for (const tab of all("[name=shown]")) if (tab.value === place.shown) tab.checked = true;

// Scrolls each part back as far as it will go. A part may be too short until its pages have come, so this is tried again.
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

// Drafts: typing that the server has not saved yet. They are kept in the browser, so that a closed tab loses nothing.
// A draft's key is the campaign, the address of its screen, and the name of the tab that typed it.

import { announce, delegate, element, one } from "./parts.js";

const CAMPAIGN = `${document.body.dataset.home} `;

// This screen's address, without what only says where to look.
const query = [...new URLSearchParams(location.search)].filter(([name]) => ["file", "item", "view"].includes(name));
export const SCREEN = `${location.pathname.split("/").at(-1)}?${new URLSearchParams(query.sort())}`;
export const WRITER = crypto.randomUUID();
const OWN_KEY = `${CAMPAIGN}${SCREEN} ${WRITER}`;

// Each tab holds a lock on its own draft, so another tab takes the draft over only once that tab has gone.
navigator.locks.request(OWN_KEY, () => new Promise(() => {}));

const otherKeys = () => Object.keys(localStorage).filter((key) => key.startsWith(CAMPAIGN) && key !== OWN_KEY);
const screenOf = (key) => key.split(" ")[1];
const read = (key) => JSON.parse(localStorage.getItem(key));

// Stores this tab's draft, or removes it if there is none. Returns false if the browser has no room for it.
export function keepDraft(draft) {
  try {
    if (draft) localStorage.setItem(OWN_KEY, JSON.stringify(draft));
    else localStorage.removeItem(OWN_KEY);
    return true;
  } catch {
    return false;
  }
}

// Stores a draft that this screen can no longer show, so that it is tried again at the next visit.
export function putAside(draft) {
  localStorage.setItem(`${CAMPAIGN}${SCREEN} ${crypto.randomUUID()}`, JSON.stringify({ ...draft, stuck: true }));
  showStuckDrafts();
}

const awaited = new Set();

// Hands each draft to `rescue` as soon as its tab has gone. `rescue` returns whether it has dealt with the draft.
export function rescueDrafts(rescue) {
  for (const key of otherKeys().filter((key) => !awaited.has(key))) {
    awaited.add(key);
    navigator.locks.request(key, async () => {
      const draft = read(key);
      if (draft && await rescue(screenOf(key), draft)) localStorage.removeItem(key);
      else if (draft) localStorage.setItem(key, JSON.stringify({ ...draft, stuck: true }));
      awaited.delete(key);
      showStuckDrafts();
    });
  }
}

// A draft is stuck if saving it has been tried, and has failed.
const stuckKeys = () => otherKeys().filter((key) => read(key)?.stuck);
export const hasStuckDrafts = () => !one("#drafts").hidden;

function showStuckDrafts() {
  const keys = stuckKeys(), list = one("#drafts");
  if (list.dataset.keys === keys.join()) return;
  list.dataset.keys = keys.join();
  list.replaceChildren(...keys.map(entry));
  list.hidden = !keys.length;
  announce("drafts");
}

function entry(key) {
  const row = one("template#draft").content.firstElementChild.cloneNode(true);
  one("b", row).append(element("q", { textContent: read(key).name ?? "another screen" }));
  one("a", row).href = screenOf(key);
  one("button", row).value = key;
  return row;
}

delegate("click", "#drafts button", (button) => {
  if (!confirm("Drop this typing for good?")) return;
  localStorage.removeItem(button.value);
  showStuckDrafts();
});
addEventListener("storage", showStuckDrafts);
showStuckDrafts();

// Saving a form as it is typed. Until the server has it, a draft stays in the browser.

import { announce, delegate, inTurn, one, post } from "./parts.js";
import { morph } from "./view.js";

const PAUSE = 40; // milliseconds without typing
const here = new URLSearchParams(location.search);
const view = new URLSearchParams(["file", "item", "view"].filter((name) => here.get(name)).map((name) => [name, here.get(name)]));
const CAMPAIGN = `${document.body.dataset.home} `, DRAFTS = `${CAMPAIGN}edit?${view} `, ASIDE = `${DRAFTS}aside`, OWN_DRAFT = DRAFTS + Math.random();

const changed = new Set(); // since the form last came from the server
const awaited = new Set(); // other tabs' drafts
let edits = 0, timer, restored;
const isRecovering = sessionStorage.getItem("recovering");
sessionStorage.removeItem("recovering");

export const isUnsaved = () => changed.size > 0 || Boolean(restored);

function typed() {
  const form = one("#typed"), fields = {};
  for (const [name, value] of new FormData(form)) fields[name] = fields[name] ? `${fields[name]}\n${value}` : value;
  return { revision: form.dataset.revision, fields, changed: [...changed] };
}

function keepDraft() {
  try {
    if (isUnsaved()) localStorage.setItem(OWN_DRAFT, JSON.stringify(restored ?? typed()));
    else localStorage.removeItem(OWN_DRAFT);
    return true;
  } catch {
    return false; // the browser has no room for it
  }
}

function say(state) {
  const words = { saving: "Saving", saved: "Saved", kept: "Not saved" }[state];
  if (!one("#saved")) return;
  one("#saved").textContent = words;
  one("#saved").dataset.state = state;
  announce("saving", state === "saving");
}

export function noteChange(name) {
  changed.add(name);
  edits++;
  say("saving");
  clearTimeout(timer);
  timer = setTimeout(() => {
    keepDraft();
    save();
  }, PAUSE);
}

// Gives whether everything is now in the file.
export const save = (keep) => inTurn(async () => {
  if (!isUnsaved()) return true;
  const sent = edits, draft = restored ?? typed();
  const reply = await post(location.href, { typed: JSON.stringify({ ...draft, keep }) });
  if (reply.saved && one("#typed")) one("#typed").dataset.revision = reply.revision;
  if (reply.view && sent === edits) {
    changed.clear();
    restored = undefined;
    morph(reply.view);
    const fits = draft.changed.every((name) => one("#typed")?.elements.namedItem(name));
    if (!reply.saved) fits ? draft.changed.forEach((name) => changed.add(name)) : putAside(draft);
  } else if (restored && sent !== edits) {
    putAside(restored); // something else was typed first
    restored = undefined;
  }
  keepDraft();
  if (sent === edits) say(reply.saved ? "saved" : "kept");
  if (!reply.view && !reply.away) announce("notice", reply);
  if (reply.saved && !isUnsaved()) restoreDrafts();
  return Boolean(reply.saved);
});

// It is tried again after the next save, or at the next visit.
const putAside = (draft) => localStorage.setItem(ASIDE + Math.random(), JSON.stringify(draft));
const stored = (start) => Object.keys(localStorage).filter((key) => key.startsWith(start));

// Each tab holds a lock on its draft, so another takes it over only once that tab has gone.
navigator.locks.request(OWN_DRAFT, () => new Promise(() => {}));

export function restoreDrafts() {
  for (const key of stored(DRAFTS).filter((key) => key !== OWN_DRAFT && !awaited.has(key))) {
    awaited.add(key);
    navigator.locks.request(key, () => {
      awaited.delete(key);
      if (isUnsaved() || !localStorage.getItem(key)) return;
      restored = JSON.parse(localStorage.getItem(key));
      localStorage.removeItem(key);
      keepDraft();
      save().then((saved) => saved && isRecovering && !edits && openDraft());
    });
  }
}

// The page opens at any typing that earlier visits left unsaved, one file after another.
export const findDraft = () => document.referrer || !location.pathname.endsWith("/") || openDraft();

async function openDraft() {
  const { held } = await navigator.locks.query();
  const key = stored(CAMPAIGN).find((key) => !key.startsWith(DRAFTS) && !held.some(({ name }) => name === key));
  if (!key) return;
  sessionStorage.setItem("recovering", "yes");
  location.assign(key.split(" ")[1]);
}

export const refresh = (isNeeded = () => true) => inTurn(async () => {
  if (!isNeeded()) return;
  const html = await fetch(location.href).then((response) => response.text(), () => "");
  morph(html, (newer) => isUnsaved() || newer?.dataset.stamp === one("#typed").dataset.stamp);
});

// Whatever was typed or clicked before this script had loaded.
for (const field of one("#typed")?.elements ?? []) {
  const isAsServed = field.options
    ? field.value === (one("[selected]", field) ?? field.options[0])?.value
    : field.checked === field.defaultChecked && field.value === field.defaultValue;
  if (field.name && !isAsServed) noteChange(field.name);
}

delegate("input", "#typed [name]", (field) => noteChange(field.name));
delegate("click", "[data-keep]", ({ dataset: { keep } }) => {
  if (keep !== "nothing") return save(keep);
  changed.clear();
  for (const key of stored(ASIDE)) localStorage.removeItem(key);
  keepDraft();
  location.reload();
});
addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey) || !one("#typed")) return;
  event.preventDefault();
  save().then((saved) => saved && say("saved"));
});
// A link waits for the save, or the next view would lack the last few letters.
delegate("click", "a[href]:not([download], [href^='#'])", (link, event) => {
  if (one("#saved")?.dataset.state !== "saving" || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  save().then(() => location.assign(link.href));
});
addEventListener("beforeunload", (event) => keepDraft() || event.preventDefault());
addEventListener("pagehide", keepDraft);

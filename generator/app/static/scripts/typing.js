// Saves the screen's form, #typed, as it is typed in, and keeps the screen up to date with its file.

import { keepDraft, putAside, rescueDrafts, SCREEN, WRITER } from "./drafts.js";
import { announce, delegate, inTurn, on, one, post } from "./parts.js";
import { morph } from "./view.js";

const PAUSE = 10; // milliseconds without typing, after which the form is saved
const STATES = { saving: "Saving", saved: "Saved", kept: "Not saved" };

const changed = new Set(); // the names of the fields that were changed since the form last came from the server
let edits = 0; // counts every change, so that we can tell whether any came while a save was under way
let isStuck = false; // whether the last save failed
let timer;

export const isUnsaved = () => changed.size > 0;

// Returns the form as the server's TypedForm reads it.
function typedForm() {
  const form = one("#typed"), fields = {};
  for (const [name, value] of new FormData(form)) fields[name] = fields[name] ? `${fields[name]}\n${value}` : value;
  const { revision, original } = form.dataset;
  return { revision, original, writer: WRITER, fields, changed: [...changed] };
}

const keepOwnDraft = () => keepDraft(isUnsaved() && { ...typedForm(), name: one("h1").textContent, stuck: isStuck });
const send = (address, form) => post(address, { typed: JSON.stringify(form) });

function say(state) {
  const label = one("#saved");
  if (!label) return;
  label.textContent = STATES[state];
  label.dataset.state = state;
  announce("saving", state === "saving");
  if (state === "saved") announce("saved");
}

// Notes that the named field was changed, and saves the form after a pause.
export function noteChange(name) {
  changed.add(name);
  edits++;
  say("saving");
  clearTimeout(timer);
  timer = setTimeout(() => {
    keepOwnDraft();
    save();
  }, PAUSE);
}

// Saves the form, and returns whether it is now in its file. `keep` is the GM's answer to a clash.
export const save = (keep) => inTurn(async () => {
  if (!isUnsaved()) return true;
  const editsSent = edits, form = typedForm();
  const reply = await send(location.href, { ...form, keep });
  isStuck = !reply.saved;
  if (editsSent === edits) {
    if (reply.view) show(reply, form);
    say(reply.saved ? "saved" : "kept");
  } else if (reply.saved) {
    // More has been typed meanwhile, so the screen is left alone. That typing rests on what was just saved.
    Object.assign(one("#typed").dataset, { revision: reply.revision, original: reply.original });
  }
  keepOwnDraft();
  if (!reply.view && !reply.away) announce("notice", reply);
  return Boolean(reply.saved);
});

// Shows the screen that the server answered with. Whatever it could not save still stands there, as it was typed.
function show(reply, form) {
  changed.clear();
  morph(reply.view);
  if (reply.saved) return;
  const stillHasItsFields = form.changed.every((name) => one("#typed")?.elements.namedItem(name));
  if (stillHasItsFields) form.changed.forEach((name) => changed.add(name));
  else putAside(form);
}

// Brings the screen up to date with the campaign's files, leaving alone whatever is being typed.
export const refresh = (isNeeded = () => true) => inTurn(async () => {
  if (!isNeeded()) return;
  morph(await fetchScreen(), (newer) => isUnsaved() || newer?.dataset.stamp === one("#typed").dataset.stamp);
});

async function fetchScreen() {
  if (!one("#typed[data-posts-to-refresh]")) return fetch(location.href).then((response) => response.text(), () => "");
  // The server needs such a form's fields to keep its rows as they are. With nothing changed, it writes nothing.
  return (await send(location.href, { ...typedForm(), changed: [] })).view ?? "";
}

// Saves a draft that a closed tab left. If it is this screen's and cannot be saved, it is shown here instead.
const rescue = (screen, draft) => inTurn(async () => {
  const editsBefore = edits, reply = await send(screen, draft);
  const canBeShown = screen === SCREEN && reply.view && !isUnsaved() && edits === editsBefore;
  if (!canBeShown) return reply.saved;
  isStuck = !reply.saved;
  show(reply, draft);
  say(reply.saved ? "saved" : "kept");
  keepOwnDraft();
  return true;
});

// Notes whatever was typed or clicked before this script had loaded.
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
  keepOwnDraft();
  location.reload();
});
addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey) || !one("#typed")) return;
  event.preventDefault();
  save().then((isSaved) => isSaved && say("saved"));
});
// A link waits for the save, or the next screen would lack the last few letters.
delegate("click", "a[href]:not([download], [href^='#'])", (link, event) => {
  if (one("#saved")?.dataset.state !== "saving" || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  save().then(() => location.assign(link.href));
});
addEventListener("beforeunload", (event) => keepOwnDraft() || event.preventDefault());
addEventListener("pagehide", keepOwnDraft);

// Drafts are tried when a screen opens, and again whenever the server has come back.
on("reconnected", () => rescueDrafts(rescue));
rescueDrafts(rescue);

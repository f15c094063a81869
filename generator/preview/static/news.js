// Listening for how the shown files stand, and saying so: the lamp, the problems and the pages.

import { all, announce, on, one } from "./parts.js";
import { shownPaths, showProofs } from "./proofs.js";
import { isUnsaved, refresh, save } from "./typing.js";
import { edition } from "./view.js";

const LAMP = { away: "Off air", faulty: "Stand by", busy: "Setting pages", live: "On air" };
const STOPPED = {
  message: "The page has stopped",
  hint: `run “hyootrd serve --port ${location.port}” in the campaign’s folder. Whatever you type meanwhile is kept in this browser.`,
};
let source, address, saving = false, news = { busy: true, problems: [], files: {} };

export function listen() {
  const wanted = `news?${new URLSearchParams(shownPaths().map((path) => ["show", path]))}`;
  // A browser allows only six connections to a server, so a hidden tab gives up its own.
  if (!document.hidden && wanted === address) return;
  source?.close();
  address = undefined;
  hear({ ...news, busy: true });
  if (document.hidden) return;
  source = new EventSource((address = wanted));
  source.onmessage = ({ data }) => {
    const before = news;
    hear(JSON.parse(data));
    if (news.edition !== before.edition && isUnsaved() && !saving) save();
    if (news.edition !== edition()) refresh(() => news.edition !== edition());
    announce("news");
  };
  source.onerror = () => {
    hear({ away: true, problems: [STOPPED], files: {} });
    if (source.readyState !== EventSource.CLOSED) return; // it tries again by itself
    address = undefined;
    setTimeout(listen, 2000);
  };
}

function hear(latest) {
  news = latest;
  const unsaved = isUnsaved() && !saving, faulty = unsaved || news.problems.some((problem) => !problem.warning);
  const state = news.away ? "away" : faulty ? "faulty" : news.busy || saving ? "busy" : "live";
  const lamp = one("#status");
  if (lamp.dataset.state !== state) lamp.textContent = LAMP[(lamp.dataset.state = state)];
  showProofs(news.files, news.away || unsaved);
  showProblems(news.problems);
}

function showProblems(problems) {
  const panel = one("#problems"), listed = JSON.stringify(problems), file = one("#typed")?.dataset.file;
  const own = problems.filter((problem) => problem.file === file && problem.line);
  announce("problems", own);
  for (const box of all("[data-lines]")) {
    const [first, past] = box.dataset.lines.split(" ").map(Number);
    const fault = own.find(({ line, warning }) => !warning && first <= line && line < past);
    if (fault) box.dataset.fault = `${fault.message}; ${fault.hint}`;
    else delete box.dataset.fault;
  }
  if (panel.dataset.listed === listed) return;
  const warnings = problems.filter((problem) => problem.warning).length, faults = problems.length - warnings;
  const counted = (count, noun) => count && `${count} ${noun}${count === 1 ? "" : "s"}`;
  one("strong", panel).textContent = news.away ? LAMP.away : [counted(faults, "problem"), counted(warnings, "warning")].filter(Boolean).join(", ");
  one("ol", panel).replaceChildren(...problems.map(entry));
  panel.dataset.listed = listed;
  panel.classList.toggle("mild", !faults);
  panel.hidden = !problems.length;
  panel.open = faults > 0;
}

function entry({ file = "", line, message, hint, warning }) {
  const view = one("template#problem").content.firstElementChild.cloneNode(true), link = one("a", view);
  view.classList.toggle("warning", Boolean(warning));
  link.textContent = line ? `${file}, line ${line}` : file;
  if (/^content\/.*\.(md|markdown|ya?ml)$/i.test(file)) link.href = `edit?${new URLSearchParams({ file, line })}`;
  one(".message", view).textContent = message;
  one(".hint", view).textContent = hint;
  return view;
}

on("saving", (now) => {
  saving = now;
  // The news of a save may come after its answer.
  hear(now || news.edition === edition() ? news : { ...news, busy: true });
});
on("refreshed", () => {
  listen();
  hear(news);
});
addEventListener("change", ({ target }) => target.name === "shown" && listen());
document.addEventListener("visibilitychange", listen);

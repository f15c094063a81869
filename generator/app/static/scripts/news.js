// This module listens to the server for news of the shown files, and updates the lamp, the problems and the pages.

import { hasStuckDrafts } from "./drafts.js";
import { all, announce, delegate, on, one } from "./parts.js";
import { shownPaths, showProofs } from "./proofs.js";
import { isUnsaved, refresh, save } from "./typing.js";
import { edition } from "./view.js";

const LAMP = { away: "Off air", faulty: "Stand by", busy: "Setting pages", live: "On air" };
const STOPPED = {
  message: "The app has stopped, or has opened another campaign",
  hint: `reload this tab. If that fails, start the app again, with “--port ${location.port}” after “serve”. Whatever you type meanwhile is kept in this browser.`,
};
let source, address, saving = false, news = { busy: true, problems: [], files: {} };

// Opens a stream of news about the files that are shown, unless the open one is about them already.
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
    if (before.away) announce("reconnected");
    announce("news");
  };
  source.onerror = () => {
    hear({ away: true, problems: [STOPPED], files: {} });
    if (source.readyState !== EventSource.CLOSED) return; // The browser will try again by itself.
    address = undefined;
    setTimeout(listen, 2000);
  };
}

// Shows the latest news.
function hear(latest) {
  news = latest;
  const unsaved = isUnsaved() && !saving, faulty = unsaved || hasStuckDrafts() || hasFaultHere();
  const state = news.away ? "away" : faulty ? "faulty" : news.busy || saving ? "busy" : "live";
  const lamp = one("#status");
  if (lamp.dataset.state !== state) lamp.textContent = LAMP[(lamp.dataset.state = state)];
  showProofs(news.files, news.away || unsaved);
  showProblems(news.problems);
}

// Returns whether a mistake touches this screen. One in next week's draft does not stop tonight's pack.
function hasFaultHere() {
  const faults = news.problems.filter((problem) => !problem.warning), shown = Object.values(news.files);
  if (!faults.length || !shown.length) return faults.length > 0;
  const file = one("#typed")?.dataset.file;
  if (faults.some((fault) => fault.file === file) || shown.some(({ state }) => state === "failed")) return true;
  // While the files are being set it is not yet known whether they will fail, so the lamp stays as it was.
  return shown.some(({ state }) => state === "setting") && one("#status").dataset.state === "faulty";
}

function showProblems(problems) {
  const isHere = hasFaultHere();
  const panel = one("#problems"), listed = JSON.stringify([problems, isHere]), file = one("#typed")?.dataset.file;
  const own = problems.filter((problem) => problem.file === file && problem.line);
  announce("problems", own);
  for (const box of all("[data-lines]")) {
    const fault = own.find(({ line, warning }) => (!warning || box.matches(".ability")) && holds(box, line));
    if (fault) box.dataset.fault = `${fault.message}; ${fault.hint}`;
    else delete box.dataset.fault;
  }
  if (panel.dataset.listed === listed) return;
  const warnings = problems.filter((problem) => problem.warning).length, faults = problems.length - warnings;
  const counted = (count, noun) => count && `${count} ${noun}${count === 1 ? "" : "s"}`;
  const heading = faults ? counted(faults, "problem") + (isHere ? "" : " elsewhere") : counted(warnings, "warning");
  one("strong", panel).textContent = news.away ? LAMP.away : heading;
  one("ol", panel).replaceChildren(...problems.filter(({ warning }) => !(faults && warning)).map(entry)); // Warnings wait until the faults are mended.
  panel.dataset.listed = listed;
  panel.classList.toggle("mild", !isHere);
  panel.hidden = !problems.length;
  panel.open = isHere;
}

// Returns whether a box of the form stands for this line of the file.
function holds(box, line) {
  const [first, past] = box.dataset.lines.split(" ").map(Number);
  return first <= line && line < past;
}

// Goes to a line of the file, which is either in one of the form's boxes or in the editor.
export function goToLine(line) {
  const box = all("[data-lines]").find((each) => holds(each, line));
  if (!box) return announce("line", line);
  for (let part = box; part; part = part.parentElement) if (part.open === false) part.open = true;
  one("input:not([type=hidden]), select, textarea, a", box)?.focus();
  box.scrollIntoView({ block: "center" });
}

// Returns the item of the list that shows one problem.
function entry({ file = "", name, line, message, hint, warning }) {
  const view = one("template#problem").content.firstElementChild.cloneNode(true), link = one("a", view);
  view.classList.toggle("warning", Boolean(warning));
  link.textContent = (name ?? file) + (line ? `, line ${line}` : "");
  link.title = file;
  if (/^content\/.*\.(md|markdown|ya?ml)$/i.test(file)) link.href = `edit?${new URLSearchParams({ file, line })}`;
  one(".message", view).textContent = message;
  one(".hint", view).textContent = hint;
  return view;
}

delegate("click", "#problems a[href]", (link, event) => {
  const asked = new URL(link.href).searchParams;
  if (asked.get("file") !== one("#typed")?.dataset.file || one(".night")) return;
  event.preventDefault();
  goToLine(Number(asked.get("line")));
});
on("saving", (now) => {
  saving = now;
  // The news of a save may come after its answer.
  hear(now || news.edition === edition() ? news : { ...news, busy: true });
});
on("drafts", () => hear(news));
on("refreshed", () => {
  listen();
  hear(news);
});
addEventListener("change", ({ target }) => target.name === "shown" && listen());
document.addEventListener("visibilitychange", listen);

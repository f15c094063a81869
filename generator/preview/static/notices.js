// The title, the switches, the status and the problems.

import { capital, counted, fromTemplate, one, tell } from "./parts.js";

const MOST_PROBLEMS = 100;

export function showControls({ title, switches }) {
  one("#title").textContent = title;
  document.title = `${title} · Live preview`;
  for (const [name, { values, value, own }] of Object.entries(switches)) {
    const select = one(`#${name}`);
    const offered = [...new Set([...values, value])];
    select.replaceChildren(...offered.map((each) => new Option(capital(each.replaceAll("-", " ")), each)));
    select.value = value;
    select.classList.toggle("trial", value !== own);
    select.onchange = () => tell("/choices", { [name]: select.value === own ? null : select.value });
  }
  one("#trial").hidden = !one("select.trial");
}

export function showStatus({ away, busy, problems }) {
  const faulty = problems.some((problem) => !problem.warning);
  const state = away ? "away" : faulty ? "faulty" : busy ? "busy" : "live";
  const status = one("#status");
  status.dataset.state = state;
  status.textContent = { away: "Off air", faulty: "Stand by", busy: "Setting pages", live: "On air" }[state];
  one("main").classList.toggle("stale", away || faulty);
}

export function showProblems(problems, heading) {
  const panel = one("#problems"), listed = JSON.stringify(problems);
  if (panel.dataset.listed === listed) return;
  const warnings = problems.filter((problem) => problem.warning).length, mistakes = problems.length - warnings;
  const counts = [mistakes && counted(mistakes, "problem"), warnings && counted(warnings, "warning")];
  const note = mistakes && one(".page") ? "These are the last good pages." : "";
  one("strong", panel).textContent = heading ?? counts.filter(Boolean).join(", ");
  one("summary span", panel).textContent = note;
  one("ol", panel).replaceChildren(...problems.slice(0, MOST_PROBLEMS).map(entry));
  panel.dataset.listed = listed;
  panel.classList.toggle("mild", !mistakes);
  panel.hidden = !problems.length;
  panel.open = true;
}

function entry({ file, line, message, hint, warning }) {
  const view = fromTemplate("problem");
  view.classList.toggle("warning", Boolean(warning));
  one("code", view).textContent = line ? `${file}, line ${line}` : file;
  one(".message", view).textContent = message;
  one(".hint", view).textContent = hint;
  return view;
}

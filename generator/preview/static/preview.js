// Listens for the server's news, and changes the page without moving what the reader is looking at.

import { filesInView, showAids, showProof, tellView } from "./aids.js";
import { showControls, showProblems, showStatus } from "./notices.js";
import { askAgain, fetchPictures } from "./pictures.js";

const STOPPED = { file: "", message: "The preview has stopped", hint: "run “hyootrd serve” to start it again" };
let source, known = {};

function listen() {
  source?.close();
  // A browser allows only six connections to a server, so a hidden tab gives up its own.
  if (document.hidden) return;
  source = new EventSource("/news");
  source.onopen = () => {
    known = {};
    askAgain();
    tellView();
  };
  source.onmessage = ({ data }) => keepingPlace(() => hear(JSON.parse(data)));
  source.onerror = () => hear({ away: true });
}

function hear(news) {
  Object.assign(known, news);
  if (news.controls) showControls(news.controls);
  for (const [topic, proof] of Object.entries(news)) {
    if (topic.startsWith("proof:")) showProof(topic.slice("proof:".length), proof);
  }
  if (news.aids) showAids(news.aids);
  const problems = known.away ? [STOPPED] : [...(known.deaf ?? []), ...(known.problems ?? [])];
  showProblems(problems, known.away && "Off air");
  showStatus({ away: Boolean(known.away), busy: known.busy ?? true, problems });
}

function keepingPlace(change) {
  const top = (view) => view.getBoundingClientRect().top;
  const fromMiddle = (view) => Math.abs(top(view) + view.offsetHeight / 2 - innerHeight / 2);
  const views = filesInView().flatMap((view) => [view, ...view.querySelectorAll(".page")]);
  const marks = views.map((view) => [fromMiddle(view), view, top(view)]).sort(([a], [b]) => a - b);
  change();
  const [, view, before] = marks.find(([, view]) => view.offsetParent) ?? [];
  if (view && scrollY && top(view) !== before) scrollBy(0, top(view) - before);
  fetchPictures();
}

document.addEventListener("visibilitychange", listen);
listen();

// This module shows a PDF in the app: its pages, how to print it, and its buttons.

import { showNotice } from "./actions.js";
import { all, delegate, element, encodedPath, on, one } from "./parts.js";
import { fetchPictures, showPages } from "./pictures.js";
import { place } from "./place.js";
import { save } from "./typing.js";

const known = new Map(); // The last pages of each file. They stay in view while it is out of date.
const zoom = one("#zoom");

// Hides the files that were not chosen, and returns the paths of those that are shown.
export function shownPaths() {
  const chosen = one("[name=shown]:checked")?.value;
  for (const view of all(".proof.choice")) view.hidden = Boolean(chosen) && view.dataset.path !== chosen;
  return all(".proof:not([hidden])").map((view) => view.dataset.path);
}

// Brings each shown file up to date with the server's news. If `outdated`, none can be trusted or printed.
export function showProofs(files, outdated) {
  for (const view of all(".proof:not([hidden])")) {
    const { path } = view.dataset, news = files[path];
    if (news?.rev) known.set(path, news);
    const proof = known.get(path) ?? { sizes: [] }, state = outdated ? "failed" : news?.state ?? "setting";
    view.dataset.state = state === "current" && !proof.sizes.length ? "empty" : state;
    for (const button of all("[data-do]", view)) button.disabled = state === "failed" || !proof.sizes.length;
    const told = proof.sizes.length && state !== "failed";
    one(".printing strong", view).textContent = told ? proof.sheets : "";
    one(".printing span", view).textContent = told ? proof.printing : "";
    showPages(one(".pages", view), path, proof, view.matches(".tile, .listed") ? 1 : Infinity);
    if (zoom.open && zoom.dataset.path === path) {
      zoom.dataset.state = state;
      showPages(one(".pages", zoom), path, proof, Infinity);
    }
  }
  fetchPictures();
}

function enlarge(view, number) {
  const { path, state } = view.dataset, pages = one(".pages", zoom);
  Object.assign(zoom.dataset, { path, state });
  pages.replaceChildren();
  zoom.showModal();
  showPages(pages, path, known.get(path), Infinity);
  pages.children[number - 1]?.scrollIntoView();
}

// Prints or downloads a file. The server first waits until the file is up to date.
async function handOver(view, printing) {
  const { path } = view.dataset, address = `files/${encodedPath(path)}`;
  await save();
  const response = await fetch(address, { method: "HEAD" }).catch(() => null);
  if (!response?.ok) return showNotice({ problems: [{ message: "This file cannot be made just now", hint: "see the list of problems" }] });
  if (!printing || !navigator.pdfViewerEnabled) return element("a", { href: address, download: "" }).click();
  // The PDF itself is printed, not its pictures.
  const frame = element("iframe", { src: address, title: "Printing", tabIndex: -1 });
  frame.onload = () => frame.contentWindow.print();
  one("iframe")?.remove();
  document.body.append(frame);
}

delegate("click", "[data-do]", (button) => {
  const view = button.closest(".proof");
  if (button.dataset.do === "enlarge") enlarge(view, 1);
  else handOver(view, button.dataset.do === "print");
});
delegate("click", ".page", (page) => {
  const view = page.closest(".proof");
  if (!view) zoom.close();
  else if (view.matches(".tile")) one("h3 a", view).click();
  else enlarge(view, page.dataset.number);
});

// Turns to the page of the first of these headings that the file has a bookmark for, or else of the item itself.
function turnTo(lines, behavior) {
  const view = one(".proof.choice:not([hidden])"), bare = (words) => words.toLowerCase().replace(/[^\p{L}]/gu, "");
  const marks = (known.get(view?.dataset.path)?.headings ?? []).map(([title, page]) => [bare(title), page]);
  // A guide's chapters may have headings in common, so the search begins at the item's own.
  const own = Math.max(0, marks.findIndex(([title]) => title === bare(one("h1").textContent)));
  for (const line of lines.map(bare)) {
    const [mark] = marks.slice(own).filter(([title]) => title && line.includes(title)).sort(([a], [b]) => b.length - a.length);
    if (mark) return turn(mark[1]);
  }
  if (own) turn(marks[own][1]);

  function turn(number) {
    const page = one(".pages", view).children[number], desk = one("#desk");
    const above = page?.getBoundingClientRect().top - one(".caption", view).getBoundingClientRect().bottom;
    if (page) desk.scrollBy({ top: above - 4, behavior });
  }
}

let opened = Boolean(place.scrolled);
on("heading", (lines) => turnTo(lines, "smooth"));
on("news", () => {
  if (opened || !one(".choice[data-state=current] .page")) return;
  opened = true;
  if (one("#typed")) turnTo([], "instant");
});

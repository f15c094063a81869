// Fetches pictures only of pages near the screen, the nearest first. The old one stays until the new has come.

import { element, encodedPath, on, post } from "./parts.js";

// Widths of pictures, in pixels. They go up in steps, so that a small change of the window fetches nothing.
const STEP = 200, LEAST = 400, WIDEST = 2400;
const RETRY = 1000; // milliseconds
const near = new Set();
let fetching = false; // one at a time, or the page in view would wait for its neighbour

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) isIntersecting ? near.add(target) : near.delete(target);
  fetchPictures();
}, { rootMargin: "30% 0px", scrollMargin: "30% 0px" });

// The server sets the pages in view before the rest of a long file, so it is told which those are.
const visible = new Set(), told = new Map();
let telling = Promise.resolve(); // One message goes at a time, so that none overtakes a later one.
const lookout = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) isIntersecting ? visible.add(target) : visible.delete(target);
  tellPagesInView();
});

function tellPagesInView() {
  for (const path of new Set([...visible].map((page) => page.dataset.path))) {
    const numbers = [...visible].filter((page) => page.dataset.path === path).map((page) => Number(page.dataset.number));
    const first = Math.min(...numbers), last = Math.max(...numbers);
    if (told.get(path) === `${first} ${last}`) continue;
    told.set(path, `${first} ${last}`);
    telling = telling.then(() => post("in-view", { path, first, last }));
  }
}

on("reconnected", () => {
  told.clear();
  tellPagesInView();
});

// Makes the holder show at most `most` pages of a file. Each keeps its old picture until the new one has come.
export function showPages(holder, path, { revs, sizes, fresh }, most) {
  const shown = sizes.slice(0, most), pages = [...holder.children];
  for (const page of pages.slice(shown.length)) page.remove();
  shown.forEach(([width, height], index) => {
    const page = pages[index] ?? holder.appendChild(element("div", { className: "page" }));
    page.classList.toggle("fresh", fresh.includes(index));
    const rev = revs[index];
    if (page.dataset.rev === rev) return;
    page.style.aspectRatio = `${width} / ${height}`;
    Object.assign(page.dataset, { path, rev, number: index + 1 });
    page.classList.add("due");
    observer.observe(page);
    if (most > 1) lookout.observe(page);
  });
}

// Returns the address of a page's picture, at a width that suits the screen.
function address(page) {
  const { path, rev, number } = page.dataset;
  const sharpWidth = page.clientWidth * Math.max(devicePixelRatio, 1.3);
  const width = Math.min(WIDEST, Math.max(LEAST, Math.ceil(sharpWidth / STEP) * STEP));
  return `pictures/${encodedPath(path)}?${new URLSearchParams({ rev, page: number, width })}`;
}

// Returns a measure of how far a page is from the middle of the window.
function distance(page) {
  const { top, bottom } = page.getBoundingClientRect();
  return Math.abs(top + bottom - innerHeight);
}

// Starts fetching the nearest picture that is out of date, unless one is on its way.
export function fetchPictures() {
  if (fetching) return;
  const due = [...near].filter((page) => page.clientWidth && page.dataset.asked !== address(page));
  due.sort((a, b) => distance(a) - distance(b));
  if (due.length) fetchPicture(due[0]);
}

async function fetchPicture(page) {
  const { path, rev, number } = page.dataset;
  const picture = element("img", { alt: `Page ${number} of ${path}`, src: (page.dataset.asked = address(page)) });
  fetching = true;
  if (await picture.decode().then(() => true, () => false)) {
    page.replaceChildren(picture);
    page.classList.toggle("due", page.dataset.rev !== rev);
  } else {
    setTimeout(() => {
      delete page.dataset.asked;
      fetchPictures();
    }, RETRY);
  }
  fetching = false;
  fetchPictures();
}

addEventListener("resize", fetchPictures);

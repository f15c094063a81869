// Fetches pictures only of pages near the screen, a few at a time. The old one stays until the new has come.

import { escaped } from "./parts.js";

const AT_ONCE = 2, STEP = 200, LEAST = 800, WIDEST = 2400;
const near = new Set(), fetching = new Set();

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) isIntersecting ? near.add(target) : near.delete(target);
  fetchPictures();
}, { rootMargin: "50% 0px" });

export const follow = (page) => observer.observe(page);

export function forget(page) {
  observer.unobserve(page);
  near.delete(page);
}

function address(page) {
  const { path, rev, number } = page.dataset;
  const width = Math.min(WIDEST, Math.max(LEAST, Math.ceil(page.clientWidth * devicePixelRatio / STEP) * STEP));
  return `/pictures/${escaped(path)}?${new URLSearchParams({ rev, page: number, width })}`;
}

function distance(page) {
  const { top, bottom } = page.getBoundingClientRect();
  return Math.abs(top + bottom - innerHeight);
}

export function fetchPictures() {
  const due = [...near].filter((page) => !fetching.has(page) && page.dataset.asked !== address(page));
  due.sort((a, b) => distance(a) - distance(b));
  due.slice(0, AT_ONCE - fetching.size).forEach(fetchPicture);
}

// After the server has been away.
export function askAgain() {
  for (const page of document.querySelectorAll(".page.failed")) delete page.dataset.asked;
}

async function fetchPicture(page) {
  const picture = page.firstElementChild.cloneNode();
  picture.src = page.dataset.asked = address(page);
  fetching.add(page);
  const arrived = await picture.decode().then(() => true, () => false);
  if (arrived) page.replaceChildren(picture);
  page.classList.toggle("failed", !arrived);
  fetching.delete(page);
  fetchPictures();
}

addEventListener("resize", fetchPictures);

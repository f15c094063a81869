// Fetches pictures only of pages near the screen, a few at a time. The old one stays until the new has come.

import { element } from "./parts.js";

const AT_ONCE = 2, STEP = 200, LEAST = 400, WIDEST = 2400, RETRY = 1000;
const near = new Set(), fetching = new Set();

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) isIntersecting ? near.add(target) : near.delete(target);
  fetchPictures();
}, { rootMargin: "30% 0px", scrollMargin: "30% 0px" });

export function showPages(holder, path, { rev, sizes, fresh }, most) {
  const shown = sizes.slice(0, most), pages = [...holder.children];
  for (const page of pages.slice(shown.length)) page.remove();
  shown.forEach(([width, height], index) => {
    const page = pages[index] ?? holder.appendChild(element("div", { className: "page" }));
    page.classList.toggle("fresh", fresh.includes(index));
    if (page.dataset.rev === rev) return;
    page.style.aspectRatio = `${width} / ${height}`;
    Object.assign(page.dataset, { path, rev, number: index + 1 });
    page.classList.add("due");
    observer.observe(page);
  });
}

function address(page) {
  const { path, rev, number } = page.dataset;
  const width = Math.min(WIDEST, Math.max(LEAST, Math.ceil(page.clientWidth * Math.max(devicePixelRatio, 1.3) / STEP) * STEP));
  return `pictures/${path.split("/").map(encodeURIComponent).join("/")}?${new URLSearchParams({ rev, page: number, width })}`;
}

function distance(page) {
  const { top, bottom } = page.getBoundingClientRect();
  return Math.abs(top + bottom - innerHeight);
}

export function fetchPictures() {
  const due = [...near].filter((page) => page.clientWidth && !fetching.has(page) && page.dataset.asked !== address(page));
  due.sort((a, b) => distance(a) - distance(b));
  due.slice(0, AT_ONCE - fetching.size).forEach(fetchPicture);
}

async function fetchPicture(page) {
  const { path, rev, number } = page.dataset;
  const picture = element("img", { alt: `Page ${number} of ${path}`, src: (page.dataset.asked = address(page)) });
  fetching.add(page);
  if (await picture.decode().then(() => true, () => false)) {
    page.replaceChildren(picture);
    page.classList.toggle("due", page.dataset.rev !== rev);
  } else {
    setTimeout(() => {
      delete page.dataset.asked;
      fetchPictures();
    }, RETRY);
  }
  fetching.delete(page);
  fetchPictures();
}

addEventListener("resize", fetchPictures);

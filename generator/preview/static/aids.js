// The list of aids, and the ways to get about in it.

import { FileView } from "./files.js";
import { arrange, capital, element, fromTemplate, one, tell } from "./parts.js";

const sections = new Map(), files = new Map(), proofs = new Map(), inView = new Set();
const jump = one("#jump select");

// The server makes what is on the screen first.
const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) isIntersecting ? inView.add(target) : inView.delete(target);
  tellView();
});

export const filesInView = () => [...inView];
export const tellView = () => tell("/in-view", filesInView().map((view) => view.dataset.path));

export function showProof(path, proof) {
  proofs.set(path, proof);
  files.get(path)?.show(proof);
}

export function showAids(aids) {
  arrange(one("main"), aids.map(section));
  for (const [path, file] of files) {
    if (file.view.isConnected) continue;
    file.show(null);
    observer.unobserve(file.view);
    inView.delete(file.view);
    files.delete(path);
  }
  const groups = [...new Set(aids.map((aid) => aid.group))].map((name) => [name, aids.filter((aid) => aid.group === name)]);
  one("nav").replaceChildren(...groups.flatMap(([name, its]) => [element("p", { className: "label", textContent: name }), ...its.map(link)]));
  jump.replaceChildren(...aids.map((aid) => new Option(capital(aid.name), `aid-${aid.id}`)));
  markPlace();
}

function section(aid) {
  if (!sections.has(aid.id)) sections.set(aid.id, fromTemplate("aid"));
  const view = sections.get(aid.id);
  view.id = `aid-${aid.id}`;
  one(".name", view).textContent = aid.name;
  one(".about", view).textContent = aid.about.replaceAll("`", "").replaceAll("'", "’");
  one(".gm", view).hidden = !aid.gm;
  arrange(one(".files", view), aid.files.map(file));
  return view;
}

function file({ path, title }) {
  if (!files.has(path)) {
    files.set(path, new FileView(path));
    showProof(path, proofs.get(path));
    observer.observe(files.get(path).view);
  }
  files.get(path).name(title);
  return files.get(path).view;
}

function link(aid) {
  const view = element("a", { href: `#aid-${encodeURIComponent(aid.id)}`, textContent: capital(aid.name) });
  view.dataset.section = `aid-${aid.id}`;
  if (aid.gm) view.append(element("span", { className: "gm", textContent: "GM" }));
  return view;
}

function markPlace() {
  const here = [...one("main").children].find((view) => view.getBoundingClientRect().bottom > innerHeight / 3);
  for (const view of document.querySelectorAll("nav a")) view.ariaCurrent = view.dataset.section === here?.id ? "true" : null;
  if (here) jump.value = here.id;
}

jump.onchange = () => document.getElementById(jump.value).scrollIntoView();
addEventListener("scroll", markPlace, { passive: true });

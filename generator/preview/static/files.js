// One PDF: its caption, its buttons and its pages.

import { counted, element, escaped, fromTemplate, one } from "./parts.js";
import { fetchPictures, follow, forget } from "./pictures.js";

const FIRST_PAGES = 6;

export class FileView {
  constructor(path) {
    this.path = path;
    this.view = fromTemplate("file");
    this.view.dataset.path = path;
    this.pages = one(".pages", this.view);
    this.more = one(".more", this.view);
    for (const link of this.view.querySelectorAll("a")) link.href = `/files/${escaped(path)}`;
    one(".print", this.view).onclick = print;
    this.more.onclick = () => this.unfold();
    this.view.onanimationend = () => this.view.classList.remove("fresh");
    this.show(null);
  }

  name(title) {
    const heading = one("h3", this.view);
    heading.textContent = heading.title = title || this.path.split("/").pop();
    for (const link of this.view.querySelectorAll("a")) link.ariaLabel = `${link.textContent} ${this.path}`;
  }

  show(proof) {
    if (this.proof && proof && this.proof.rev !== proof.rev) this.view.classList.add("fresh");
    this.proof = proof;
    const sizes = proof?.sizes ?? [];
    const shown = this.unfolded ? sizes : sizes.slice(0, FIRST_PAGES);
    this.view.hidden = proof?.sizes.length === 0;
    this.view.classList.toggle("waiting", !proof);
    this.view.classList.toggle("several", sizes.length > 1);
    one(".count", this.view).textContent = proof ? counted(sizes.length, "page") : "Not made yet";
    this.more.hidden = sizes.length <= FIRST_PAGES;
    this.more.textContent = this.unfolded ? "Show fewer pages" : `Show all ${counted(sizes.length, "page")}`;
    const pages = [...this.pages.children];
    for (const page of pages.slice(shown.length)) {
      forget(page);
      page.remove();
    }
    shown.forEach(([width, height], index) => {
      const page = pages[index] ?? this.addPage(index + 1);
      page.style.aspectRatio = `${width} / ${height}`;
      page.dataset.rev = proof.rev;
    });
  }

  addPage(number) {
    const page = fromTemplate("page");
    Object.assign(page.dataset, { path: this.path, number });
    page.firstElementChild.alt = `Page ${number} of ${this.path}`;
    page.onclick = () => {
      const large = this.view.classList.toggle("large");
      (number === 1 ? this.view : page).scrollIntoView({ block: large ? "start" : "center" });
      fetchPictures();
    };
    follow(page);
    return this.pages.appendChild(page);
  }

  unfold() {
    this.unfolded = !this.unfolded;
    this.show(this.proof);
    if (!this.unfolded) this.more.scrollIntoView({ block: "center" });
  }
}

// Prints the PDF itself, not its pictures. A browser that cannot show PDFs just follows the link.
function print(event) {
  if (!navigator.pdfViewerEnabled) return;
  event.preventDefault();
  const frame = element("iframe", { src: event.currentTarget.href, title: "Printing", tabIndex: -1 });
  frame.onload = () => frame.contentWindow.print();
  one("iframe")?.remove();
  document.body.append(frame);
}

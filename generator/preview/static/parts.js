// Small tools. Whatever comes from the campaign reaches the page as text, never as markup.

export const one = (selector, within = document) => within.querySelector(selector);
export const fromTemplate = (id) => one(`template#${id}`).content.firstElementChild.cloneNode(true);
export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const capital = (words) => words.replace(/\bgm\b/, "GM").replace(/^./, (first) => first.toUpperCase());
export const escaped = (path) => path.split("/").map(encodeURIComponent).join("/");

// If the server has gone, the status already says so.
export const tell = (address, value) =>
  fetch(address, { method: "POST", body: JSON.stringify(value) }).catch(() => {});

// Like replaceChildren, but what stays is left alone, and keeps its focus.
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.childNodes]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

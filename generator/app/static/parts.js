// Small tools. Whatever comes from the campaign reaches the page as text, or through the server's templates.

export const one = (selector, within = document) => within.querySelector(selector);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
export const encodedPath = (path) => path.split("/").map(encodeURIComponent).join("/");
export const announce = (name, detail) => dispatchEvent(new CustomEvent(name, { detail }));
export const on = (name, listener) => addEventListener(name, (event) => listener(event.detail));

// Listens on whatever matches, now or after a refresh.
export function delegate(type, selector, listener) {
  addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) listener(target, event);
  });
}

// One exchange with the server at a time, so that no answer overtakes another.
let last = Promise.resolve();
export const inTurn = (task) => (last = last.catch(() => {}).then(task));

// Always answers, with problems if nothing was done.
export async function post(address, fields) {
  const body = fields instanceof FormData ? fields : new URLSearchParams(fields);
  try {
    const response = await fetch(address, { method: "POST", body });
    if (response.headers.get("content-type") === "application/json") return await response.json();
    return { problems: [{ message: await response.text(), hint: "" }] };
  } catch {
    return { away: true, problems: [{ message: "The page is off the air", hint: "run “hyootrd serve” again" }] };
  }
}

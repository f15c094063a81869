// Small helpers that every script uses. No script builds HTML from a campaign's words: they are set as text,
// or come escaped in the server's templates.

export const one = (selector, within = document) => within.querySelector(selector);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
export const encodedPath = (path) => path.split("/").map(encodeURIComponent).join("/");

// Scripts tell one another what has happened through named events, so that none need know who listens.
export const announce = (name, detail) => dispatchEvent(new CustomEvent(name, { detail }));
export const on = (name, listener) => addEventListener(name, (event) => listener(event.detail));

// Listens for an event on any element that matches the selector, even one that a later refresh brings.
export function delegate(type, selector, listener) {
  addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) listener(target, event);
  });
}

// Runs a task once all earlier ones have ended, so that no answer from the server overtakes another.
let last = Promise.resolve();
export const inTurn = (task) => (last = last.catch(() => {}).then(task));

// Posts a form, and returns the server's reply. It never throws: a failure is a reply with problems.
export async function post(address, fields) {
  const body = fields instanceof FormData ? fields : new URLSearchParams(fields);
  try {
    const response = await fetch(address, { method: "POST", body });
    if (response.headers.get("content-type") === "application/json") return await response.json();
    return { problems: [{ message: await response.text(), hint: "" }] };
  } catch {
    return { away: true, problems: [{ message: "The app has stopped", hint: "run “hyootrd serve” again" }] };
  }
}

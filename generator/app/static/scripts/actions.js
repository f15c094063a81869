// Sends a button's form to the server, and shows what came of it: a notice, a dialog or another screen.

import { all, delegate, inTurn, on, one, post } from "./parts.js";
import { refresh, save } from "./typing.js";

const LINGERING = 12_000; // milliseconds for which a plain notice stays
const NOT_SAVED = { message: "What you typed is not saved yet", hint: "see to that first" };
let fading, endsWhenSaved;

// Shows a reply's notice or problems at the foot of the window, or hides the last notice if it has neither.
// `kept` names a deleted item, which the notice then offers to bring back.
export function showNotice({ notice, problems = [], kept, untilSaved, away }) {
  endsWhenSaved = untilSaved || away;
  const view = one("#notice");
  const faults = problems.map(({ file, message, hint }) => `${file ? `${file}: ` : ""}${message}${hint && `; ${hint}`}`);
  // An open dialog makes everything outside it inert.
  (one("#answer[open]") ?? document.body).append(view);
  one("p", view).textContent = notice || faults.join("\n");
  one("form", view).hidden = !kept;
  one("form button", view).value = kept ?? "";
  view.classList.toggle("fault", faults.length > 0);
  view.hidden = !one("p", view).textContent;
  clearTimeout(fading);
  if (!kept && !faults.length) fading = setTimeout(() => (view.hidden = true), LINGERING);
}

// Posts to one of the server's actions, does what the reply says, and returns the reply.
export async function act(address, fields) {
  document.body.classList.add("waiting");
  const reply = await inTurn(() => post(address, fields));
  document.body.classList.remove("waiting");
  if (reply.go) {
    sessionStorage.setItem("notice", JSON.stringify(reply));
    sessionStorage.setItem("arrived by", address);
    location.assign(reply.go);
  } else if (reply.dialog) {
    const dialog = one("#answer"), focus = document.activeElement.id;
    showNotice({});
    document.body.append(one("#notice"));
    dialog.innerHTML = reply.dialog;
    if (!dialog.open) dialog.showModal();
    else document.getElementById(focus)?.focus();
  } else showNotice(reply);
  return reply;
}

function closeMenu(menu) {
  menu.open = false;
  one("summary", menu).focus();
}

delegate("submit", "form", async (form, event) => {
  const button = event.submitter;
  if ((button?.formMethod || form.method) === "dialog") return;
  event.preventDefault();
  if (form.id === "typed" || form.ariaBusy) return;
  const fields = new FormData(form, button), address = button?.getAttribute("formaction") ?? form.getAttribute("action");
  form.ariaBusy = "true";
  // Typing is saved first, so that the action finds the file as the GM sees it. The paper and theme need not wait.
  if (await save() || form.id === "choices") await submit(form, address, fields);
  else showNotice({ problems: [NOT_SAVED], untilSaved: true });
  form.ariaBusy = null;
});

async function submit(form, address, fields) {
  // A form that acts on the edited file says which text it means, in case the file has just changed.
  if ("ofFile" in form.dataset) fields.set("revision", one("#typed").dataset.revision);
  const reply = await act(address, fields);
  for (const input of all("input[type=file]", form)) input.value = "";
  if (reply.problems.length || reply.go || reply.dialog) return;
  if (!("atOnce" in form.dataset)) form.reset();
  if (form.closest("details.menu")) closeMenu(form.closest("details.menu"));
  form.closest("#answer")?.close();
  await refresh();
}

on("notice", showNotice);
on("saved", () => endsWhenSaved && showNotice({}));
delegate("change", "form[data-at-once]", (form) => form.requestSubmit());
delegate("click", "#notice .close", () => showNotice({}));
delegate("keydown", "details.menu", (menu, { key }) => key === "Escape" && closeMenu(menu));
addEventListener("toggle", ({ target }) => target.matches("details.menu[open]") && one("input", target)?.select(), true);
one("#answer").addEventListener("close", () => document.body.append(one("#notice")));

// The first campaign's suggested name is selected, so that typing replaces it.
one("#start [autofocus]")?.select();

// An action that led to this screen left its notice behind.
showNotice(JSON.parse(sessionStorage.getItem("notice")) ?? {});
sessionStorage.removeItem("notice");

// The review screen. The server keeps the answers and makes the rows; this sends each answer, and moves the focus.

import { showNotice } from "./actions.js";
import { all, delegate, element, inTurn, one, post } from "./parts.js";
import { Idiomorph } from "./vendor/idiomorph/index.js";

const screen = one("main.review"), toolbar = one("#kinds");
const where = new URLSearchParams({ ticket: screen.dataset.ticket, number: screen.dataset.number });
const rows = () => all("#manuscript li[data-line]");
const rowOf = (node) => node?.closest?.("#manuscript li[data-line]");

let current = null; // the row that the toolbar stands on
let answersGiven = 0, answersProofed = -1, isProofing = false;

// The toolbar

function showToolbar(row) {
  current?.classList.remove("current");
  current = row;
  toolbar.hidden = !row;
  if (!row) return;
  row.classList.add("current");
  const frame = screen.getBoundingClientRect(), box = row.getBoundingClientRect();
  toolbar.style.top = `${box.top - frame.top}px`;
  toolbar.style.right = `${frame.right - box.right}px`;
  for (const button of toolbar.children) button.ariaPressed = button.value === row.dataset.kind;
}

function focusRow(row) {
  if (!row) return;
  row.focus({ preventScroll: true });
  row.scrollIntoView({ block: "nearest" });
}

// Only real movement counts, so that rows which scroll under a resting pointer do not take the toolbar from the keyboard.
delegate("pointermove", "#manuscript li[data-line]", (row, event) => {
  if (row !== current && (event.movementX || event.movementY)) showToolbar(row);
});
delegate("focusin", "#manuscript li[data-line]", (row) => {
  for (const other of all("#manuscript li[tabindex='0']")) other.tabIndex = -1;
  row.tabIndex = 0;
  showToolbar(row);
  one(`#proofs figure[data-line="${row.dataset.line}"]`)?.scrollIntoView({ block: "nearest" });
});
delegate("pointerdown", "#manuscript li[data-line]", showToolbar);
delegate("pointermove", "#summary, #review-head", () => showToolbar(rowOf(document.activeElement)));
addEventListener("resize", () => showToolbar(current));

// Answers

async function send(action, fields) {
  answersGiven += 1;
  awaitProofs();
  const reply = await inTurn(() => post(`${action}?${where}`, fields));
  if (reply.html) {
    const focused = document.activeElement.id;
    Idiomorph.morph(one("#review-body"), reply.html, {
      morphStyle: "innerHTML",
      ignoreActiveValue: true,
      callbacks: {
        beforeNodeMorphed: (node) => node.id !== "proofs",
        beforeAttributeUpdated: (name) => name !== "open" && name !== "tabindex",
      },
    });
    if (document.activeElement === document.body) (document.getElementById(focused) ?? current)?.focus({ preventScroll: true });
    showToolbar(current);
  }
  showNotice(reply);
  refreshProofs();
}

const answer = (row, fields) => send("review-answer", { line: row?.dataset.line ?? "", ...fields });

function chooseKind(row, kind) {
  row.focus({ preventScroll: true });
  row.dataset.kind = kind; // so that the button shows as pressed while a long document is worked out
  showToolbar(row);
  answer(row, { do: "kind", value: kind });
}

function sendKey(box, value) {
  const { label, index } = box.dataset;
  answer(rowOf(box), { do: "key", label, index, value, rating: one("[name=rating]", box)?.value ?? "" });
}

function fillGap(gap, [file]) {
  const fields = new FormData();
  fields.append("files", file);
  fields.append("path", gap.dataset.path);
  send("review-gap", fields);
}

delegate("click", "#kinds button", (button) => chooseKind(current, button.value));
delegate("click", "#undo", () => answer(null, { do: "undo" }));
delegate("change", ".ratings select", (menu) => answer(null, { do: "rate", foe: menu.dataset.foe, value: menu.value }));
delegate("change", "#manuscript .name", (input) => answer(rowOf(input), { do: "name", value: input.value }));
delegate("change", ".key-box", (box) => sendKey(box, one("[name=value]", box).value));
delegate("click", ".key-box .remove", (button) => sendKey(button.parentElement, ""));
delegate("change", ".gap input", (input) => fillGap(input.closest(".gap"), input.files));
delegate("drop", ".gap", (gap, event) => {
  event.preventDefault();
  if (event.dataTransfer.files.length) fillGap(gap, event.dataTransfer.files);
});

// The handouts. Accept waits until those on show are the ones that it would write.

function awaitProofs() {
  const isStale = answersProofed !== answersGiven;
  one("#accept").disabled = isStale;
  one("#proofs").ariaBusy = isStale;
}

async function refreshProofs() {
  awaitProofs();
  if (isProofing) return;
  isProofing = true;
  while (answersProofed !== answersGiven) {
    const answers = answersGiven;
    await inTurn(() => {}); // until those answers have reached the server
    const reply = await post(`review-proofs?${where}`, {});
    if (reply.problems.length) showNotice(reply);
    else Idiomorph.morph(one("#proofs"), reply.html, { morphStyle: "innerHTML", callbacks: { beforeAttributeUpdated: (name) => name !== "open" } });
    answersProofed = answers;
  }
  isProofing = false;
  awaitProofs();
}

delegate("click", "#proofs .printed", (button) => {
  const zoom = one("#zoom");
  one(".pages", zoom).replaceChildren(...all("img", button.parentElement).map(({ src, alt }) => element("img", { src, alt, className: "handout" })));
  zoom.showModal();
});
delegate("click", "main.review a[href^='#line-']", (link, event) => {
  event.preventDefault();
  const row = one(link.getAttribute("href"));
  row?.scrollIntoView({ block: "center" });
  (row && (one(".unrated select", row) ?? row))?.focus({ preventScroll: true });
});

// The keyboard

function neighbour(row, step, selector = "li") {
  const list = rows(), at = list.indexOf(row);
  const onward = step > 0 ? list.slice(at + 1) : list.slice(0, Math.max(at, 0)).reverse();
  return onward.find((other) => other.matches(selector));
}

function keyOnToolbar(event) {
  const step = { ArrowLeft: "previousElementSibling", ArrowRight: "nextElementSibling" }[event.key];
  if (step) event.target[step]?.focus();
  else if (event.key === "Escape" || event.key === "Tab") focusRow(current);
  else return;
  event.preventDefault();
}

function keyOnRow(event) {
  const moves = { ArrowDown: [1], ArrowUp: [-1], ArrowRight: [1, ".asked"], ArrowLeft: [-1, ".asked"] };
  const choice = [...toolbar.children].find((button) => button.ariaKeyShortcuts === event.key.toLowerCase());
  if (event.key in moves) focusRow(neighbour(current, ...moves[event.key]) ?? current);
  else if (event.key === "Home" || event.key === "End") focusRow(rows().at(event.key === "Home" ? 0 : -1));
  else if (choice && current) chooseKind(current, choice.value);
  else if (event.key === "Enter" && rowOf(event.target)) toolbar.firstElementChild.focus();
  else return;
  event.preventDefault();
}

addEventListener("keydown", (event) => {
  const { target, key } = event, hasModifier = event.ctrlKey || event.metaKey;
  if (one("dialog[open]") || event.altKey) return;
  if (hasModifier && key === "Enter") one("#accept").click();
  else if (target.matches("input, select")) {
    if (key === "Escape" || (key === "Enter" && target.matches("input:not([type=file])"))) focusRow(rowOf(target));
  } else if (hasModifier && key === "z") one("#undo").click();
  else if (toolbar.contains(target)) keyOnToolbar(event);
  else if (!hasModifier) keyOnRow(event);
});

refreshProofs();

// The Dice screen. It shows the odds of whatever the form describes, and lists the rolls, the newest first.

import { delegate, element, inTurn, one, post } from "./parts.js";

const ROLLS_SHOWN = 8;
const ask = (address) => inTurn(() => post(address, new FormData(one("#attempt"))));

function showProblems(problems) {
  const lines = problems.map(({ message, hint }) => element("p", { className: "empty", textContent: `${message}; ${hint}` }));
  one("#odds").replaceChildren(...lines);
}

async function showOdds() {
  const { html, problems } = await ask("odds");
  if (problems.length) showProblems(problems);
  else one("#odds").innerHTML = html;
}

async function roll() {
  const { heading, lines, success, problems } = await ask("roll");
  if (problems.length) return showProblems(problems);
  const entry = element("li", { className: success ? "success" : "" }), rolls = one("#rolls");
  entry.append(element("b", { textContent: heading }), ...lines.map((textContent) => element("p", { textContent })));
  rolls.prepend(entry);
  rolls.children[ROLLS_SHOWN]?.remove();
}

delegate("input", "#attempt", showOdds);
delegate("submit", "#attempt", roll);
addEventListener("refreshed", showOdds);
showOdds();

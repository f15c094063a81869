// The hero builder. A row remembers each name that is typed in it, until the server next shows the form.
// Any of those names may have been saved, and the server needs them to find the row's entry in the file.

import { all, one } from "./parts.js";

const MOST_NAMES = 200;

function rememberName(box) {
  const names = one(".typed-names", box.closest(".ability"));
  const earlier = names.value ? names.value.split("\n") : [];
  // A cleared name is kept as a space, so that it still counts as typing.
  names.value = [...earlier, box.value || " "].slice(-MOST_NAMES).join("\n");
}

// This listens in the capturing phase, so that it runs before the form is saved.
addEventListener("input", ({ target }) => target.matches(".ability input.name") && rememberName(target), true);
for (const box of all(".ability input.name")) if (box.value !== box.defaultValue) rememberName(box);

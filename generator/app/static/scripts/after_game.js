// The After the game screen. A button with data-ticks ticks every box within that selector, as if each were clicked.

import { all, delegate } from "./parts.js";

delegate("click", "[data-ticks]", (button) => {
  for (const box of all(`${button.dataset.ticks} input[type=checkbox]:not(:checked)`)) box.click();
});

// The server makes every screen and every edit. These scripts send what is typed, and keep the screen up to date.

import "./actions.js";
import "./drops.js";
import { goToLine, listen } from "./news.js";
import { on, one } from "./parts.js";
import { isReturn } from "./place.js";

// The editor is large, so only a screen that has one loads it. A refresh may bring one.
const loadEditor = () => one("#editor") && import("./editor/index.js");
await loadEditor();
on("refreshed", loadEditor);
sessionStorage.removeItem("arrived by");
const line = Number(new URLSearchParams(location.search).get("line"));
if (line && !isReturn) goToLine(line);
listen();

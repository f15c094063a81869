// The server makes every view and every edit. These scripts send what is typed, and keep a view up to date.

import "./actions.js";
import "./drops.js";
import { goToLine, listen } from "./news.js";
import { one } from "./parts.js";
import { isReturn } from "./place.js";

if (one("#editor")) await import("./editor.js");
addEventListener("refreshed", () => one("#editor") && import("./editor.js"));
const line = Number(new URLSearchParams(location.search).get("line"));
if (line && !isReturn) goToLine(line);
listen();

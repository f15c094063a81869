// The server makes every view and every edit. These scripts send what is typed, and keep a view up to date.

import "./actions.js";
import "./drops.js";
import { listen } from "./news.js";
import { one } from "./parts.js";
import "./place.js";
import { findDraft, restoreDrafts } from "./typing.js";

if (one("#editor")) await import("./editor.js");
addEventListener("refreshed", () => one("#editor") && import("./editor.js"));
findDraft();
restoreDrafts();
listen();

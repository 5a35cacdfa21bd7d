// Which of the figure's drawing tools are in sight. `styles/figure.css` hides the others.

import { html } from "lit-html";
import type { Tool } from "../figure/tools";
import type { App } from "./app/app";
import { isNarrow } from "./app/palace";
import { icon } from "./widgets/controls";

/** A phone has room for these at first, and for the rest behind More. */
const FIRST: Tool[] = ["wall", "room", "door", "erase"];
const DOTS = "M5 12h.1m6.9 0h.1m6.9 0h.1";

let activity: unknown;
let tray: "none" | "first" | "more" = "first";

/** Someone else's guided figure has no tools, and nor has a program on a phone, until the reader asks to draw. */
export function trayOf(app: App): typeof tray {
  const { kind, isKept, hasOwnBoard } = app.activity;
  if (hasOwnBoard) {
    if (app.bench.tool !== "pan") app.bench.tool = "pan";
    return "none";
  }
  const isGuided = kind === "lesson" || (!isKept && app.shown.document.stops.length > 0);
  if (activity !== app.activity)
    tray = isGuided || (kind === "program" && isNarrow()) ? "none" : "first";
  activity = app.activity;
  if (tray === "none" && (app.drawer === "draw" || app.bench.tool !== "pan")) tray = "first";
  return tray;
}

export function moreButton(app: App): unknown {
  const isOpen = tray === "more";
  const toggle = (): void => {
    tray = isOpen ? "first" : "more";
    app.render();
  };
  const hidesTool = FIRST.includes(app.bench.tool) === isOpen;
  return html`<button slot="tools" class="more ${hidesTool ? "holding" : ""}" aria-label="More tools"
    aria-expanded=${isOpen} @click=${toggle}>${icon(isOpen ? "m14 7-5 5 5 5" : DOTS)}${isOpen ? "Back" : "More"}</button>`;
}

// What queens-palace.js runs in place of the figure, in a browser that is too old for it.

import { NAME } from "./markup";
import { findFences } from "./wrapper";

const MESSAGE = "This figure needs Chrome 109, Firefox 113, Safari 16.4 or later.";

// As late as this, a framework has most likely adopted the page.
function explain(): void {
  const fences = findFences<Element>(document.documentElement).map(({ block }) => block);
  for (const figure of [...fences, ...document.querySelectorAll(NAME)]) {
    if (figure.previousElementSibling?.textContent === MESSAGE) continue;
    const note = document.createElement("p");
    note.setAttribute("role", "note");
    note.textContent = MESSAGE;
    figure.before(note);
  }
}

if (document.readyState === "complete") explain();
else addEventListener("load", explain);

// embed.html: the figure of a link, filling an iframe.

import type { QueensPalaceElement } from "./figure/api";
import { decodeLink } from "./generated/solver/bindings.js";
import { messageOf } from "./message";
import { init, runtime } from "./solver/runtime";

function figureOf(text?: string): QueensPalaceElement {
  const figure = document.createElement("queens-palace");
  figure.toggleAttribute("fill", true);
  if (text !== undefined) figure.board = text;
  return figure;
}

function problemOf(error: unknown): HTMLElement {
  const paragraph = document.createElement("p");
  paragraph.setAttribute("role", "alert");
  paragraph.textContent = `This figure could not be opened: ${messageOf(error)}`;
  return paragraph;
}

async function show(): Promise<void> {
  const content = await init()
    .then(
      () => figureOf(runtime.call(() => decodeLink(location.hash))),
      // Where wasm cannot run, a figure says why and how to mend that.
      () => figureOf(),
    )
    .catch(problemOf);
  document.querySelector("main")?.replaceChildren(content);
}

addEventListener("hashchange", show);
show();

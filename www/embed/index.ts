// embed.html: the figure of a link, filling an iframe.

import type { PostElement } from "../element/post-element";
import { messageOf } from "../errors";

function problemOf(error: unknown): HTMLElement {
  const paragraph = document.createElement("p");
  paragraph.setAttribute("role", "alert");
  paragraph.textContent = `This figure could not be opened: ${messageOf(error)}`;
  return paragraph;
}

async function show(): Promise<void> {
  const figure = document.createElement("queens-palace");
  figure.toggleAttribute("fill", true);
  document.querySelector("main")?.replaceChildren(figure);
  try {
    await (figure as HTMLElement as PostElement).openLink(location.hash);
  } catch (error) {
    figure.replaceWith(problemOf(error));
  }
}

// The page around may name the theme, since a frame cannot see that page's colours.
addEventListener("message", ({ source, data }) => {
  const theme = data?.queensPalaceTheme;
  if (source !== parent) return;
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
  else if (theme === "auto") delete document.documentElement.dataset.theme;
});
addEventListener("hashchange", show);
show();

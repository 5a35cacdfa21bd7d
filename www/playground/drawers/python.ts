// The way into the editor.

import { html } from "lit-html";
import type { App } from "../app/app";
import { openProgramFile } from "../loading/imports";
import { withPart } from "../loading/parts";
import { button, fileButton, hint, row, section } from "../widgets/controls";

const starters = { bfs: "BFS", "stop-at-visited": "BFS with a bug", queens: "N queens" } as const;
type Starter = keyof typeof starters;

export function pythonTab(app: App): unknown {
  const latest = app.activity.card.program
    ? undefined
    : app.library.cards.find((card) => card.program);
  const start = (name: Starter): Promise<void> =>
    withPart(app, "editor", "the editor", ({ starter }) => app.openProgram(starter(name)));
  return [
    section(
      "Watch your own program",
      hint(
        "Paste a maze search or an N-Queens program, unchanged. See it run on the board, a line at a time, and have its bug found.",
      ),
      row(
        button("Paste a program", () => app.openProgram(""), "primary"),
        fileButton("Open a .py file", ([file]) => openProgramFile(app, file)),
      ),
      app.activity.card.program
        ? row(button("Back to my program", () => app.toggleDrawer(null)))
        : "",
      latest
        ? row(button("Take my last program to this board", () => app.takeProgram(latest)))
        : "",
      html`<p class="hint">It runs in this browser, and nothing is uploaded. <a href="tutorials/debug.html">Debug your BFS</a> shows how.</p>`,
    ),
    section(
      "Or start from ours",
      row(
        Object.entries(starters).map(([name, words]) =>
          button(words, () => start(name as Starter)),
        ),
      ),
    ),
  ];
}

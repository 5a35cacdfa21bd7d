// The place of the editor, which is loaded when a program is first shown.

import type { App } from "./app/app";
import { withPart } from "./loading/parts";

let show: ((app: App, pane: HTMLElement) => void) | undefined;
/** If loading fails, each activity asks once more. */
let askedFor: unknown;

export function renderProgram(app: App, pane: HTMLElement): void {
  const { activity } = app;
  pane.hidden = activity.kind !== "program";
  show?.(app, pane);
  if (show || pane.hidden || askedFor === activity) return;
  askedFor = activity;
  // Until the editor is here, and if it never comes, the program can be read and copied.
  pane.replaceChildren(
    Object.assign(document.createElement("pre"), { textContent: activity.card.program?.source }),
  );
  withPart(app, "editor", "the editor", ({ renderPane }) => {
    if (!show) pane.replaceChildren();
    show = renderPane;
    app.render();
  });
}

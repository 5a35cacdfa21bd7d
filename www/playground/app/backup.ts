// Saving all drawings to a file and restoring them, and the warning that offers it.

import { html, render } from "lit-html";
import { counted } from "../../counted";
import { archiveOf, isArchive, readArchive } from "../storage/archive";
import type { Card } from "../storage/card";
import { button } from "../widgets/controls";
import { download } from "../widgets/download";
import type { App } from "./app";

/** Enough of a file to tell what it is. */
const HEAD = 200;

/** Those that have gone into a file since their last change. */
const filed = new WeakSet<Card>();

export function saveAll({ library }: App): void {
  for (const drawing of library.refused) filed.add(drawing);
  const file = new Blob([archiveOf(library.cards)], { type: "application/json" });
  download("queens-palace-drawings.json", file);
}

/** Adds the drawings of a file that `saveAll` wrote. False for any other kind of file. */
export async function restoreFile(app: App, file: File): Promise<boolean> {
  try {
    if (!isArchive(await file.slice(0, HEAD).text())) return false;
    const drawings = readArchive(await file.text());
    const added = app.library.add(drawings);
    app.activities.remember();
    const known = drawings.length - added;
    const already = known
      ? ` ${counted(known, "drawing")} ${known === 1 ? "was" : "were"} here already.`
      : "";
    app.showTab("draw", "Drawings");
    app.tell(`Restored ${counted(added, "drawing")}.${already}`);
  } catch (error) {
    app.fail(file.name, error);
  }
  return true;
}

/** Whether closing the tab now would lose a drawing. */
export const isAtRisk = ({ library }: App): boolean =>
  library.refused.some((drawing) => !filed.has(drawing));

/** It has no button to dismiss it: it stays for as long as it is true. */
export function renderWarning(app: App): void {
  const { length } = app.library.refused;
  const warning = html`<div class="unsaved"><p>Storage is blocked or full:
    changes to ${counted(length, "drawing")} will be lost when this tab closes.</p>${button("Save all to a file", () => saveAll(app))}</div>`;
  render(html`<div role="status">${length ? warning : ""}</div>`, document.body, {
    renderBefore: document.querySelector("main"),
  });
}

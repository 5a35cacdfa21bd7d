// The parts of the Boards drawer that are about a person's own drawings.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { withOptions } from "../../figure/documents";
import { readDocument, withLine } from "../../figure/wasm";
import type { App } from "../app/app";
import { restoreFile, saveAll } from "../app/backup";
import { LONGEST_NAME } from "../drawings/autosave";
import type { Drawing } from "../drawings/store";
import { button, fileButton, hint, row, section, textField } from "../widgets/controls";
import { thumbnail } from "../widgets/thumbnail";

const CARDS_AT_FIRST = 4;
let showsAll = false;

function dateOf({ saved }: Drawing): string {
  const date = new Date(saved);
  const isThisYear = date.getFullYear() === new Date().getFullYear();
  const rest: Intl.DateTimeFormatOptions = isThisYear
    ? { hour: "numeric", minute: "2-digit" }
    : { year: "numeric" };
  return date.toLocaleString([], { month: "short", day: "numeric", ...rest });
}

const titleOf = (drawing: Drawing): string =>
  drawing.name ? `“${drawing.name}”` : `the drawing of ${dateOf(drawing)}`;

export function thisDrawing(app: App): unknown {
  const { autosave, bench } = app;
  const setCaption = (text: string): void =>
    bench.edit((document) =>
      text ? withLine(document, "caption", text) : withOptions(document, { caption: null }),
    );
  return [
    row(
      button("New", () => app.startAfresh()),
      button("Duplicate", () => autosave.duplicate()),
    ),
    textField("Name", {
      value: autosave.name,
      empty: "Untitled",
      longest: LONGEST_NAME,
      set: (name) => autosave.rename(name),
    }),
    textField("Caption", { value: app.settings.caption, empty: "None", set: setCaption }),
  ];
}

function face({ text, name }: Drawing): TemplateResult {
  try {
    const { board, options } = readDocument(text).document;
    const size = `${board.rows}×${board.cols}`;
    const facts = [
      name && size,
      options.piece !== "queen" && options.piece,
      options.range && `range ${options.range}`,
      options.guard && options.guard !== "superqueen" && `${options.guard} guards`,
      options.caption,
    ].filter(Boolean);
    return html`${thumbnail(board)}<b>${name || size}</b>${facts.length ? html`<span class="facts">${facts.join(", ")}</span>` : ""}`;
  } catch {
    return html`<b>${name}</b><span>Damaged</span>`;
  }
}

/** The pressed button goes away, so the keyboard moves on to Undo, or else to the first card. */
function thenFocus(task: () => void): (event: Event) => void {
  return ({ target }) => {
    const list = (target as Element).closest("section");
    task();
    list?.querySelector<HTMLElement>(".deleted button, .card")?.focus();
  };
}

function card(app: App, drawing: Drawing): TemplateResult {
  const state = app.library.refused.includes(drawing)
    ? html`<span class="bad">Only in this tab</span>`
    : html`<span>${dateOf(drawing)}</span>`;
  return html`<div class="drawing"><button class="card" aria-current=${drawing === app.autosave.drawing}
    @click=${() => app.resume(drawing)}>${guard([drawing.text, drawing.name], () => face(drawing))}${state}</button>
    <button class="quiet" aria-label="Delete ${titleOf(drawing)}" @click=${thenFocus(() => app.delete(drawing))}>Delete</button></div>`;
}

function undoRow({ library }: App): unknown {
  const last = library.deleted.at(-1)?.latest;
  if (!last) return "";
  return html`<div class="deleted"><p>Deleted ${titleOf(last)}.</p>
    <button aria-label="Undo deleting ${titleOf(last)}" @click=${thenFocus(() => library.undelete())}>Undo</button></div>`;
}

function whereKept({ library, persistence }: App): string {
  if (!library.drawings.length) return "What you draw is kept here, in this browser.";
  return persistence.isGranted
    ? "They are in this browser only. It has agreed to keep them, but clearing its data deletes them."
    : "They are in this browser only, and it has not promised to keep them: Safari deletes them after seven days without a visit.";
}

export function yourDrawings(app: App): TemplateResult {
  const { drawings } = app.library;
  const shown = showsAll ? drawings : drawings.slice(0, CARDS_AT_FIRST);
  const showAll = (): void => {
    showsAll = true;
    app.render();
  };
  const restore = async (files: File[]): Promise<void> => {
    for (const file of files) {
      if (!(await restoreFile(app, file)))
        app.fail(file.name, "it was not made by Save all. Open a single board under Files");
    }
  };
  const cards = repeat(
    shown,
    ({ key }) => key,
    (drawing) => card(app, drawing),
  );
  return section(
    "Your drawings",
    undoRow(app),
    drawings.length ? html`<div class="cards">${cards}</div>` : "",
    shown.length < drawings.length ? row(button(`Show all ${drawings.length}`, showAll)) : "",
    hint(whereKept(app)),
    row(
      drawings.length ? button("Save all", () => saveAll(app)) : "",
      fileButton("Restore from a file", restore),
    ),
  );
}

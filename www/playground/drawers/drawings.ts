// The parts of the Boards drawer that are about a person's own drawings.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { documentOf, withOptions } from "../../figure/documents";
import { practiceOf, readDocument, withLine } from "../../figure/wasm";
import type { Document } from "../../model";
import type { App } from "../app/app";
import { restoreFile, saveAll } from "../app/backup";
import { aidNames, progressOf, puzzleTitles } from "../sharing/report";
import { type Card, LONGEST_NAME } from "../storage/card";
import { button, fileButton, hint, row, section, textField } from "../widgets/controls";
import { thumbnail } from "../widgets/thumbnail";

const CARDS_AT_FIRST = { kept: 4, deleted: 2 };
type List = keyof typeof CARDS_AT_FIRST;
const unfolded = new Set<List>();

function dateOf({ saved }: Card): string {
  const date = new Date(saved);
  const isThisYear = date.getFullYear() === new Date().getFullYear();
  const rest: Intl.DateTimeFormatOptions = isThisYear
    ? { hour: "numeric", minute: "2-digit" }
    : { year: "numeric" };
  return date.toLocaleString([], { month: "short", day: "numeric", ...rest });
}

const titleOf = (card: Card): string =>
  card.name ? `“${card.name}”` : `the drawing of ${dateOf(card)}`;

export function thisDrawing(app: App): unknown {
  const { activities, bench } = app;
  const setCaption = (text: string): void =>
    bench.edit(
      (document) =>
        text ? withLine(document, "caption", text) : withOptions(document, { caption: null }),
      "caption",
    );
  return [
    row(
      button("New", () => app.startAfresh()),
      button("Duplicate", () => activities.duplicate()),
    ),
    textField("Name", {
      value: app.activity.card.name,
      empty: "Untitled",
      longest: LONGEST_NAME,
      set: (name) => activities.rename(name),
    }),
    textField("Caption", { value: app.settings.caption, empty: "None", set: setCaption }),
  ];
}

export function thisPuzzle(app: App): unknown {
  const { hidden } = app.shown.summary;
  const draw = (): void => {
    if (hidden) app.noteAnswerSeen();
    const unposed = { practice: null, answers: null, attempt: null, used: null, student: null };
    app.open(withOptions(app.bench.document ?? documentOf(app.board), unposed));
  };
  return [
    row(
      button("New", () => app.startAfresh()),
      button("Draw on a copy", draw),
    ),
    hidden && !app.settings.student
      ? hint("A copy shows the answer, so it counts as seeing the answer.")
      : "",
  ];
}

/** What a card is called until it has a name, and what an attempt has come to. */
function puzzleWords(document: Document): [title: string, fact: string] | undefined {
  const [practice, { student, used = [] }] = [practiceOf(document), document.options];
  if (practice === "off") return undefined;
  const progress = progressOf(document, practice);
  if (!student) return [puzzleTitles[practice], progress];
  return [student, ["handed in", progress, ...used.map((aid) => aidNames[aid])].join(", ")];
}

function face({ text, name }: Card): TemplateResult {
  try {
    const { document } = readDocument(text);
    const { board, options } = document;
    const size = `${board.rows}×${board.cols}`;
    const [title, made] = puzzleWords(document) ?? [];
    const facts = [
      made ?? (name && size),
      options.piece !== "queen" && options.piece,
      options.range && `range ${options.range}`,
      options.guard && options.guard !== "superqueen" && `${options.guard} guards`,
      options.caption,
    ].filter(Boolean);
    return html`${thumbnail(board)}<b>${name || title || size}</b>${facts.length ? html`<span class="facts">${facts.join(", ")}</span>` : ""}`;
  } catch {
    return html`<b>${name}</b><span>Damaged</span>`;
  }
}

/** The pressed button goes away, so the keyboard moves on to the one that takes the press back. */
function moveButton(app: App, card: Card, label: "Delete" | "Restore"): TemplateResult {
  const move = ({ detail: clicks }: MouseEvent): void => {
    app.move(card);
    const next = label === "Delete" ? ".deleted .quiet" : ".drawing .card";
    document.querySelector<HTMLElement>(next)?.focus({ preventScroll: clicks > 0 });
  };
  return html`<button class="quiet" aria-label="${label} ${titleOf(card)}" @click=${move}>${label}</button>`;
}

function body(app: App, card: Card): unknown {
  const state = app.library.refused.includes(card)
    ? html`<span class="bad">Only in this tab</span>`
    : html`<span>${dateOf(card)}</span>`;
  return [guard([card.text, card.name], () => face(card)), state];
}

const cardViews: Record<List, (app: App, card: Card) => TemplateResult> = {
  kept: (
    app,
    card,
  ) => html`<div class="drawing"><button class="card" aria-current=${card.key === app.activity.card.key}
    @click=${() => app.resume(card)}>${body(app, card)}</button>${moveButton(app, card, "Delete")}</div>`,
  deleted: (app, card) =>
    html`<div class="deleted"><div class="card">${body(app, card)}</div>${moveButton(app, card, "Restore")}</div>`,
};

function cardList(app: App, list: List, cards: Card[]): unknown {
  const shown = unfolded.has(list) ? cards : cards.slice(0, CARDS_AT_FIRST[list]);
  const unfold = (): void => {
    unfolded.add(list);
    app.render();
  };
  const views = repeat(
    shown,
    ({ key }) => key,
    (card) => cardViews[list](app, card),
  );
  return [
    cards.length ? html`<div class="cards">${views}</div>` : "",
    shown.length < cards.length ? row(button(`Show all ${cards.length}`, unfold)) : "",
  ];
}

function whereKept({ library, persistence }: App): string {
  if (!library.cards.length) return "What you draw is kept here, in this browser.";
  return persistence.isGranted
    ? "They are in this browser only. It has agreed to keep them, but clearing its data deletes them."
    : "They are in this browser only, and it has not promised to keep them: Safari deletes them after seven days without a visit.";
}

export function yourDrawings(app: App): TemplateResult {
  const { cards } = app.library;
  const restore = async (files: File[]): Promise<void> => {
    for (const file of files) {
      if (!(await restoreFile(app, file)))
        app.fail(file.name, "it was not made by Save all. Open a single board under Files");
    }
  };
  return section(
    "Your drawings",
    cardList(app, "kept", cards),
    hint(whereKept(app)),
    row(
      cards.length ? button("Save all", () => saveAll(app)) : "",
      fileButton("Restore from a file", restore),
    ),
  );
}

export function deletedDrawings(app: App): unknown {
  const { deleted } = app.library;
  const empty = (): void => {
    const what = deleted.length > 1 ? `these ${deleted.length} drawings` : "this drawing";
    if (confirm(`Erase ${what} for good? This cannot be undone.`)) app.activities.emptyDeleted();
  };
  if (!deleted.length) return "";
  return section(
    "Deleted",
    cardList(app, "deleted", deleted),
    row(button("Erase for good", empty)),
  );
}

// The cards of a person's own drawings.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { counted } from "../../counted";
import { readDocument } from "../../figure/wasm";
import type { Document } from "../../model";
import type { App } from "../app/app";
import { restoreFile, saveAll } from "../app/backup";
import { aidNames, progressOf, puzzleTitles } from "../sharing/report";
import type { Card, Program } from "../storage/card";
import { isDeleted, movedKey } from "../storage/store";
import { practiceOf } from "../wasm";
import { button, fileButton, hint, row, section } from "../widgets/controls";
import { thumbnail } from "../widgets/thumbnail";

const CARDS_AT_FIRST = { kept: 12, deleted: 4 };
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

/** What a card is called until it has a name, and what an attempt has come to. */
function puzzleWords(document: Document): [title: string, fact: string] | undefined {
  const [practice, { student, used = [] }] = [practiceOf(document), document.options];
  if (practice === "off") return undefined;
  const progress = progressOf(document, practice);
  if (!student) return [puzzleTitles[practice], progress];
  return [student, ["handed in", progress, ...used.map((aid) => aidNames[aid])].join(", ")];
}

function programWords({ source }: Program): [title: string, fact: string] {
  const title = /^\s*def (\w+)/m.exec(source)?.[1] ?? "Program";
  return [title, `Python, ${counted(source.trim().split("\n").length, "line")}`];
}

function face({ text, name, program }: Card): TemplateResult {
  try {
    const { document } = readDocument(text);
    const { board, options } = document;
    const size = `${board.rows}×${board.cols}`;
    const [title, made] = program ? programWords(program) : (puzzleWords(document) ?? []);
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

/** The same for a card once it is deleted or restored. */
const identityOf = (card: Card): string => (isDeleted(card) ? movedKey(card.key) : card.key);

function cardView(app: App, card: Card): TemplateResult {
  const isGone = isDeleted(card);
  const label = isGone ? "Restore" : "Delete";
  const state = app.library.refused.includes(card)
    ? html`<span class="bad">Only in this tab</span>`
    : html`<span>${dateOf(card)}</span>`;
  return html`<div class=${isGone ? "deleted" : "drawing"}><button class="card" ?disabled=${isGone}
    aria-current=${card.key === app.activity.card.key} @click=${() => app.resume(card)}>${guard([card.text, card.name, card.program], () => face(card))}${state}</button><button
    class="quiet" aria-label="${label} ${titleOf(card)}" @click=${() => app.move(card)}>${label}</button></div>`;
}

/** The list of each card, in the order in which a visit to the tab came to see them. */
const seats = new WeakMap<object, Map<string, List>>();

/** A card keeps its place while it is in sight, though it is changed, deleted or restored. */
function seated({ library }: App, visit: object, list: List): Card[] {
  const lists = seats.get(visit) ?? new Map<string, List>();
  seats.set(visit, lists);
  const cards = new Map(library.all.map((card) => [identityOf(card), card]));
  for (const [identity, card] of cards)
    if (!lists.has(identity)) lists.set(identity, isDeleted(card) ? "deleted" : "kept");
  return [...lists].flatMap(([identity, own]) => (own === list && cards.get(identity)) || []);
}

function cardList(app: App, list: List, cards: Card[]): unknown {
  const shown = unfolded.has(list) ? cards : cards.slice(0, CARDS_AT_FIRST[list]);
  const unfold = (): void => {
    unfolded.add(list);
    app.render();
  };
  const views = repeat(shown, identityOf, (card) => cardView(app, card));
  return [
    cards.length ? html`<div class="cards">${views}</div>` : "",
    shown.length < cards.length ? row(button(`Show all ${cards.length}`, unfold)) : "",
  ];
}

function whereKept({ library, persistence }: App): string {
  if (!library.cards.length) return "What you draw is kept here, in this browser.";
  return persistence.isGranted
    ? "They are in this browser only. It has agreed to keep them, but clearing its data deletes them."
    : "They are in this browser only, and it may delete them. Safari does so after seven days without a visit.";
}

function yourDrawings(app: App, cards: Card[]): TemplateResult {
  const restore = async (files: File[]): Promise<void> => {
    for (const file of files) {
      if (!(await restoreFile(app, file)))
        app.fail(file.name, "it was not made by Save all. Use the Open tab for a single board");
    }
  };
  return section(
    "Your drawings",
    cardList(app, "kept", cards),
    hint(whereKept(app)),
    row(
      app.library.cards.length ? button("Save all", () => saveAll(app)) : "",
      fileButton("Restore from a file", restore),
    ),
  );
}

function deletedDrawings(app: App, cards: Card[]): unknown {
  const { deleted } = app.library;
  const empty = (): void => {
    const what = deleted.length > 1 ? `these ${deleted.length} drawings` : "this drawing";
    if (confirm(`Erase ${what} for ever? This cannot be undone.`)) app.activities.emptyDeleted();
  };
  if (!deleted.length && !cards.length) return "";
  return section(
    "Deleted",
    cardList(app, "deleted", cards),
    deleted.length ? row(button(`Erase ${counted(deleted.length, "deleted drawing")}`, empty)) : "",
  );
}

export const drawingsTab = (app: App, visit: object): unknown => [
  yourDrawings(app, seated(app, visit, "kept")),
  deletedDrawings(app, seated(app, visit, "deleted")),
];

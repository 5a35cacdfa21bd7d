// Opens the boards of pasted text and of files, and asks where there is a doubt or a choice.

import { html } from "lit-html";
import { withOptions } from "../../figure/documents";
import type { Guess } from "../../generated/tools/bindings.js";
import type { Document } from "../../model";
import type { App, Origin } from "../app/app";
import { button, row } from "../widgets/controls";
import { thumbnail } from "../widgets/thumbnail";
import { type Confirmed, preview, sentence } from "./import-preview";
import { fileSource, NO_CHOICES, type Source, textSource } from "./import-source";
import { answerOf } from "./wasm";

const CARDS_AT_ONCE = 60;
const NOTES_TOLD = 3;

type Offered = Origin & { document: Document };

function offer(app: App, figures: Offered[]): void {
  app.closeDialog();
  // A teacher wants all of the hand-ins, and not one of them.
  if (figures.length === 1 || figures.every(({ document }) => document.options.student)) {
    for (const figure of figures) app.import(figure.document, figure);
    return;
  }
  let shown = CARDS_AT_ONCE;
  const answers: string[] = [];
  const card = (figure: Offered, index: number): unknown => {
    const pick = (): void => {
      app.closeDialog();
      app.import(figure.document, figure);
    };
    const { document, hasRules } = figure;
    const { board } = document;
    answers[index] ??= answerOf(hasRules ? document : { ...document, options: app.ownOptions });
    const answer = answers[index];
    return html`<button class="card" @click=${pick}>${thumbnail(board)}
      <b>${figure.title ?? `Board ${index + 1}`}</b><span>${board.rows}×${board.cols}${answer && ` · ${answer}`}</span></button>`;
  };
  const more = (): void => {
    shown += CARDS_AT_ONCE;
    app.render();
  };
  app.showDialog(
    `Choose one of ${figures.length} boards`,
    () => () =>
      html`<div class="cards">${figures.slice(0, shown).map(card)}</div>
      ${shown < figures.length ? row(button("Show more", more)) : ""}`,
  );
}

function confirmedFigures(app: App, { guess, movement }: Confirmed): Offered[] {
  return guess.figures.map(({ reading }) => {
    const document = withOptions(reading.document, { ...app.ownOptions, ...movement });
    return { ...reading, document, remark: "", hasRules: !!movement, isForeign: true };
  });
}

/** Reopens a sure reading in the preview. A single board is then corrected as one edit. */
async function mend(app: App, source: Source, guess: Guess): Promise<void> {
  const confirmed = await preview(app, source, guess, true);
  if (!confirmed) return;
  const figures = confirmedFigures(app, confirmed);
  if (figures.length === 1 && guess.figures.length === 1)
    app.activities.vary(() => figures[0].document);
  else offer(app, figures);
}

/** The figures of a source, once the user has confirmed what is unsure. Null if they decline. */
async function figuresOf(app: App, source: Source): Promise<Offered[] | null> {
  const guess = source(NO_CHOICES);
  if (!guess.sure || guess.lacksMovement) {
    const confirmed = await preview(app, source, guess);
    return confirmed && confirmedFigures(app, confirmed);
  }
  return guess.figures.map(({ reading, hasRules }) => {
    if (guess.isOurs) return { ...reading, hasRules, remark: "" };
    const { rows, cols } = reading.document.board;
    const notes = guess.notes.slice(0, NOTES_TOLD).join("; ");
    const remark = sentence(notes || `read as ${rows}×${cols} cells`);
    return { ...reading, hasRules, remark, isForeign: true, mend: () => mend(app, source, guess) };
  });
}

/** Null for a file that was saved without a name. */
const nameOfFile = ({ name }: File): string | null =>
  name.startsWith("queens-palace") ? null : name.replace(/\.\w+$/, "");

/** The links in a message, such as students send. A text with a line of options is a figure itself. */
function linksIn(input: string | File): (string | File)[] {
  if (typeof input !== "string" || /^\s*(caption|stop|playground):/m.test(input)) return [input];
  return (/\s/.test(input.trim()) && input.match(/#v\d+\.[\w-]+/g)) || [input];
}

export async function importAll(app: App, inputs: (string | File)[]): Promise<void> {
  let figures: Offered[] = [];
  for (const input of inputs.flatMap(linksIn)) {
    try {
      const source = typeof input === "string" ? textSource(input) : await fileSource(input);
      const found = await figuresOf(app, source);
      if (!found) return;
      if (typeof input !== "string" && found.length === 1) found[0].title ??= nameOfFile(input);
      figures = figures.concat(found);
    } catch (error) {
      app.fail(typeof input === "string" ? "The text" : input.name, error);
      return;
    }
  }
  offer(app, figures);
}

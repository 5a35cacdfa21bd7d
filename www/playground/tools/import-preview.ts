// The dialog in which the user confirms or mends a reading. The drawing waits meanwhile.

import { html, type TemplateResult } from "lit-html";
import { messageOf } from "../../errors";
import { documentOf } from "../../figure/documents";
import type { Choices, Guess } from "../../generated/tools/bindings.js";
import type { Board, Settings } from "../../model";
import type { App } from "../app/app";
import { button, row } from "../widgets/controls";
import { countingChoices, lineChoices, radio, roleChoices } from "./import-choices";
import { NO_CHOICES, type Source } from "./import-source";

type Movement = Pick<Settings, "piece" | "range">;

export interface Confirmed {
  guess: Guess;
  /** Null keeps the present piece. */
  movement: Movement | null;
}

export const sentence = (note: string): string => `${note[0].toUpperCase()}${note.slice(1)}.`;

const boardOf = ({ figures }: Guess): Board => figures[0].reading.document.board;

function legendOf(chosen: Map<string, string>): string {
  const entries = [...chosen].flatMap(([symbol, role]) =>
    role.split(" and ").map((one) => `${symbol === " " ? "space" : symbol}=${one}`),
  );
  return entries.join(" ");
}

function movements({ ownOptions: own }: App, { range }: Guess): [string, Movement | null][] {
  const present = `a ${own.piece ?? "queen"}${own.range ? ` of range ${own.range}` : ""}`;
  const ranged: [string, Movement][] =
    range && range > 1 ? [[`Four directions, up to ${range} cells`, { piece: "rook", range }]] : [];
  return [
    ["Four directions, one cell at a time", { piece: "walker", range: null }],
    ...ranged,
    ["Eight directions, one cell at a time", { piece: "king", range: null }],
    [`As now: ${present}`, null],
  ];
}

function noteList(title: string, notes: string[]): unknown {
  const items = notes.map((note) => html`<li>${sentence(note)}</li>`);
  return items.length ? html`<h3>${title}</h3><ul>${items}</ul>` : "";
}

/** Resolves with null if the dialog is closed. `isOpen` says that the board is on screen already. */
export function preview(
  app: App,
  source: Source,
  first: Guess,
  isOpen = false,
): Promise<Confirmed | null> {
  /** Only the user's own choices, so that the importer fits the other symbols around them. */
  const roles = new Map<string, string>();
  let choices = NO_CHOICES;
  const pieces = movements(app, first);
  // Queens that are placed already pose no maze.
  let piece = isOpen || boardOf(first).pins.length ? pieces.length - 1 : 0;
  let guess = first;
  /** Why the present choices give no board. */
  let problem = "";
  let text = "";

  const draw = (): void => {
    const { piece: shape = "queen" } = pieces[piece][1] ?? app.ownOptions;
    const options = { view: "board", piece: shape, theme: app.settings.theme } as const;
    text = app.bench.wasm.figureText(documentOf(boardOf(guess), options));
    app.render();
  };
  const choose = (changes: Partial<Choices>): void => {
    choices = { ...choices, ...changes };
    try {
      [guess, problem] = [source(choices), ""];
    } catch (error) {
      problem = sentence(messageOf(error));
    }
    draw();
  };
  const chooseRole = (symbol: string, role: string): void => {
    for (const [other, taken] of roles) {
      if (/start|finish/.test(role) && (taken.includes(role) || role.includes(taken)))
        roles.delete(other);
    }
    choose({ legend: legendOf(roles.set(symbol, role)) });
  };
  const pieceChoice = ([label]: (typeof pieces)[0], index: number): TemplateResult =>
    radio("movement", label, index === piece, () => {
      piece = index;
      draw();
    });

  draw();
  return new Promise((resolve) => {
    const accept = (): void => {
      resolve({ guess, movement: pieces[piece][1] });
      app.closeDialog();
    };
    const body = (): TemplateResult => {
      const [{ rows, cols }, { length }] = [boardOf(guess), guess.figures];
      const count = length > 1 ? `, the first of ${length} boards` : "";
      const lines = first.listing.length > 1 && (choices.lines ?? guess.lines ?? first.lines);
      return html`<div class="importing">
        <div class="seen">
          <queens-palace .board=${text}></queens-palace>
          <p class="hint">${rows}×${cols} cells${count}</p>
        </div>
        <div class="choices">
          <h3 id="import-piece">How the piece moves</h3>
          <div class="movements" role="radiogroup" aria-labelledby="import-piece">${pieces.map(pieceChoice)}</div>
          ${lines ? lineChoices(first, lines, (lines) => choose({ lines })) : ""}
          ${roleChoices(first, guess, chooseRole)}
          ${guess.counting ? countingChoices(guess.counting, (counting) => choose({ counting })) : ""}
        </div>
        <div class="notes" aria-live="polite">
          ${problem ? html`<p class="bad">${problem}</p>` : [noteList("Not sure", guess.doubts), noteList("How it was read", guess.notes)]}
        </div>
      </div>
      <div class="verdict">${row(
        button("Cancel", () => app.closeDialog()),
        html`<button class="primary" autofocus ?disabled=${!!problem} @click=${accept}>Open</button>`,
      )}</div>`;
    };
    app.showDialog(
      first.sure && !isOpen ? "How does the piece move?" : "Is this your grid?",
      (closed) => {
        closed.addEventListener("abort", () => resolve(null));
        return body;
      },
    );
    const line = document.querySelector<HTMLElement>(".importing .chosen");
    line?.parentElement?.scrollTo(0, line.offsetTop - 2 * line.offsetHeight);
  });
}

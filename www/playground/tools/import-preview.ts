// The dialog in which the user confirms or mends an unsure reading. The drawing waits meanwhile.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { documentOf } from "../../figure/documents";
import type { Guess } from "../../generated/tools/bindings.js";
import type { Board, Settings } from "../../model";
import type { App } from "../app/app";
import { button, row } from "../widgets/controls";
import type { Source } from "./import-source";

type Movement = Pick<Settings, "piece" | "range">;

export interface Confirmed {
  guess: Guess;
  /** Null keeps the present piece. */
  movement: Movement | null;
}

const ROLES = ["floor", "wall", "door", "start", "finish", "pin"];
const BOTH_ENDS = "start and finish";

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
    ["Four directions, one cell at a time", { piece: "rook", range: 1 }],
    ...ranged,
    ["Eight directions, one cell at a time", { piece: "king", range: null }],
    [`As now: ${present}`, null],
  ];
}

function radio(name: string, label: string, on: boolean, choose: () => void): TemplateResult {
  return html`<label><input type="radio" name=${name} .checked=${live(on)} @change=${choose}><span>${label}</span></label>`;
}

function noteList(title: string, notes: string[]): unknown {
  const items = notes.map((note) => html`<li>${sentence(note)}</li>`);
  return items.length ? html`<h3>${title}</h3><ul>${items}</ul>` : "";
}

/** Resolves with null if the dialog is closed. */
export function preview(app: App, source: Source, first: Guess): Promise<Confirmed | null> {
  /** Only the user's own choices, so that the importer fits the other symbols around them. */
  const chosen = new Map<string, string>();
  const pieces = movements(app, first);
  // Queens that are placed already pose no maze.
  let piece = boardOf(first).pins.length ? pieces.length - 1 : 0;
  let guess = first;
  let text = "";

  const read = (next: Guess): void => {
    guess = next;
    const { piece: shape = "queen" } = pieces[piece][1] ?? app.ownOptions;
    const options = { view: "board", piece: shape, theme: app.settings.theme } as const;
    text = app.bench.wasm.figureText(documentOf(boardOf(next), options));
  };
  const choose = (symbol: string, role: string): void => {
    for (const [other, taken] of chosen) {
      if (/start|finish/.test(role) && (taken.includes(role) || role.includes(taken))) {
        chosen.delete(other);
      }
    }
    chosen.set(symbol, role);
    app.attempt("This reading", () => read(source(legendOf(chosen))));
    app.render();
  };
  // The rows keep their first order, so that none moves from under the pointer.
  const symbolRow = ([symbol, guessed]: [string, string], index: number): TemplateResult => {
    const name = symbol === " " ? "space" : symbol;
    const present = guess.roles.find(([other]) => other === symbol)?.[1];
    const roles = [guessed, present].includes(BOTH_ENDS) ? [...ROLES, BOTH_ENDS] : ROLES;
    const choices = roles.map((role) =>
      radio(`role-${index}`, role === BOTH_ENDS ? "both" : role, role === present, () =>
        choose(symbol, role),
      ),
    );
    return html`<div role="radiogroup" aria-label="Role of ${name}"><code>${name}</code>${choices}</div>`;
  };
  const pieceChoice = ([label]: (typeof pieces)[0], index: number): TemplateResult =>
    radio("movement", label, index === piece, () => {
      piece = index;
      read(guess);
      app.render();
    });

  read(first);
  return new Promise((resolve) => {
    const accept = (): void => {
      resolve({ guess, movement: pieces[piece][1] });
      app.closeDialog();
    };
    const body = (): TemplateResult => {
      const [{ rows, cols }, { length }] = [boardOf(guess), guess.figures];
      const count = length > 1 ? `, the first of ${length} boards` : "";
      return html`<div class="importing">
        <div class="seen">
          <queens-palace .board=${text}></queens-palace>
          <p class="hint">${rows}×${cols} cells${count}</p>
        </div>
        <div class="choices">
          <h3>What each symbol is</h3>
          <div class="roles">${first.roles.map(symbolRow)}</div>
          <h3 id="import-piece">How the piece moves</h3>
          <div class="movements" role="radiogroup" aria-labelledby="import-piece">${pieces.map(pieceChoice)}</div>
        </div>
        <div class="notes" aria-live="polite">
          ${noteList("Not sure", guess.doubts)}
          ${noteList("Also", guess.notes)}
        </div>
      </div>
      <div class="verdict">${row(
        button("Cancel", () => app.closeDialog()),
        html`<button class="primary" autofocus @click=${accept}>Open</button>`,
      )}</div>`;
    };
    app.showDialog("Is this your grid?", (closed) => {
      closed.addEventListener("abort", () => resolve(null));
      return body;
    });
  });
}

// The verdict on a student's work. It has a figure of its own, so the drawing is never touched.

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { documentOf } from "../../figure/documents";
import { type Finding, PlacementCheck } from "../../generated/tools/bindings.js";
import type { Document } from "../../model";
import type { App } from "../app/app";
import { button, row } from "../widgets/controls";
import { checkOutput, checkTable, runtime } from "./wasm";

/** A line must not break inside `[2, 5]`. */
const withWholeCells = (text: string): string => text.replace(/(\[\d+,) /g, "$1\u00a0");

function verdictOf(app: App, { isRight, summary, details, figure, lesson }: Finding): unknown {
  const opener = (label: string, document: Document | null, kind = ""): unknown => {
    if (!document) return "";
    const open = (): void => {
      app.closeDialog();
      app.open(document, { isExample: true, kind: document === lesson ? "lesson" : "drawing" });
    };
    return button(label, open, kind);
  };
  const text = figure && app.bench.wasm.figureText(figure);
  const picture = html`<queens-palace theme=${app.settings.theme} .board=${text}></queens-palace>`;
  return html`<div class="verdict">
    <p class="summary ${isRight ? "right" : "wrong"}" role="status">${summary}</p>
    ${details.map((detail) => html`<p>${withWholeCells(detail)}</p>`)}
    ${text ? keyed(text, picture) : ""}
    ${row(opener("Open the lesson", lesson, "primary"), opener("Open this board", figure))}
  </div>`;
}

function showVerdict(app: App, title: string, finding: Finding): void {
  const verdict = verdictOf(app, finding);
  app.showDialog(title, () => () => verdict);
}

/** The first verdict comes at once. A search for more guards may then better it. */
function checkGuards(app: App, text: string): void {
  const check = runtime.call(() => new PlacementCheck(text, app.shown.document));
  let verdict = verdictOf(
    app,
    runtime.call(() => check.finding()),
  );
  const refine = (_: PlacementCheck, isDone: boolean): void => {
    if (!isDone) return;
    verdict = verdictOf(app, check.finding());
    app.render();
  };
  app.showDialog("Your guards", (closed) => {
    runtime
      .runInSlices(() => check, refine, closed)
      .catch((error) => closed.aborted || reportError(error));
    return () => verdict;
  });
}

/** Each shows a verdict, or throws if the text cannot be read. */
export const checks = {
  output: (app: App, text: string): void =>
    showVerdict(app, "Your answers", checkOutput(text, documentOf(app.board, app.ownOptions))),
  table: (app: App, text: string): void =>
    showVerdict(app, "Your distances", checkTable(text, app.shown.document)),
  guards: checkGuards,
};

// The verdict on a student's work. It has a figure of its own, so the drawing is never touched.

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { workbenchIn } from "../../element/workbench-in";
import { fieldsOf } from "../../errors";
import { documentOf } from "../../figure/documents";
import { type Finding, PlacementCheck } from "../../generated/tools/bindings.js";
import type { Document } from "../../model";
import { runInSlices } from "../../run-in-slices";
import type { App } from "../app/app";
import { button, row } from "../widgets/controls";
import { checkOutput, checkTable, runtime } from "./wasm";

/** On smaller cells, a verdict goes close up on the first wrong one. */
const TWO_NUMBERS_FROM = 22;

/** A line must not break inside `[2, 5]`. */
const withWholeCells = (text: string): string => text.replace(/(\[\d+,) /g, "$1\u00a0");

/** `opened` is what "Open this board" opens, if that is more than the picture shows. */
function verdictOf(
  app: App,
  { grade, summary, details, figure, lesson }: Finding,
  opened = figure,
): unknown {
  const opener = (label: string, document: Document | null, kind = ""): unknown => {
    if (!document) return "";
    const open = (): void => {
      app.closeDialog();
      app.open(document, { isExample: true, kind: document === lesson ? "lesson" : "drawing" });
    };
    return button(label, open, kind);
  };
  const text = figure && app.bench.wasm.figureText(figure);
  const first = figure?.annotations.find(({ colour }) => colour === "yellow")?.blocks[0];
  const lookAtFirst = async (element?: Element): Promise<void> => {
    if (!element || !first) return;
    // The element is put into the page only after this call.
    await new Promise(requestAnimationFrame);
    (await workbenchIn(element))?.look(first, TWO_NUMBERS_FROM);
  };
  const picture = html`<queens-palace ${ref(lookAtFirst)} theme=${app.settings.theme} .board=${text}></queens-palace>`;
  return html`<div class="verdict ${opened === figure ? "" : "table"}">
    <p class="summary ${grade}" role="status">${summary}</p>
    ${details.map((detail) => html`<p>${withWholeCells(detail)}</p>`)}
    ${text ? keyed(text, picture) : ""}
    ${row(opener("Open the lesson", lesson, "primary"), opener("Open this board", opened))}
  </div>`;
}

function showVerdict(app: App, title: string, finding: Finding, opened = finding.figure): void {
  const verdict = verdictOf(app, finding, opened);
  app.showDialog(title, () => () => verdict);
}

function checkDistances(app: App, text: string): void {
  const finding = checkTable(text, app.shown.document);
  // The picture leaves out the finish, which would hide its number.
  showVerdict(
    app,
    "Your distances",
    finding,
    finding.figure && { ...finding.figure, board: app.board },
  );
}

function askForBase(app: App, text: string): void {
  const answer = (base: number): unknown =>
    button(`From ${base}`, () => checkGuards(app, text, base));
  app.showDialog(
    "Your guards",
    () => () =>
      html`<div class="verdict">
    <p class="summary">Do your rows and columns count from 0 or from 1?</p>
    <p>Your numbers fit both ways, and the verdicts differ.</p>${row(answer(0), answer(1))}</div>`,
  );
}

/** The first verdict comes at once. A search for more guards may then better it. */
function checkGuards(app: App, text: string, base?: number): void {
  let check: PlacementCheck;
  try {
    check = runtime.call(() => new PlacementCheck(text, app.shown.document, base));
  } catch (error) {
    if (fieldsOf(error).kind !== "option") throw error;
    askForBase(app, text);
    return;
  }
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
    runInSlices(runtime, () => check, refine, closed).catch(
      (error) => closed.aborted || reportError(error),
    );
    return () => verdict;
  });
}

/** Each shows a verdict, or throws if the text cannot be read. */
export const checks = {
  output: (app: App, text: string): void =>
    showVerdict(app, "Your answers", checkOutput(text, documentOf(app.board, app.ownOptions))),
  table: checkDistances,
  guards: checkGuards,
};

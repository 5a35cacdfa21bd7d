import { html, type TemplateResult } from "lit-html";
import { documentOf, withOptions } from "../../figure/documents";
import { withLine } from "../../figure/wasm";
import type { App } from "../app/app";
import { resizeBoard } from "../app/resize";
import { LONGEST_NAME } from "../storage/card";
import { button, form, hint, numberField, row, section, textField } from "../widgets/controls";

const LONGEST_SIDE = 4096;

export const sideField = (
  label: string,
  name: string,
  value: number,
  of?: unknown,
): TemplateResult => numberField(label, { name, value, least: 1, most: LONGEST_SIDE, of });

export const sizeIn = (fields: FormData): [number, number] => [
  Number(fields.get("rows")),
  Number(fields.get("cols")),
];

function sizeForm(app: App): TemplateResult {
  const [{ rows, cols }, { document }] = [app.board, app.bench];
  return form(
    (fields) => resizeBoard(app, ...sizeIn(fields)),
    row(sideField("Rows", "rows", rows, document), sideField("Columns", "cols", cols, document)),
    row(html`<button>Resize</button>`),
  );
}

function thisDrawing(app: App): unknown {
  const { activities, bench } = app;
  const setCaption = (text: string): void =>
    bench.edit(
      (document) =>
        text ? withLine(document, "caption", text) : withOptions(document, { caption: null }),
      "caption",
    );
  return [
    textField("Name", {
      value: app.activity.card.name,
      empty: "Untitled",
      longest: LONGEST_NAME,
      set: (name) => activities.rename(name),
    }),
    textField("Caption", { value: app.settings.caption, empty: "None", set: setCaption }),
  ];
}

function thisPuzzle(app: App): unknown {
  const { hidden } = app.shown.summary;
  const draw = (): void => {
    if (hidden) app.noteAnswerSeen();
    const unposed = { practice: null, answers: null, attempt: null, used: null, student: null };
    app.open(withOptions(app.bench.document ?? documentOf(app.board), unposed));
  };
  return [
    hint("You cannot draw on a puzzle."),
    row(button("Draw on a copy", draw)),
    hidden && !app.settings.student
      ? hint("A copy shows the answer, so it counts as seeing the answer.")
      : "",
  ];
}

export function boardTab(app: App): unknown {
  if (app.isPuzzle) return section("This puzzle", thisPuzzle(app));
  return [
    section(
      "This drawing",
      hint("Pick a tool, and drag on the board. You can drag the start and the finish too."),
      thisDrawing(app),
      row(
        button("Duplicate", () => app.activities.duplicate()),
        button("Clear", () => app.clear()),
      ),
    ),
    section("Size", sizeForm(app)),
  ];
}

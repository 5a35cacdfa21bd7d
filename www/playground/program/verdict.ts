import { html } from "lit-html";
import { WALL } from "../../cells";
import type { Bug } from "../../generated/tools/bindings.js";
import type { Verdict } from "../../python/protocol";
import type { App } from "../app/app";
import { button, row } from "../widgets/controls";

/** Two wider tables would not stand side by side. */
const MOST_COLUMNS = 12;

/** A line must not break inside `[2, 5]`. */
const withWholeCells = (text: string): string => text.replace(/(\[\d+,) /g, "$1\u00a0");

function tables({ board, answers }: Bug): unknown {
  if (!answers) return "";
  const explanation = html`<p>${withWholeCells(answers.explanation)}</p>`;
  if (board.cols > MOST_COLUMNS) return explanation;
  const table = (caption: string, numbers: (number | null)[]): unknown => {
    const cell = (index: number): unknown => {
      if (board.cells[index] === WALL) return html`<td class="wall" aria-label="wall"></td>`;
      const [own, right] = [numbers[index], answers.right[index]];
      return own === right
        ? html`<td>${own}</td>`
        : html`<td class="differs"><s>${own ?? "?"}</s></td>`;
    };
    const rows = Array.from(
      { length: board.rows },
      (_, row) =>
        html`<tr>${Array.from({ length: board.cols }, (_, col) => cell(row * board.cols + col))}</tr>`,
    );
    return html`<table><caption>${caption}</caption>${rows}</table>`;
  };
  return html`<p class="hint">With the finish on each cell in turn:</p><div class="tables">${table("Its answers", answers.given)}${table("True", answers.right)}</div>${explanation}`;
}

/** `goToMisstep` is null while the timeline no longer shows that run. */
export function verdictView(
  app: App,
  { grade, summary, details, bug, misstep }: Verdict,
  line: number | undefined,
  goToMisstep: (() => void) | null,
): unknown {
  const { lesson } = bug ?? {};
  const where = html`<p><b>Line ${line}:</b> ${withWholeCells(misstep?.sentence ?? "")} ${goToMisstep ? button("Show", goToMisstep, "link") : ""}</p>`;
  return html`<div class="verdict"><p class="summary ${grade}">${withWholeCells(summary)}</p>${misstep ? where : ""}
    ${details.map((detail) => html`<p>${withWholeCells(detail)}</p>`)}
    ${bug && bug.boards > 1 ? html`<pre>${bug.input}</pre>` : ""}${bug ? tables(bug) : ""}
    ${lesson ? row(button("Open the lesson", () => app.open(lesson, { isExample: true, kind: "lesson" }))) : ""}</div>`;
}

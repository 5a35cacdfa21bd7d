import { html, type TemplateResult } from "lit-html";
import { margins, ROOMY_CELL } from "../camera";
import type { Figure } from "../figure";
import type { Solution } from "../solution";
import { narrate } from "../words/narration";
import { answers } from "../words/phrases";
import { answerBar } from "./answers";
import { sidePanels } from "./panels";
import { practiceBar, timeline } from "./timeline";
import { toolbar, zoomButtons } from "./toolbar";

/** A board with a longer side than this has cells small enough to want zooming. */
const ZOOM_FROM = 40;

/** The stage's height follows from its width alone, so nothing moves once it is shown. */
function stageShape({ source: { board }, options }: Figure): string {
  if (!board) return "";
  const { top, left, rest } = margins(options);
  const tall = board.rows / board.cols;
  return `--fit:calc((var(--span) - ${left + rest}px)*${tall} + ${top + rest}px);--roomy:${board.rows * ROOMY_CELL + top + rest}px`;
}

export function boardLabel(figure: Figure): string {
  const { board } = figure.source;
  const keys = figure.canDraw
    ? "Enter uses the tool, Shift with an arrow draws"
    : `Enter ${figure.practice ? "picks the cell" : "plays"}`;
  return `Board of ${board?.rows} by ${board?.cols} cells. ${answers(figure).join(". ")}. Arrow keys move the cursor, ${keys}.`;
}

export function layout(
  figure: Figure,
  solution: Solution,
  canvas: HTMLCanvasElement,
  notes: string[],
): TemplateResult {
  const { options, practice, workspace, canDraw } = figure;
  const { rows = 0, cols = 0 } = figure.source.board ?? {};
  const shows = (panel: "timeline" | "narration"): boolean =>
    workspace || options.panels.includes(panel);
  const zooms = options.editable || Math.max(rows, cols) > ZOOM_FROM || !figure.camera.isFitted;
  const panels = sidePanels(figure, solution);
  return html`<div class="top" part="top">${answerBar(figure, solution)}${zooms ? zoomButtons(figure) : ""}</div>
    <div class="middle ${panels.length ? "split" : ""}">
      <div class="stage" .style=${stageShape(figure)}>${canvas}</div>
      ${panels.length ? html`<div class="panels" tabindex=${figure.fills ? 0 : -1} role="group" aria-label="Lesson">${panels}</div>` : ""}
    </div>
    ${canDraw ? toolbar(figure) : ""}
    ${notes.map((note) => html`<p class="note" part="note">${note}</p>`)}
    ${practice || shows("narration") ? html`<p class="narration" part="narration">${narrate(figure)}</p>` : ""}
    ${practice ? practiceBar(figure, practice) : shows("timeline") ? timeline(figure, solution) : ""}`;
}

import { html } from "lit-html";
import type { Options, Panel } from "../../figure/api";
import { centre } from "../../figure/camera";
import { FLAGS_FROM } from "../../figure/draw/cells";
import { defaults } from "../../figure/options";
import type { App } from "../app";
import { showRouteComparison } from "../charts/routes";
import { showWorkPlot } from "../charts/work";
import { button, choice, hint, optionChoice, optionList, row, section } from "../controls";
import { algorithms, methods } from "../lesson-names";

const CLOSE_UP_CELL = 32;

const wordsOf = (table: Record<string, [string, string]>): Record<string, string> =>
  Object.fromEntries(Object.entries(table).map(([key, [name]]) => [key, name]));

/** Sets the stage for a lesson: its view, its panels, and its first step. */
function begin({ figure }: App, view: Options["view"], panels: Panel[]): void {
  figure.setOption("view", view);
  figure.setOption("panels", [...defaults.panels, ...panels].join(" "));
  figure.dropOption("practice");
  figure.setStep(0);
}

/** Where the cells are too small for their numbers and flags, the lesson begins close up. */
function zoomToStart({ figure, board: { start } }: App): void {
  const { camera } = figure;
  if (!start || camera.view.cell >= FLAGS_FROM) return;
  camera.zoom(CLOSE_UP_CELL / camera.view.cell, centre(camera.view, start));
  camera.reveal(start, 3);
  figure.redraw();
}

export function lessonsDrawer(app: App): unknown {
  const { figure } = app;
  const { algorithm, method, practice } = figure.options;
  const chooseAlgorithm = (name: string): void => {
    figure.setOption("algorithm", name);
    if (!figure.optionTexts.grain) figure.setOption("grain", "cell");
    begin(app, "route", name === "fast" ? [] : ["code", "queue", "counters"]);
    // The panels have taken their room by the next frame.
    if (name !== "fast") requestAnimationFrame(() => zoomToStart(app));
  };
  const chooseMethod = (name: string): void => {
    figure.setOption("method", name);
    begin(app, "guards", name === "best" ? [] : ["code", "counters"]);
  };
  const attempt = (kind: "route" | "guards", label: string): unknown => {
    const toggle = (): void => figure.setOption("practice", practice === kind ? "off" : kind);
    return html`<button aria-pressed=${practice === kind} @click=${toggle}>${label}</button>`;
  };
  const grains = { level: "Level", ray: "Dequeued cell", cell: "Cell of a ray" };
  return [
    section(
      "The queen's search",
      choice("Algorithm", algorithm, wordsOf(algorithms), chooseAlgorithm),
      hint(algorithms[algorithm][1]),
      algorithm === "fast" ? "" : optionChoice(app, "Step by", "grain", grains),
      row(button("Compare the algorithms", () => showRouteComparison(app))),
    ),
    section(
      "The guards' search",
      choice("Method", method, wordsOf(methods), chooseMethod),
      hint(methods[method][1]),
      row(button("Plot work against room size", () => showWorkPlot(app))),
    ),
    section(
      "Try it yourself",
      row(attempt("route", "Find a route"), attempt("guards", "Place guards")),
    ),
    section(
      "Panels",
      optionList(app, "panels", {
        code: "Pseudocode",
        queue: "Queue",
        counters: "Counters",
        why: "Why this count",
      }),
    ),
    section(
      "Tutorials",
      html`<p><a href="tutorials/queen.html">The queen's search</a></p>
        <p><a href="tutorials/guards.html">The palace guards</a></p>`,
    ),
  ];
}

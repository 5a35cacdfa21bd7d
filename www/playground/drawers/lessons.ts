import { html } from "lit-html";
import type { Options, Panel } from "../../figure/api";
import { centre } from "../../figure/camera";
import { FLAGS_FROM } from "../../figure/draw/cells";
import { defaults } from "../../figure/options";
import type { Cell } from "../../types";
import type { App } from "../app";
import { showRouteComparison } from "../charts/routes";
import { showWorkPlot } from "../charts/work";
import { button, choice, hint, optionList, row, section } from "../controls";
import { algorithms, methods } from "../lesson-names";

const CLOSE_UP_CELL = 32;
const SMALLEST_TO_PICK = 10;

const wordsOf = (table: Record<string, [string, string]>): Record<string, string> =>
  Object.fromEntries(Object.entries(table).map(([key, [name]]) => [key, name]));

/** Sets the stage for a lesson: its view, its panels, and its first step. */
function begin(app: App, view: Options["view"], panels: Panel[]): void {
  const { figure } = app;
  figure.setOption("view", view);
  figure.setOption("panels", [...defaults.panels, ...panels].join(" "));
  app.dropOptions("practice", "from", "to");
  figure.camera.fit();
  figure.setStep(0);
}

/** Where the cells are smaller than `legible`, a lesson begins close up on its subject. */
function closeUp(
  { figure }: App,
  legible: number,
  subject: () => [middle: Cell, cells: number] | null,
): void {
  // The panels have taken their room by the next frame.
  requestAnimationFrame(() => {
    const { camera } = figure;
    const [middle, cells] = subject() ?? [];
    if (!middle || !cells || camera.view.cell >= legible) return;
    const { width, height, cell } = camera.view;
    const size = Math.min(CLOSE_UP_CELL, Math.min(width, height) / (cells + 2));
    if (size < 1.3 * cell) return;
    camera.zoom(size / cell, centre(camera.view, middle));
    camera.reveal(middle, Math.max(3, cells / 2));
    figure.redraw();
  });
}

const zoomToStart = (app: App, legible = FLAGS_FROM): void =>
  closeUp(app, legible, () => app.board.start && [app.board.start, 1]);

const zoomToRoom = (app: App): void =>
  closeUp(app, FLAGS_FROM, () => {
    const room = app.figure.solution?.rectangles.chosen?.room;
    if (!room) return null;
    const { corner, rows, cols } = room;
    return [[corner[0] + (rows - 1) / 2, corner[1] + (cols - 1) / 2], Math.max(rows, cols)];
  });

export function lessonsDrawer(app: App): unknown {
  const { figure } = app;
  const { algorithm, method, practice, grain } = figure.options;
  const chooseAlgorithm = (name: string): void => {
    figure.setOption("algorithm", name);
    if (!figure.optionTexts.grain) figure.setOption("grain", "cell");
    begin(app, "route", name === "fast" ? [] : ["code", "queue", "counters"]);
    if (name !== "fast") zoomToStart(app);
  };
  const chooseMethod = (name: string): void => {
    figure.setOption("method", name);
    begin(app, "guards", name === "best" ? [] : ["code", "counters"]);
    if (name !== "best") zoomToRoom(app);
  };
  const attempt = (kind: "route" | "guards", label: string): unknown => {
    const toggle = (): void => {
      if (practice === kind) figure.dropOption("practice");
      else figure.setOption("practice", kind);
      figure.camera.fit();
      if (practice !== kind && kind === "route") zoomToStart(app, SMALLEST_TO_PICK);
    };
    return html`<button aria-pressed=${practice === kind} @click=${toggle}>${label}</button>`;
  };
  const chooseGrain = (name: string): void => {
    figure.setOption("grain", name);
    figure.setStep(0);
  };
  const grains = { level: "Level", ray: "Dequeued cell", cell: "Cell of a ray" };
  return [
    section(
      "The queen's search",
      choice("Algorithm", algorithm, wordsOf(algorithms), chooseAlgorithm),
      hint(algorithms[algorithm][1]),
      algorithm === "fast" ? "" : choice("Step by", grain, grains, chooseGrain),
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

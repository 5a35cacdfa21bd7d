import { html, type TemplateResult } from "lit-html";
import { FLAGS_FROM } from "../../board/view";
import { type OptionChanges, withOptions } from "../../figure/documents";
import { puzzleOf } from "../../figure/wasm";
import { defaults } from "../../generated/schema";
import type { Algorithm, Grain, Layer, Method, Panel } from "../../model";
import { guardQuestions, type Question, routeQuestions } from "../activities/questions";
import type { App } from "../app/app";
import { present } from "../app/present";
import { ask, changeSearch, openQuestion } from "../lessons/course";
import { algorithms, methods } from "../lessons/names";
import { withPart } from "../loading/parts";
import { button, choice, hint, row, section } from "../widgets/controls";
import { optionList } from "./options";

const SMALLEST_TO_PICK = 10;

const wordsOf = (table: Record<string, [string, string]>): Record<string, string> =>
  Object.fromEntries(Object.entries(table).map(([key, [name]]) => [key, name]));

/** Sets the stage for a lesson: its options, its panels, and its first step. */
function begin(app: App, options: OptionChanges, panels: Panel[]): void {
  const { bench } = app;
  const ended = { compare: null, from: null, to: null };
  // The narration names cells by row and column.
  const layers: Layer[] = app.settings.layers.filter((layer) => layer !== "coordinates");
  if (panels.length) layers.push("coordinates");
  changeSearch(app, { ...options, ...ended, layers, panels: [...defaults.panels, ...panels] });
  bench.goTo(0);
  bench.look();
}

function lookAtStart({ bench, board: { start } }: App, legible = FLAGS_FROM): void {
  bench.look(start && [start, start], legible);
}

function lookAtRoom({ bench, shown }: App): void {
  const room = shown.summary.rooms?.[1];
  if (!room) return;
  const { corner, rows, cols } = room;
  bench.look([corner, [corner[0] + rows - 1, corner[1] + cols - 1]], FLAGS_FROM);
}

function questionList(app: App, questions: Question[]): TemplateResult {
  const items = questions.map(
    (question) => html`<li><button aria-current=${question === openQuestion(app)}
      @click=${() => ask(app, question)}><strong>${question.asks}</strong><span>${question.topic}</span></button></li>`,
  );
  return html`<ul class="questions">${items}</ul>`;
}

/** None of these is offered in a puzzle, since each would give its answer away. */
function searches(app: App): unknown {
  const { bench } = app;
  const { algorithm, method, grain } = app.settings;
  const chooseAlgorithm = (name: string): void => {
    const options = {
      algorithm: name as Algorithm,
      grain: bench.document?.options.grain ?? "cell",
    };
    begin(app, { ...options, view: "route" }, name === "fast" ? [] : ["code", "queue", "counters"]);
    if (name !== "fast") lookAtStart(app);
  };
  const chooseMethod = (name: string): void => {
    begin(
      app,
      { method: name as Method, view: "guards" },
      name === "best" ? [] : ["code", "counters"],
    );
    if (name !== "best") lookAtRoom(app);
  };
  const attempt = (kind: "route" | "guards", label: string): unknown =>
    button(label, () => {
      app.open(withOptions(puzzleOf(app.snapshot(), kind), { answers: null, theme: null }));
      if (kind === "route") lookAtStart(app, SMALLEST_TO_PICK);
    });
  const chart = (show: "showRouteComparison" | "showWorkPlot") => (): Promise<void> =>
    withPart(app, "tools", "the charts", (tools) => tools[show](app));
  const chooseGrain = (grain: Grain): void => bench.set({ grain });
  const grains = { level: "Level", ray: "Dequeued cell", cell: "Cell of a ray" };
  return [
    section(
      "Run a search on this board",
      app.activity.kind === "lesson"
        ? row(button("Back to your own board", () => app.leave()))
        : "",
      choice("Algorithm for the route", algorithm, wordsOf(algorithms), chooseAlgorithm),
      hint(algorithms[algorithm][1]),
      algorithm === "fast" ? "" : choice("Step by", grain, grains, chooseGrain),
      row(button("Compare the algorithms", chart("showRouteComparison"))),
      choice("Method for the guards", method, wordsOf(methods), chooseMethod),
      hint(methods[method][1]),
      row(button("Plot work against room size", chart("showWorkPlot"))),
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
  ];
}

export function lessonsDrawer(app: App): unknown {
  return [
    section("The fewest moves", questionList(app, routeQuestions)),
    section("The most guards", questionList(app, guardQuestions)),
    app.isPuzzle ? "" : searches(app),
    section(
      "Before a class",
      row(button("Present this board", () => present(app))),
      hint("Full screen, in large type. Page Down, the arrows and Space go on, as a clicker does."),
    ),
    section(
      "Tutorials",
      html`<p><a href="tutorials/queen.html">The queen's search</a></p>
        <p><a href="tutorials/guards.html">The palace guards</a></p>`,
    ),
  ];
}

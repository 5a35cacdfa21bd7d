import { html, type TemplateResult } from "lit-html";
import { FLAGS_FROM } from "../../board/view";
import { type OptionChanges, withOptions } from "../../figure/documents";
import { defaults } from "../../generated/schema";
import type { Algorithm, Grain, Language, Layer, Method, Panel } from "../../model";
import { guardQuestions, type Question, routeQuestions } from "../activities/questions";
import type { App } from "../app/app";
import { ask, changeSearch, openQuestion } from "../lessons/course";
import { algorithms, grains, methods } from "../lessons/names";
import { withPart } from "../loading/parts";
import { puzzleOf } from "../wasm";
import { button, choice, hint, row, section } from "../widgets/controls";
import { optionList } from "./options";

const SMALLEST_TO_PICK = 20;

const wordsOf = (table: Record<string, [string, string]>): Record<string, string> =>
  Object.fromEntries(Object.entries(table).map(([key, [name]]) => [key, name]));

/** Sets the stage for a lesson: its options, its panels, and its first step. */
function begin(app: App, options: OptionChanges, panels: Panel[]): void {
  const { bench } = app;
  const ended = { compare: null, from: null, to: null };
  // The narration names cells by row and column.
  const layers: Layer[] = app.settings.layers.filter((layer) => layer !== "coordinates");
  if (panels.length) layers.push("coordinates");
  const why = app.settings.panels.filter((panel) => panel === "why");
  changeSearch(app, {
    ...options,
    ...ended,
    layers,
    panels: [...defaults.panels, ...panels, ...why],
  });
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

/** In a puzzle, a search or another puzzle on its board would give its answer away. */
const inPuzzle = (app: App): unknown =>
  section(
    "You are in a puzzle",
    hint("Leave it to run a search, or to start another puzzle."),
    row(button("Leave this puzzle", () => app.leave())),
  );

export function algorithmsTab(app: App): unknown {
  if (app.isPuzzle) return inPuzzle(app);
  const { bench } = app;
  const { method, grain, listing, panels, code } = app.settings;
  const algorithm = app.settings.algorithm === "naive" ? "bfs" : app.settings.algorithm;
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
      name === "best"
        ? []
        : ["code", name === "backtrack" || name === "count" ? "tree" : "counters"],
    );
    if (name !== "best") lookAtRoom(app);
  };
  const chart = (show: "showRouteComparison" | "showWorkPlot") => (): Promise<void> =>
    withPart(app, "tools", "the charts", (tools) => tools[show](app));
  const chooseListing = (name: Language | "none"): void => {
    const others = panels.filter((panel) => panel !== "code");
    if (name === "none") bench.set({ panels: others, listing: null });
    else bench.set({ panels: [...others, "code"], listing: name });
  };
  const listings = { none: "None", pseudocode: "Pseudocode", python: "Python", cpp: "C++" };
  const stepBy = choice("Step by", grain, grains, (grain: Grain) => bench.set({ grain }));
  const idea = (text: string): TemplateResult => html`<p class="hint idea">${text}</p>`;
  return [
    section(
      "Search this board for the route",
      row(
        choice("Algorithm", algorithm, wordsOf(algorithms), chooseAlgorithm),
        html`<fieldset class="field" ?disabled=${algorithm === "fast"}>${stepBy}</fieldset>`,
      ),
      idea(algorithms[algorithm][1]),
      row(button("Compare the algorithms", chart("showRouteComparison"))),
    ),
    section(
      "Search this board for guards",
      choice("Method", method, wordsOf(methods), chooseMethod),
      idea(methods[method][1]),
      row(button("Plot work against room size", chart("showWorkPlot"))),
    ),
    section(
      "Panels",
      optionList(app, "panels", {
        queue: "Queue",
        counters: "Counters",
        tree: "Search tree",
        why: "Why this count",
      }),
      // An author's own listing is always shown.
      code.length
        ? ""
        : choice("Code", panels.includes("code") ? listing : "none", listings, chooseListing),
    ),
  ];
}

export function puzzlesTab(app: App): unknown {
  if (app.isPuzzle) return inPuzzle(app);
  const attempt = (kind: "route" | "guards", label: string): unknown =>
    row(
      button(label, () => {
        app.open(withOptions(puzzleOf(app.snapshot(), kind), { answers: null, theme: null }));
        app.toggleDrawer(null);
        if (kind === "route") lookAtStart(app, SMALLEST_TO_PICK);
      }),
    );
  return section(
    "Try this board yourself",
    hint(`Move the ${app.settings.piece} to the finish in as few moves as you can.`),
    attempt("route", "Find a route"),
    hint("Place as many guards as you can, so that no guard sees another."),
    attempt("guards", "Place guards"),
  );
}

export const lessonsTab = (app: App): unknown => [
  section("The fewest moves", questionList(app, routeQuestions)),
  section("The most guards", questionList(app, guardQuestions)),
  html`<p class="hint">Or read the tutorials: <a href="tutorials/queen.html">The queen's search</a>,
    <a href="tutorials/guards.html">The palace guards</a> and <a href="tutorials/debug.html">Debug your BFS</a>.</p>`,
];

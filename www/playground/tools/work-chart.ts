// The work that each guard method needs, against the side of a square room.

import { html, svg, type TemplateResult } from "lit-html";
import { circle, polyline, square } from "../../board/surface";
import type { Point } from "../../board/view";
import { messageOf } from "../../errors";
import { type GuardEffort, GuardTrial } from "../../generated/tools/bindings.js";
import type { Method } from "../../model";
import { nextTask } from "../../next-task";
import { runInSlices } from "../../run-in-slices";
import type { App } from "../app/app";
import { methods } from "../lessons/names";
import { hint } from "../widgets/controls";
import { runtime } from "./wasm";

const SIDES = [10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 100];
const SEEDS = 3;
/** Far enough apart that two hunts for a good seed try different ones. */
const SEED_GAP = 1_000_003;
const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [600, 330, 48, 22, 12, 44];
const DECADES = [2, 3, 4, 5, 6, 7, 8];

const diamond = ([x, y]: Point): string =>
  `${polyline([x, y - 5], [x + 5, y], [x, y + 5], [x - 5, y])}z`;
const triangle =
  (way: number) =>
  ([x, y]: Point): string =>
    `${polyline([x, y - 5 * way], [x + 4.5, y + 3.5 * way], [x - 4.5, y + 3.5 * way])}z`;

/** Each series has a shape of its own, so that colour is not needed to tell them apart. */
const series = {
  backtrack: [methods.backtrack[0], (at: Point): string => square(at, 7)],
  shuffle: [methods.shuffle[0], (at: Point): string => circle(at, 4)],
  restart: [methods.restart[0], diamond],
  anneal: [methods.anneal[0], triangle(1)],
  "good-seed": ["Finding a good seed", triangle(-1)],
  replay: ["Replaying it", (at: Point): string => square(at, 4)],
} as const;
type Series = keyof typeof series;
const names = Object.keys(series) as Series[];
type Results = Record<Series, GuardEffort[]>;

async function measure(
  results: Results,
  seed: number,
  signal: AbortSignal,
  report: () => void,
): Promise<void> {
  const run = async (side: number, method: Method, from: number): Promise<GuardEffort> => {
    await nextTask();
    const begin = (): GuardTrial => new GuardTrial(side, method, from >>> 0);
    return runInSlices(runtime, begin, (trial) => trial.effort(), signal);
  };
  for (const side of SIDES) {
    for (const name of names.filter((name) => name !== "replay")) {
      const runs: GuardEffort[] = [];
      for (let index = 0; index < (name === "backtrack" ? 1 : SEEDS); index++) {
        runs.push(await run(side, name, seed + index * SEED_GAP));
      }
      const median = runs.sort((a, b) => a.work - b.work)[runs.length >> 1];
      results[name].push(median);
      if (name === "good-seed") results.replay.push(await run(side, "shuffle", median.seed));
    }
    report();
  }
}

function plot(results: Results): TemplateResult {
  const x = (side: number): number => LEFT + (side / 100) * (WIDTH - LEFT - RIGHT);
  const y = (decade: number): number =>
    HEIGHT - BOTTOM - ((decade - DECADES[0]) / (DECADES.length - 1)) * (HEIGHT - TOP - BOTTOM);
  const rules = DECADES.map(
    (
      decade,
    ) => svg`<path class="rule" d=${polyline([LEFT, y(decade)], [WIDTH - RIGHT, y(decade)])}/>
      <text x=${LEFT - 8} y=${y(decade) + 4} text-anchor="end">10<tspan dy="-5" font-size="75%">${decade}</tspan></text>`,
  );
  const ticks = [10, 20, 40, 60, 80, 100].map(
    (side) => svg`<text x=${x(side)} y=${HEIGHT - BOTTOM + 20}>${side}</text>`,
  );
  const lines = names.map((name) => {
    const points = results[name].map(
      ({ work }, index): Point => [x(SIDES[index]), y(Math.log10(work))],
    );
    const marks = points.map(
      (point, index) =>
        svg`<path class=${results[name][index].solved ? "mark" : "mark capped"} d=${series[name][1](point)}/>`,
    );
    return svg`<g class=${name}><path d=${points.length ? polyline(...points) : ""}/>${marks}</g>`;
  });
  return html`<svg class="work" viewBox="0 0 ${WIDTH} ${HEIGHT}" text-anchor="middle" role="img"
    aria-label="Work against the side of the room, for each method. The table below has the figures.">
    ${rules}${ticks}<text x=${x(50)} y=${HEIGHT - 4}>side of the room</text>${lines}</svg>`;
}

const legend = (): TemplateResult =>
  html`<ul class="legend">${names.map(
    (name) => html`<li><svg class="work" viewBox="-7 -7 14 14" aria-hidden="true"><g class=${name}>
      <path class="mark" d=${series[name][1]([0, 0])}/></g></svg>${series[name][0]}</li>`,
  )}</ul>`;

function table(results: Results): TemplateResult {
  const cell = (run?: GuardEffort): TemplateResult =>
    html`<td>${run && `${run.solved ? "" : "over "}${run.work.toLocaleString("en")}`}</td>`;
  return html`<details><summary>The figures</summary><div class="scroll" tabindex="0"><table>
    <thead><tr><th>Side</th>${names.map((name) => html`<th>${series[name][0]}</th>`)}</tr></thead>
    <tbody>${SIDES.map((side, index) => html`<tr><th scope="row">${side}</th>${names.map((name) => cell(results[name][index]))}</tr>`)}</tbody>
  </table></div></details>`;
}

export function showWorkPlot(app: App): void {
  const results = Object.fromEntries(names.map((name) => [name, [] as GuardEffort[]])) as Results;
  const method = `Work is the number of cells or pairs of guards examined, the median of ${SEEDS} seeds, computed just now. A hollow mark is a search that reached its cap and gave up.`;
  app.showDialog("Work against room size", (closed) => {
    measure(results, app.settings.seed, closed, app.render).catch(
      (error) => closed.aborted || app.tell(messageOf(error), true),
    );
    return () => {
      const share = results.replay.length / SIDES.length;
      const progress = html`<progress aria-label="Sizes measured" class=${share < 1 ? "" : "over"} .value=${share}></progress>`;
      return [legend(), plot(results), progress, hint(method), table(results)];
    };
  });
}

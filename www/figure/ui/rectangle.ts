// The panels about the rectangular room that a guard lesson takes.

import { html, type TemplateResult } from "lit-html";
import type { Point } from "../camera";
import { circle, polyline, rectangle } from "../draw/surface";
import type { Figure } from "../figure";
import type { Placing, Rectangles, Sample } from "../scene-types";
import type { Solution } from "../solution";
import { cellName, counted } from "../words/phrases";
import { panel } from "./panels";

const CUT_FROM = 10;
const PLOT: Point = [240, 64];

export function roomPicker(figure: Figure, { rectangles }: Solution): TemplateResult {
  const choose = (event: Event): void =>
    figure.setOption("room", (event.target as HTMLSelectElement).value);
  const choices = rectangles.offered.map(
    ({ index, rows, cols, first }) =>
      html`<option value=${first.join()} .selected=${index === rectangles.chosen?.room.index}>${`${rows}×${cols} at ${cellName(first)}`}</option>`,
  );
  return html`<label class="picker">Room <select @change=${choose}>${choices}</select></label>`;
}

function reasoning({
  room: { rows, cols, count },
  reason,
}: NonNullable<Rectangles["chosen"]>): string {
  const line = rows > cols ? "column" : "row";
  const limit = `A ${line} holds one guard at most.`;
  if (reason === "searched") {
    return `Both sides are under 10, so the room is searched in full. No placement has more than ${counted(count, "guard")}.`;
  }
  if (reason === "cut") {
    return `${limit} A 10×10 solution has one in every ${line}, so a strip of ${counted(count, line)} has ${count}.`;
  }
  return `${limit} The ${count}×${count} square inside has a solution with one in every ${line}, so ${count} is the most.`;
}

export function whyPanel({ rectangles: { chosen } }: Solution): TemplateResult {
  if (!chosen)
    return panel("why", "Why", html`<p>No unpinned rectangular room of superqueens is chosen.</p>`);
  const { room, reason, guards } = chosen;
  const side = { searched: 0, cut: CUT_FROM, square: room.count }[reason];
  const [width, height] = [Math.max(room.cols, side), Math.max(room.rows, side)];
  const radius = Math.max(0.3, Math.max(width, height) / 120);
  const dots = (inside: boolean): string =>
    guards
      .filter(([row, col]) => (row < room.rows && col < room.cols) === inside)
      .map(([row, col]) => circle([col + 0.5, row + 0.5], radius))
      .join("");
  return panel(
    "why",
    `Why ${room.rows}×${room.cols} takes ${room.count}`,
    html`<svg viewBox="-.2 -.2 ${width + 0.4} ${height + 0.4}" aria-hidden="true">
      <path class="room" d=${rectangle([0, 0, room.cols, room.rows])}/>
      <path class="source" d=${side ? rectangle([0, 0, side, side]) : ""}/>
      <path class="kept" d=${dots(true)}/><path class="cut" d=${dots(false)}/>
    </svg><p>${reasoning(chosen)}</p>`,
  );
}

/** The whole run, with a line at the step shown. */
export function lessonPlot({ options }: Figure, solution: Solution, now?: Placing): TemplateResult {
  const samples: Sample[] = solution.use((scene) => scene.plot());
  const anneals = options.method === "anneal";
  const x = (step: number): number => (PLOT[0] * step) / solution.summary.guardSteps;
  const series = (name: keyof Sample, least: number): string => {
    const most = Math.max(least, ...samples.map((sample) => sample[name]));
    return polyline(...samples.map((at): Point => [x(at.steps), PLOT[1] * (1 - at[name] / most)]));
  };
  const target = solution.rectangles.chosen?.room.count ?? 1;
  const legend = anneals
    ? "Conflicts (solid) and temperature (dashed)"
    : `Guards placed, out of ${target}`;
  const cursor = x(now?.steps ?? 0);
  return html`<svg class="plot" viewBox="0 -2 ${PLOT[0]} ${PLOT[1] + 4}" preserveAspectRatio="none" role="img" aria-label=${legend}>
    <path class="heat" d=${anneals ? series("temperature", 1) : polyline([0, 0], [PLOT[0], 0])}/>
    <path d=${anneals ? series("conflicts", 1) : series("placed", target)}/>
    <path class="now" d=${polyline([cursor, 0], [cursor, PLOT[1]])}/>
  </svg><p class="legend">${legend}</p>`;
}

// The small drawings in a guard lesson's panels.

import { html, type TemplateResult } from "lit-html";
import { circle, polyline, rectangle } from "../board/surface";
import type { Point } from "../board/view";
import type { Cut, Plot } from "../model";
import type { Say } from "../words";

const [WIDTH, HEIGHT] = [240, 64];

export function cutDiagram({ room, side, guards }: Cut): TemplateResult {
  const [width, height] = [Math.max(room.cols, side), Math.max(room.rows, side)];
  const radius = Math.max(0.3, Math.max(width, height) / 120);
  const dots = (inside: boolean): string =>
    guards
      .filter(([row, col]) => (row < room.rows && col < room.cols) === inside)
      .map(([row, col]) => circle([col + 0.5, row + 0.5], radius))
      .join("");
  return html`<svg viewBox="-.2 -.2 ${width + 0.4} ${height + 0.4}" aria-hidden="true">
    <path class="room" d=${rectangle([0, 0, room.cols, room.rows])} />
    <path class="source" d=${side ? rectangle([0, 0, side, side]) : ""} />
    <path class="kept" d=${dots(true)} /><path class="cut" d=${dots(false)} />
  </svg>`;
}

/** The whole run, with a line at the step shown. */
export function lessonPlot({ legend, samples, now }: Plot, say: Say): TemplateResult {
  const series = (column: 1 | 2): string =>
    polyline(...samples.map((sample): Point => [WIDTH * sample[0], HEIGHT * (1 - sample[column])]));
  return html`<svg class="plot" viewBox="0 -2 ${WIDTH} ${HEIGHT + 4}" preserveAspectRatio="none" role="img" aria-label=${say(legend)}>
    <path class="heat" d=${series(2)} /><path d=${series(1)} />
    <path class="now" d=${polyline([WIDTH * now, 0], [WIDTH * now, HEIGHT])} />
  </svg><p class="legend">${say(legend)}</p>`;
}

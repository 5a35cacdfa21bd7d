// The queue, the deque or the stack: its two ends, and a count of what lies between.

import { html, type TemplateResult } from "lit-html";
import { sameCell } from "../cells";
import type { Figure } from "../figure/figure";
import type { Shown } from "../figure/shown";
import type { Place, Queued } from "../model";
import { cellName } from "../words/naming";
import { lighting, panel } from "./panel";

const arrows = "↖↑↗←·→↙↓↘";
/** The letters that one of its two lines has room for, beside the name of an end. */
const LINE = 31;

function queuePanel({ attention, solver }: Figure, shown: Shown, place: Place): TemplateResult[] {
  const { say } = shown;
  const { panels, heading, case: done } = shown.frame(place, null);
  if (!panels.queue) return [];
  const { title, length, entries, isStack } = panels.queue;
  const name = ({ cell, heading }: Queued): string =>
    cellName(cell, say.chessboard) + (heading ? ` ${arrows[3 * heading[0] + heading[1] + 4]}` : "");
  const widest = Math.max(...entries.map((entry) => `${name(entry)} ${entry.moves}`.length + 2));
  const inLine = Math.max(2, Math.floor(LINE / widest));
  const fits = entries.length === length && length <= 2 * inLine;
  const [first, last] = [entries.slice(0, inLine), entries.slice(fits ? inLine : 1 - inLine)];

  const { focus } = attention;
  const newest = done === "new" ? entries.at(isStack ? 0 : -1) : undefined;
  const chip = (entry: Queued): TemplateResult => {
    const [light, isLit] = [
      lighting(attention, entry.cell),
      sameCell(entry.cell, focus ?? attention.entry),
    ];
    return html`<li class="${entry === newest ? "joins" : ""} ${isLit ? "lit" : ""}"
      @pointerenter=${light} @pointerleave=${light}>${name(entry)} <b>${entry.moves}</b></li>`;
  };
  const isOutOfView =
    !fits && focus && ![...first, ...last].some(({ cell }) => sameCell(cell, focus));
  const gap = html`<li class="gap ${isOutOfView && solver?.inspect(place, focus).waits ? "lit" : ""}">&hellip; ${say(
    "panel.more",
    { count: length - first.length - last.length },
  )}</li>`;
  const end = (id: "panel.top" | "panel.bottom" | "panel.front" | "panel.back"): TemplateResult =>
    html`<li class="end">${say(id)}</li>`;
  const list = entries.length
    ? [
        end(isStack ? "panel.top" : "panel.front"),
        first.map(chip),
        fits ? "" : gap,
        last.map(chip),
        end(isStack ? "panel.bottom" : "panel.back"),
      ]
    : "";
  const owner = heading.length ? `${say(heading[0])} · ` : "";
  return [panel("queue", owner + say(title), html`<ol>${list}</ol>`)];
}

/** Each search of a comparison has its own. */
export function queuePanels(figure: Figure, shown: Shown): TemplateResult[] {
  const panes = shown.now.panels.queue ? shown.summary.panes : 0;
  return Array.from({ length: panes }, (_, pane) =>
    queuePanel(figure, shown, { ...shown.place, pane }),
  ).flat();
}

// The panels that explain a step: pseudocode, queue, counters and why.

import { html, type TemplateResult } from "lit-html";
import type { Figure } from "../figure/figure";
import type { Shown } from "../figure/shown";
import type { Counter, Listing, Queue, Queued, Room } from "../model";
import type { Say } from "../words";
import { cellName } from "../words/describe";
import { cutDiagram, lessonPlot } from "./charts";

const arrows = "↖↑↗←·→↙↓↘";
/** The letters that one line of the queue has room for. */
const QUEUE_LINE = 36;

const panel = (name: string, title: string, body: unknown): TemplateResult =>
  html`<div class=${name} part=${name} role="group" aria-label=${title}><p class="title">${title}</p>${body}</div>`;

function listing({ lines, current }: Listing, say: Say): TemplateResult {
  const lit = lines.map((line) => line.lit).lastIndexOf(true);
  // Where there is room for three lines only, those far from the lit one give way.
  const middle = Math.max(1, Math.min(lit, lines.length - 2));
  const items = lines.map(
    ({ indent, text, lit }, index) =>
      html`<li class=${Math.abs(index - middle) > 1 ? "far" : ""} aria-current=${current && lit ? "step" : "false"}>${"  ".repeat(indent) + say(text)}</li>`,
  );
  return html`<ol class=${current ? "" : "unseen"}>${items}</ol>`;
}

function codePanel(listings: Listing[], say: Say): TemplateResult {
  // Both listings keep their place, so that the panel's height never changes.
  const lists = listings.map((each) => listing(each, say));
  return panel("code", say("panel.code"), html`<div>${lists}</div>`);
}

/** Two lines: the front, then the back. What does not fit between them is counted. */
function queuePanel({ title, length, entries }: Queue, grew: boolean, say: Say): TemplateResult {
  const name = ({ cell, heading }: Queued): string =>
    cellName(cell) + (heading ? ` ${arrows[3 * heading[0] + heading[1] + 4]}` : "");
  const chip = (entry: Queued): TemplateResult =>
    html`<li class=${grew && entry === entries.at(-1) ? "joins" : ""}>${name(entry)} <b>${entry.moves}</b></li>`;
  const widest = Math.max(...entries.map((entry) => `${name(entry)} ${entry.moves}`.length + 2));
  const inLine = Math.max(2, Math.floor(QUEUE_LINE / widest));
  const fits = entries.length <= 2 * inLine && (entries.length === length || !entries.length);
  const count = length - (2 * inLine - 1);
  const gap = html`<li class="gap">&hellip; ${say("panel.more", { count })}</li>`;
  const chips = fits
    ? entries.map(chip)
    : [...entries.slice(0, inLine).map(chip), gap, ...entries.slice(1 - inLine).map(chip)];
  return panel("queue", say(title), html`<ol>${chips}</ol>`);
}

function counterList(counters: Counter[], say: Say): TemplateResult {
  const figure = ({ name, value }: Counter): string =>
    value === null ? "–" : say.number(value, name.id === "counter.temperature" ? 2 : 0);
  return html`<dl>${counters.map((counter) => html`<div><dt>${say(counter.name)}</dt><dd>${figure(counter)}</dd></div>`)}</dl>`;
}

function roomPicker(
  figure: Figure,
  [offered, chosen]: [Room[], Room | null],
  say: Say,
): TemplateResult | null {
  if (!chosen) return html`<p class="picker">${say("panel.no-rooms")}</p>`;
  if (offered.length < 2) return null;
  const choose = (event: Event): void =>
    figure.setOptions({ room: offered[(event.target as HTMLSelectElement).selectedIndex].first });
  const choices = offered.map(
    ({ index, rows, cols, first: cell }) =>
      html`<option value=${cell.join()} .selected=${index === chosen.index}>${say("panel.room-choice", { rows, cols, cell })}</option>`,
  );
  return html`<label class="picker">${say("panel.room")}<select aria-label=${say("panel.room")} @change=${choose}>${choices}</select></label>`;
}

/** The panels that the options ask for, which may be none. */
export function sidePanels(figure: Figure, { now, summary, say }: Shown): TemplateResult[] {
  const { code, queue, counters, plot, why } = now.panels;
  return [
    figure.canDraw && summary.rooms && roomPicker(figure, summary.rooms, say),
    code.length > 0 && codePanel(code, say),
    queue && queuePanel(queue, now.case === "new", say),
    counters.length > 0 &&
      panel("counters", say("panel.counters"), [
        counterList(counters, say),
        plot ? lessonPlot(plot, say) : "",
      ]),
    why &&
      panel(
        "why",
        say(why.title),
        html`${why.diagram ? cutDiagram(why.diagram) : ""}<p>${say(why.reason)}</p>`,
      ),
  ].filter((panel) => !!panel);
}

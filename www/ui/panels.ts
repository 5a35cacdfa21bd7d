// The panels that explain a step: code, queue, counters, tree and why.

import { html, type TemplateResult } from "lit-html";
import type { Figure } from "../figure/figure";
import type { Shown } from "../figure/shown";
import type { Counter, Room } from "../model";
import type { Say } from "../words";
import { cutDiagram, lessonPlot } from "./charts";
import { codePanel } from "./code";
import { panel } from "./panel";
import { queuePanels } from "./queue";
import { treePanel } from "./tree";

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
export function sidePanels(figure: Figure, shown: Shown): TemplateResult[] {
  const { now, summary, say } = shown;
  const { code, counters, plot, tree, why } = now.panels;
  return [
    figure.canDraw && summary.rooms && roomPicker(figure, summary.rooms, say),
    code.length > 0 && codePanel(figure, shown),
    ...queuePanels(figure, shown),
    tree && treePanel(figure, shown, tree),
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

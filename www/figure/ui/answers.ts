import { html, type TemplateResult } from "lit-html";
import type { Figure } from "../figure";
import type { Solution } from "../solution";
import { guardAnswer, routeAnswer } from "../words/phrases";
import { iconButton } from "./button";
import { icon, pieceIcon } from "./icons";

function searchControl(figure: Figure, solution: Solution): TemplateResult | string {
  const { count, bound, done, progress } = solution.summary;
  if (count === bound) return "";
  const toggle = (): void => {
    figure.safely(() => solution.search(done));
    figure.announce(done ? "Searching for more guards." : `Stopped. ${guardAnswer(figure)}.`);
  };
  const label = done ? "Keep searching" : "Stop";
  const tip = done ? "Look for more guards, or a proof" : "Stop the guard search";
  return html`${iconButton({ label, tip, icon: icon(done ? "search" : "stop"), kind: "search", press: toggle })}
    <progress aria-label="Guard search" ?hidden=${done} .value=${progress}></progress>`;
}

export function answerBar(figure: Figure, solution: Solution): TemplateResult {
  const { view, piece, guard } = figure.options;
  const { clashes } = solution.summary;
  const route = html`<span class="answer route">${pieceIcon(piece)}<b>${routeAnswer(figure)}</b></span>`;
  const warning = html`<span class="clash">Pins see each other</span>`;
  const guards = html`<span class="answer">${pieceIcon(guard)}<b>${guardAnswer(figure)}</b>
    ${clashes ? warning : ""}</span>`;
  return html`<div class="answers" part="answers">
    ${view === "guards" ? "" : route}${view === "route" ? "" : guards}</div>
    ${view === "route" ? "" : searchControl(figure, solution)}`;
}

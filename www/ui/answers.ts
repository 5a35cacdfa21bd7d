import { html, type TemplateResult } from "lit-html";
import { search } from "../figure/actions";
import type { Figure } from "../figure/figure";
import type { Shown } from "../figure/shown";
import { iconButton, textButton } from "./button";
import { icon, pieceIcon } from "./icons";

function searchControl(figure: Figure, { summary, say }: Shown): TemplateResult | string {
  const { count, bound, done } = summary.result;
  if (!summary.guards || count === bound) return "";
  const action = done ? "control.keep-searching" : "control.stop-search";
  const [label, tip, press] = [say(action), say(`${action}-tip`), () => search(figure, done)];
  return html`${iconButton({ label, tip, icon: icon(done ? "search" : "stop"), kind: "search", press })}<progress
    aria-label=${say("control.search")} ?hidden=${done} value=${summary.progress}></progress>`;
}

export function answerBar(figure: Figure, shown: Shown): TemplateResult {
  const { summary, settings, say } = shown;
  const { route, guards, falseClaim, hidden } = summary;
  const claim = falseClaim && html`<span class="answer claim">${say(falseClaim)}</span>`;
  const parts = [
    route &&
      html`<span class="answer route">${pieceIcon(settings.piece)}<b>${say(route)}</b></span>`,
    claim,
    guards &&
      !(hidden && route) &&
      html`<span class="answer">${pieceIcon(settings.guard)}<b>${say(guards)}</b></span>`,
  ];
  const control = hidden
    ? textButton(say("control.reveal"), () => figure.reveal())
    : searchControl(figure, shown);
  return html`<div class="answers" part="answers">${parts.map((part) => part || "")}</div>${control}`;
}

import { html, type TemplateResult } from "lit-html";
import { search } from "../figure/actions";
import type { Figure } from "../figure/figure";
import type { Shown } from "../figure/shown";
import type { Message } from "../model";
import { iconButton, textButton } from "./button";
import { guardIcon, icon, pieceIcon } from "./icons";

function searchControl(figure: Figure, { summary, say }: Shown): TemplateResult | string {
  const { count, bound, done } = summary.result;
  if (!summary.guards || count === bound) return "";
  const action = done ? "control.keep-searching" : "control.stop-search";
  const [label, tip, press] = [say(action), say(`${action}-tip`), () => search(figure, done)];
  return html`${iconButton({ label, tip, icon: icon(done ? "search" : "stop"), kind: "search", press })}<progress
    aria-label=${say("control.search")} ?hidden=${done} value=${summary.progress}></progress>`;
}

export function answerBar(figure: Figure, shown: Shown): TemplateResult {
  const { summary, settings, now, place, say } = shown;
  const { route, guards, falseClaim, solutions, hidden, timeline } = summary;
  // The playground asks a question, so it answers only once the search has.
  const waits = figure.host.workspace && !hidden && place.step < timeline.last;
  const answer = (kind: string, icon: unknown, message: Message, isDue: boolean): unknown =>
    html`<span class="answer ${kind} ${waits && !isDue ? "pending" : ""}">${icon}<b>${waits && !isDue ? "?" : say(message)}</b></span>`;
  const parts = [
    route && answer("route", pieceIcon(settings.piece), route, now.routed),
    falseClaim && (now.routed || !waits) && answer("claim", "", falseClaim, true),
    solutions && answer("counted", "", solutions[1], false),
    guards && !(hidden && route) && answer("", guardIcon(settings.guard), guards, false),
  ];
  const control = hidden
    ? textButton(say("control.reveal"), () => figure.reveal())
    : searchControl(figure, shown);
  return html`<div class="answers" part="answers">${parts.map((part) => part || "")}</div>${control}`;
}

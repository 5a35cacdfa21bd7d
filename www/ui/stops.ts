import { html, type TemplateResult } from "lit-html";
import { stepStops } from "../figure/actions";
import type { Figure } from "../figure/figure";
import { narration, type Shown } from "../figure/shown";
import { textButton } from "./button";
import { sentence } from "./sentence";

/** The author's words. Between stops, and at one without words, the narration stands in. */
export function stopsPanel(figure: Figure, shown: Shown, narrates: boolean): TemplateResult {
  const { document, summary, place, say } = shown;
  const placed = summary.timeline.stops.flatMap((step, stop) => (step === null ? [] : stop));
  const count = { stop: placed.indexOf(place.stop ?? -1) + 1, stops: placed.length };
  const isSpoken = !!document.stops[place.stop ?? -1]?.words;
  const button = (kind: "previous" | "next", direction: 1 | -1): TemplateResult =>
    textButton(
      say(`control.${kind}`),
      () => stepStops(figure, direction),
      figure.player.stopBeside(direction) === null,
      direction > 0 ? "]" : "[",
    );
  // All lie in one place, so that the longest gives the panel its height.
  const words = document.stops.map(
    ({ words }, stop) =>
      html`<p class=${stop === place.stop ? "" : "unseen"} translate="yes" .textContent=${words}></p>`,
  );
  const told = sentence(narration(shown), isSpoken ? "unseen" : "");
  return html`<div class="stops" part="stops" role="group" aria-label=${say("control.stops")}><div
    class="words">${words}${narrates ? told : ""}</div><div class="turn"><span
    class="place">${count.stop ? say("control.stop-count", count) : ""}</span>${button("previous", -1)}${button("next", 1)}<slot name="onward"></slot></div><slot name="stops"></slot></div>`;
}

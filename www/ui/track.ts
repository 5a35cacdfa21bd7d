// The timeline's slider, with a name under each act and a mark over each stop.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Figure } from "../figure/figure";
import type { Shown } from "../figure/shown";
import type { Act } from "../model";

/** From the track's edge to the first place that the thumb's middle can reach. */
const INSET = 15;
/** A finger slides the thumb once it has gone this far sideways. */
const SLIDE_FROM = 8;
/** How many marks before it may push a mark aside. */
const LONGEST_ROW = 8;

/** Where the pointer came down, until it begins to slide. */
let landing: PointerEvent | null = null;

const goesSideways = (from: PointerEvent, to: PointerEvent): boolean =>
  Math.abs(to.clientX - from.clientX) > Math.max(SLIDE_FROM, Math.abs(to.clientY - from.clientY));

/**
 * On a touch screen the slider is deaf and its track listens, since a slider would jump to a
 * finger that only means to scroll.
 */
function fingerOf(figure: Figure): Record<"down" | "move" | "tap", (event: PointerEvent) => void> {
  const seek = ({ currentTarget, clientX }: PointerEvent): void => {
    const track = currentTarget as HTMLElement;
    const { first, last } = figure.player.timeline;
    const { left, width } = track.getBoundingClientRect();
    const inset = (INSET * width) / track.clientWidth;
    const share = (clientX - left - inset) / (width - 2 * inset);
    figure.seek(Math.round(first + Math.max(0, share) * (last - first)));
  };
  const isOurs = (event: Event): boolean => event.target === event.currentTarget;
  return {
    down(event) {
      landing = event;
    },
    move(event) {
      if (!event.buttons || event.target instanceof HTMLInputElement) return;
      const track = event.currentTarget as HTMLElement;
      if (landing && goesSideways(landing, event)) {
        track.setPointerCapture(event.pointerId);
        landing = null;
      }
      if (!landing && track.hasPointerCapture(event.pointerId)) seek(event);
    },
    tap: (event) => isOurs(event) && seek(event),
  };
}

export function track(figure: Figure, { summary, place, now, say }: Shown): TemplateResult {
  const { parts, first, last, end, stops } = summary.timeline;
  const share = (steps: number): string => `${(100 * (steps - first)) / (last - first || 1)}%`;
  const from = (...acts: Act[]): string =>
    share(parts.find(({ act }) => acts.includes(act))?.after ?? end);
  const colours = `--walk:${from("trace", "walk", "guards")};--guards:${from("guards")}`;
  const names = parts.flatMap(({ act, after, steps }) => {
    const length = Math.min(last, after + steps) - Math.max(first, after);
    return length > 0 && act !== "still"
      ? html`<span class="act-${act} ${act === now.act ? "here" : ""}" .style=${`flex-grow:${length}`}>${say(`act.${act}`)}</span>`
      : [];
  });
  const placed = stops.flatMap((at, stop) => (at === null ? [] : { at, stop }));
  placed.sort((a, b) => a.at - b.at);
  const ticks = placed.map(({ at, stop }, rank) => {
    // Marks that would cover each other stand side by side, so that each can be pressed.
    const clear = placed
      .slice(Math.max(0, rank - LONGEST_ROW), rank + 1)
      .reverse()
      .map((other, between) => `${share(other.at)} + ${between}*var(--gap)`);
    const left = `min(max(${clear}),100% - ${placed.length - 1 - rank}*var(--gap))`;
    return html`<button class="tick ${stop === place.stop ? "here" : ""}" tabindex="-1" .style=${`left:${left}`}
      aria-label=${say("control.stop", { stop: stop + 1 })} @click=${() => figure.seek(at, stop)}></button>`;
  });
  const finger = fingerOf(figure);
  return html`<div class="track" @pointerdown=${finger.down} @pointermove=${finger.move} @click=${finger.tap}><input
    type="range" aria-label=${say("control.step")} min=${first} max=${last} .value=${live(String(place.step))} .style=${colours}
    @input=${(event: Event) => figure.seek(Number((event.target as HTMLInputElement).value))}><div
    class="ticks" .style=${`--gap:min(14px,100%/${placed.length || 1})`}>${ticks}</div><div class="acts" aria-hidden="true">${names.length > 1 ? names : ""}</div></div>`;
}

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Figure } from "../figure";
import { speeds } from "../player";
import type { Practice } from "../practice";
import type { Solution } from "../solution";
import { number } from "../words/phrases";
import { iconButton, textButton } from "./button";
import { icon } from "./icons";

const numberIn = (event: Event): number => Number((event.target as HTMLInputElement).value);

export function timeline(figure: Figure, { summary }: Solution): TemplateResult {
  const { player } = figure;
  const { step, first, last, playing } = player;
  const share = (steps: number): string => `${(100 * (steps - first)) / (last - first || 1)}%`;
  const track = `--walk:${share(summary.searchSteps)};--guards:${share(summary.searchSteps + summary.walkSteps)}`;
  const total = number(last) + (summary.recorded ? "" : "…");
  const chooseSpeed = (event: Event): void => {
    player.speed = numberIn(event);
  };
  return html`<div class="timeline" part="timeline" role="group" aria-label="Timeline">
    ${iconButton({ label: "Step back", icon: icon("back"), shortcut: ",", disabled: step <= first, press: () => figure.seek(step - 1) })}
    ${iconButton({ label: playing ? "Pause" : "Play", icon: icon(playing ? "pause" : "play"), kind: "play", shortcut: "P", press: () => figure.togglePlay() })}
    ${iconButton({ label: "Step forward", icon: icon("forward"), shortcut: ".", disabled: step >= last, press: () => figure.seek(step + 1) })}
    <input type="range" aria-label="Step" min=${first} max=${last} .value=${live(String(step))}
      .style=${track} @input=${(event: Event) => figure.seek(numberIn(event))}>
    <span class="count" .style=${`min-width:${2 * total.length + 2}ch`}>${number(step)} / ${total}</span>
    <select aria-label="Speed" @change=${chooseSpeed}>${speeds.map(
      (speed) =>
        html`<option value=${speed} ?selected=${speed === player.speed}>${`${speed}×`}</option>`,
    )}</select>
  </div>`;
}

export function practiceBar(figure: Figure, practice: Practice): TemplateResult {
  const untouched = !practice.cells.length;
  return html`<div class="practice" part="timeline" role="group" aria-label="Your attempt">
    ${textButton("Hint", () => practice.giveHint())}
    ${textButton("Take back", () => practice.takeBack(1), untouched)}
    ${textButton("Start again", () => practice.takeBack(Infinity), untouched)}
    ${figure.workspace ? textButton("Done", () => figure.dropOption("practice")) : ""}
  </div>`;
}

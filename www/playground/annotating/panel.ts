// The controls of the Annotate tool.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Colour, Stop } from "../../model";
import { cellName } from "../../words/naming";
import {
  asTyped,
  button,
  checkbox,
  closeButton,
  hint,
  icon,
  inputOf,
  tidied,
} from "../widgets/controls";
import type { Annotator, Mode } from "./annotator";

const modes: Record<Mode, [name: string, icon: string, help: string]> = {
  mark: ["Mark", "M5 5h14v14H5z", "Pick a cell, or drag out a block."],
  arrow: ["Arrow", "M5 19 19 5m-9 0h9v9", "Drag from one cell to another."],
  label: ["Label", "M6 8V5h12v3m-6-3v14m-3 0h6", "Pick a mark, an arrow or a cell, then type."],
  moves: [
    "Moves",
    "M12 3v6m0 6v6M3 12h6m6 0h6M6 6l3 3m6 6 3 3m0-12-3 3m-6 6-3 3",
    "Pick a cell, to show the piece's moves from it.",
  ],
  sight: [
    "Sight",
    "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
    "Pick a cell, to show what a guard there sees.",
  ],
  remove: ["Remove", "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13", "Pick an annotation to remove it."],
};
const colours: Record<Colour, string> = {
  blue: "Blue",
  red: "Red",
  green: "Green",
  orange: "Orange",
  purple: "Purple",
  yellow: "Yellow",
};

export interface PanelActions {
  render(): void;
  close(): void;
  focus(selector: string): void;
  focusBoard(): void;
}

const areInOrder = (steps: (number | null)[]): boolean =>
  steps.filter((step) => step !== null).every((step, at, all) => !at || all[at - 1] <= step);

const typedIn = (event: Event): string => tidied(inputOf(event).value);

/** Enter goes back to the board. */
const leaveOnEnter =
  ({ focusBoard }: PanelActions) =>
  (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    focusBoard();
  };

function pens(annotator: Annotator, { render }: PanelActions): TemplateResult {
  const radio = (name: "mode" | "colour", value: string, label: string): TemplateResult => {
    const choose = (): void => {
      Object.assign(annotator, { [name]: value });
      render();
    };
    return html`<input type="radio" name=${name} aria-label=${label} title=${label}
      .checked=${live(annotator[name] === value)} @change=${choose}>`;
  };
  const kinds = Object.entries(modes).map(
    ([mode, [name, path]]) =>
      html`<label>${radio("mode", mode, name)}<span>${icon(path)}${name}</span></label>`,
  );
  const swatches = Object.entries(colours).map(
    ([colour, name]) =>
      html`<label>${radio("colour", colour, name)}<span .style=${`--swatch:var(--${colour})`}></span></label>`,
  );
  return html`<div class="pens" role="radiogroup" aria-label="Annotation">${kinds}</div>
    <div class="swatches" role="radiogroup" aria-label="Colour">${swatches}</div>`;
}

function labelField(annotator: Annotator, actions: PanelActions): TemplateResult {
  const { chosen, mode } = annotator;
  const prompt = chosen
    ? `Label the ${chosen.kind} at ${cellName(chosen.blocks[0][0])}`
    : modes[mode][2];
  // It is a hint while there is nothing to label, so that the board keeps its size.
  return html`<input class="label" aria-label="Label's text" autocomplete="off" maxlength="200"
    placeholder=${prompt} ?disabled=${!chosen} .value=${asTyped(chosen?.label ?? "")}
    @input=${(event: Event) => annotator.relabel(typedIn(event))} @keydown=${leaveOnEnter(actions)}>`;
}

function stopCard(
  annotator: Annotator,
  actions: PanelActions,
  stop: Stop,
  index: number,
): TemplateResult {
  const name = `stop ${index + 1}`;
  const isLost = annotator.steps[index] === null;
  const moment = typeof stop.moment === "number" ? `step ${stop.moment}` : stop.moment;
  const visit = (): void => annotator.visit(index);
  const remove = (): void => {
    annotator.removeStop(index);
    actions.focus(".add");
  };
  return html`<li class=${isLost ? "lost" : ""} aria-current=${annotator.stop === index ? "step" : nothing}>
    <button class="moment" title="Go to ${name}" @click=${visit}><b>${index + 1}</b>${moment}${isLost ? ", not reached" : ""}</button>
    <textarea rows="2" maxlength="2000" aria-label="Words of ${name}" placeholder="What should the reader notice?"
      .value=${asTyped(stop.words)} @focus=${visit} @keydown=${leaveOnEnter(actions)}
      @input=${(event: Event) => annotator.reword(index, typedIn(event))}></textarea>
    ${closeButton(`Remove ${name}`, remove)}</li>`;
}

export function annotatingPanel(annotator: Annotator, actions: PanelActions): TemplateResult {
  const { document, stop, steps, isForEveryStep } = annotator;
  const add = (): void => {
    if (annotator.addStop()) actions.focus("[aria-current] textarea");
  };
  const setScope = (isForStop: boolean): void => {
    annotator.isForEveryStep = !isForStop;
    actions.render();
  };
  const scope =
    stop === null
      ? html`<p class="hint">Shown at every step.</p>`
      : checkbox(`Only at stop ${stop + 1}`, !isForEveryStep, setScope);
  const cards = document.stops.map((stop, index) => stopCard(annotator, actions, stop, index));
  return html`<div class="heading"><h2>Annotate</h2>${closeButton("Stop annotating", actions.close)}</div>
    ${pens(annotator, actions)}${labelField(annotator, actions)}<div class="scope">${scope}</div>
    <h3>Stops</h3>
    ${button("Add a stop here", add, "add")}
    <div class="walk">
      ${cards.length ? html`<ol>${cards}</ol>` : hint("A stop pauses the figure at a step, with your words and marks. Find the step on the timeline, then add one.")}
      ${areInOrder(steps) ? "" : button("Put the stops in timeline order", () => annotator.orderStops())}
    </div>
    <span class="status" role="status">${annotator.status}</span>`;
}

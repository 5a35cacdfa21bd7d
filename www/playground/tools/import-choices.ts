// The preview's controls: one for each thing that the importer guesses.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Counting, Guess } from "../../generated/tools/bindings.js";
import { numberField } from "../widgets/controls";

type Lines = NonNullable<Guess["lines"]>;

const ROLES = ["floor", "wall", "door", "start", "finish", "pin"];
const BOTH_ENDS = "start and finish";
/** The importer's limit. */
const MOST_LINES = 200_000;

export function radio(
  name: string,
  label: string,
  on: boolean,
  choose: () => void,
): TemplateResult {
  return html`<label><input type="radio" name=${name} .checked=${live(on)} @change=${choose}><span>${label}</span></label>`;
}

/** The rows keep the order of `first`, so that none moves from under the pointer. */
export function roleChoices(
  first: Guess,
  now: Guess,
  choose: (symbol: string, role: string) => void,
): TemplateResult {
  const [guessed, present] = [new Map(first.roles), new Map(now.roles)];
  const symbols = [...new Set([...guessed.keys(), ...present.keys()])].filter((symbol) =>
    present.has(symbol),
  );
  const row = (symbol: string, index: number): TemplateResult => {
    const name = symbol === " " ? "empty" : symbol;
    const hasBoth = [guessed, present].some((roles) => roles.get(symbol) === BOTH_ENDS);
    const choices = (hasBoth ? [...ROLES, BOTH_ENDS] : ROLES).map((role) =>
      radio(`role-${index}`, role === BOTH_ENDS ? "both" : role, role === present.get(symbol), () =>
        choose(symbol, role),
      ),
    );
    return html`<div role="radiogroup" aria-label="Role of ${name}"><code title=${name}>${name}</code>${choices}</div>`;
  };
  return html`<h3>What each symbol is</h3><div class="roles">${symbols.map(row)}</div>`;
}

export function countingChoices(
  now: Counting,
  choose: (counting: Counting) => void,
): TemplateResult {
  const bases = [0, 1].map((base) =>
    radio("base", `from ${base}`, base === now.base, () => choose({ ...now, base })),
  );
  const orders = [false, true].map((isColFirst) =>
    radio("order", isColFirst ? "column first" : "row first", isColFirst === now.isColFirst, () =>
      choose({ ...now, isColFirst }),
    ),
  );
  return html`<h3>How the coordinates count</h3><div class="roles counting">
    <div role="radiogroup" aria-label="The first row and column">${bases}</div>
    <div role="radiogroup" aria-label="The order of coordinates">${orders}</div></div>`;
}

export function lineChoices(
  { listing }: Guess,
  [first, last]: Lines,
  choose: (lines: Lines) => void,
): TemplateResult {
  const field = (label: string, value: number, lines: (value: number) => Lines): TemplateResult =>
    numberField(label, {
      name: label,
      value,
      least: 1,
      most: MOST_LINES,
      set: (text) => choose(lines(Number(text))),
    });
  const line = (text: string, index: number): TemplateResult =>
    html`<li class=${index + 1 >= first && index < last ? "chosen" : ""}>${text}</li>`;
  return html`<h3>Which lines are the grid</h3><div class="lines">
    <ol tabindex="0" aria-label="Your text">${listing.map(line)}</ol>
    <div>${field("First line", first, (value) => [value, last])}${field("Last line", last, (value) => [first, value])}</div></div>`;
}

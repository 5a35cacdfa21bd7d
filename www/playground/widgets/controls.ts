// The controls of the drawers and dialogs.

import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { Directive, directive, type PropertyPart } from "lit-html/directive.js";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";

export const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

export const button = (label: string, press: () => void, kind = ""): TemplateResult =>
  html`<button type="button" class=${kind} @click=${press}>${label}</button>`;

export const section = (title: string, ...body: unknown[]): TemplateResult =>
  html`<section><h3>${title}</h3>${body}</section>`;

export const hint = (text: string): TemplateResult => html`<p class="hint">${text}</p>`;

export const row = (...items: unknown[]): TemplateResult => html`<div class="row">${items}</div>`;

/** `choices` maps each value to its words. */
export function choice<Value extends string>(
  label: string,
  value: string,
  choices: Record<Value, string>,
  choose: (value: Value) => void,
): TemplateResult {
  const options = Object.entries<string>(choices).map(
    ([key, words]) => html`<option value=${key} .selected=${live(key === value)}>${words}</option>`,
  );
  return html`<label class="field"><span>${label}</span>
    <select aria-label=${label} @change=${(event: Event) => choose(inputOf(event).value as Value)}>${options}</select></label>`;
}

/** A few choices side by side, of which one may be chosen. */
export function segments<Value extends string>(
  label: string,
  value: string,
  choices: Record<Value, string>,
  choose: (value: Value) => void,
): TemplateResult {
  const radios = Object.entries<string>(choices).map(
    ([key, words]) => html`<label><input type="radio" name=${label} .checked=${live(key === value)}
      @change=${() => choose(key as Value)}><span>${words}</span></label>`,
  );
  return html`<div class="segments" role="radiogroup" aria-label=${label}>${radios}</div>`;
}

export function checkbox(label: string, on: boolean, set: (on: boolean) => void): TemplateResult {
  return html`<label class="check"><input type="checkbox" .checked=${live(on)}
    @change=${(event: Event) => set(inputOf(event).checked)}>${label}</label>`;
}

interface NumberField {
  name: string;
  value: number | null;
  least: number;
  most: number;
  /** What an empty field means. Without it the field is required. */
  empty?: string;
  /** What the value belongs to. When that changes, what was typed and not applied is dropped. */
  of?: unknown;
  set?(text: string): void;
}

/** A field's text: what is typed stays until the value, or what it belongs to, changes. */
const inForce = (value: string, of?: unknown): unknown => guard([value, of], () => live(value));

/** The number fields with typing that has not been applied. */
const unsettled = new WeakSet<EventTarget>();

/** Whether an event is in a field that has no typing of its own to undo. */
export const isSettled = ({ target }: Event): boolean =>
  target instanceof HTMLInputElement &&
  (target.readOnly || (target.type === "number" && !unsettled.has(target)));

export function numberField(label: string, field: NumberField): TemplateResult {
  const { least, most, empty, set } = field;
  const value = String(field.value ?? "");
  const typed = (event: Event): void => {
    const input = inputOf(event);
    input.nextElementSibling?.replaceChildren();
    unsettled.add(input);
    if (!set || !input.validity.valid) return;
    unsettled.delete(input);
    set(input.value && String(input.valueAsNumber));
  };
  const changed = (event: Event): void => {
    const input = inputOf(event);
    unsettled.delete(input);
    if (!set || input.validity.valid) return;
    const range = Number(input.value) > most ? `up to ${most}` : `from ${least}`;
    input.value = value;
    (input.nextElementSibling as Element).textContent =
      `${label} takes a whole number ${range}, so it stays ${value || empty}.`;
  };
  return html`<label class="field"><span>${label}</span><input type="number" inputmode="numeric"
    aria-label=${label} name=${field.name} min=${least} max=${most} placeholder=${empty ?? ""}
    ?required=${!empty} .value=${inForce(value, field.of)} @change=${changed} @input=${typed}><small
    class="bad" aria-live="polite"></small></label>`;
}

/** Text as figure text keeps it: on one line, without spaces around it. */
export const tidied = (text: string): string => text.replace(/\s+/g, " ").trim();

class AsTyped extends Directive {
  render(_: string): typeof noChange {
    return noChange;
  }

  override update({ element }: PropertyPart, [value]: [string]): typeof noChange {
    const field = element as HTMLInputElement;
    if (tidied(field.value) !== tidied(value)) field.value = value;
    return noChange;
  }
}

/** The `value` of a field that is applied at each key. Tidying never takes a space from under the caret. */
export const asTyped = directive(AsTyped);

interface TextField {
  value: string;
  empty?: string;
  longest?: number;
  set(text: string): void;
}

export function textField(
  label: string,
  { value, empty, longest, set }: TextField,
): TemplateResult {
  const typed = (event: Event): void => {
    const text = tidied(inputOf(event).value);
    if (text !== value) set(text);
  };
  return html`<label class="field"><span>${label}</span><input autocomplete="off" placeholder=${empty ?? nothing}
    maxlength=${longest ?? nothing} .value=${asTyped(value)} @input=${typed}></label>`;
}

/** A field for pasted output or a board, which keeps its text in a note. */
export function codeField(
  label: string,
  note: { text: string },
  example: string,
  rows: number,
): TemplateResult {
  const typed = (event: Event): void => {
    note.text = inputOf(event).value;
  };
  return html`<label class="field"><span>${label}</span><textarea rows=${rows} required spellcheck="false"
    autocapitalize="off" wrap="off" placeholder=${example} .value=${live(note.text)} @input=${typed}></textarea></label>`;
}

export function fileButton(label: string, take: (files: File[]) => void): TemplateResult {
  const chosen = (event: Event): void => {
    const input = inputOf(event);
    take([...(input.files ?? [])]);
    // Or choosing the same file again would fire no event.
    input.value = "";
  };
  const browse = ({ target }: Event): void =>
    ((target as Element).nextElementSibling as HTMLElement).click();
  return html`<button type="button" @click=${browse}>${label}</button><input type="file" multiple hidden @change=${chosen}>`;
}

/** The browser checks the fields before `submit` is called. */
export function form(submit: (fields: FormData) => void, ...body: unknown[]): TemplateResult {
  const submitted = (event: SubmitEvent): void => {
    event.preventDefault();
    submit(new FormData(event.target as HTMLFormElement));
  };
  return html`<form @submit=${submitted}>${body}</form>`;
}

export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}/></svg>`;

export const closeButton = (label: string, close: () => void): TemplateResult =>
  html`<button class="close" aria-label=${label} @click=${close}>${icon("m7 7 10 10m0-10L7 17")}</button>`;

// Controls that set one of the figure's options.

import { html, type TemplateResult } from "lit-html";
import type { OptionName } from "../../figure/documents";
import type { App } from "../app/app";
import { checkbox, choice } from "../widgets/controls";

export function optionChoice(
  { bench, settings }: App,
  label: string,
  name: OptionName,
  choices: Record<string, string>,
): TemplateResult {
  return choice(label, String(settings[name]), choices, (value) => bench.set({ [name]: value }));
}

/** A checkbox for each item of a list option. */
export function optionList(
  { bench, settings }: App,
  name: "panels" | "layers",
  items: Record<string, string>,
): TemplateResult {
  const chosen: string[] = settings[name];
  const boxes = Object.entries(items).map(([item, label]) =>
    checkbox(label, chosen.includes(item), (on) => {
      const others = chosen.filter((other) => other !== item);
      bench.set({ [name]: on ? [...others, item] : others });
    }),
  );
  return html`<div class="checks">${boxes}</div>`;
}

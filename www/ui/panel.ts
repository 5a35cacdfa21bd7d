import { html, type TemplateResult } from "lit-html";
import type { Attention } from "../figure/attention";
import type { Cell } from "../model";

export const panel = (name: string, title: string, body: unknown): TemplateResult =>
  html`<div class=${name} part=${name} role="group" aria-label=${title}><p class="title">${title}</p>${body}</div>`;

/** For `pointerenter` and `pointerleave`. A finger leaves as it lifts, so its cell stays lit. */
export const lighting =
  (attention: Attention, cell: Cell | null) =>
  ({ type, pointerType }: PointerEvent): void => {
    if (type === "pointerenter") attention.pointAtEntry(cell);
    else if (pointerType !== "touch") attention.pointAtEntry(null);
  };

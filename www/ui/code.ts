// The code panel: pseudocode, a program of ours, or the author's own listing.

import { html, type TemplateResult } from "lit-html";
import type { Figure } from "../figure/figure";
import type { Shown } from "../figure/shown";
import { authorsListing, type Line, programOf } from "../listings";
import type { Listing } from "../model";
import type { Say } from "../words";
import { panel } from "./panel";

const COPIED_MS = 2500;

function pseudocode({ lines, current }: Listing, say: Say): TemplateResult {
  const lit = lines.map((line) => line.lit).lastIndexOf(true);
  // Where there is room for three lines only, those far from the lit one give way.
  const middle = Math.max(1, Math.min(lit, lines.length - 2));
  const items = lines.map(
    ({ indent, text, lit }, index) =>
      html`<li class=${Math.abs(index - middle) > 1 ? "far" : ""} aria-current=${current && lit ? "step" : "false"}>${"  ".repeat(indent) + say(text)}</li>`,
  );
  return html`<ol class=${current ? "" : "unseen"}>${items}</ol>`;
}

function source(lines: Line[], current: boolean, { now }: Shown): TemplateResult {
  // A level takes many cells from the queue.
  const done: unknown[] = now.case === "level" ? ["level", "dequeue"] : [now.case];
  const items = lines.map(
    ({ text, cases }) =>
      html`<li aria-current=${current && cases.some((one) => done.includes(one)) ? "step" : "false"}>${text}</li>`,
  );
  return html`<ol class="source ${current ? "" : "unseen"}" tabindex="0" translate="no">${items}</ol>`;
}

/** `whole` is with the rows of a large board, which the panel leaves out. */
function linesOf(
  { document, summary, settings }: Shown,
  { act }: Listing,
  whole = false,
): Line[] | null {
  if (settings.code.length) return authorsListing(settings.code);
  return programOf(act, summary, document.board, whole);
}

async function copy({ attention, host }: Figure, lines: Line[], button: Element): Promise<void> {
  try {
    await navigator.clipboard.writeText(lines.map(({ text }) => `${text}\n`).join(""));
    attention.copy = "copied";
  } catch {
    // A page without HTTPS has no clipboard, and a frame may not use it.
    const list = button.parentElement?.querySelector(".source:not(.unseen)");
    if (list) getSelection()?.selectAllChildren(list);
    attention.copy = "copy-refused";
  }
  host.redraw();
  setTimeout(() => {
    attention.copy = "copy";
    host.redraw();
  }, COPIED_MS);
}

/** Whether the panel has real code, which needs more room. */
export const hasSource = ({ settings, summary: { programs }, now }: Shown): boolean =>
  now.panels.code.length > 0 && !!(settings.code.length || programs.route || programs.guards);

export function codePanel(figure: Figure, shown: Shown): TemplateResult {
  const { now, settings, say } = shown;
  const current = now.panels.code.find((listing) => listing.current) ?? now.panels.code[0];
  // Both of our listings keep their place, so that the panel's height never changes.
  const lists = (settings.code.length ? [current] : now.panels.code).map((listing) => {
    const lines = linesOf(shown, listing);
    return lines ? source(lines, listing === current, shown) : pseudocode(listing, say);
  });
  if (!linesOf(shown, current)) return panel("code", say("panel.code"), html`<div>${lists}</div>`);
  const title = settings.code.length
    ? say("panel.own-code")
    : settings.listing === "cpp"
      ? "C++"
      : "Python";
  const labels = {
    copy: "control.copy",
    copied: "control.copied",
    "copy-refused": "control.copy-refused",
  } as const;
  const press = ({ currentTarget }: Event): Promise<void> =>
    copy(figure, linesOf(shown, current, true) ?? [], currentTarget as Element);
  return panel(
    "code",
    title,
    html`<button class="text copy" aria-live="polite" @click=${press}>${say(labels[figure.attention.copy])}</button><div>${lists}</div>`,
  );
}

/** The lit line that each list was last scrolled to. */
const followed = new WeakMap<Element, Element>();

/** Brings a newly lit line into view, and else leaves the list where the reader has put it. */
export function followLitLine(root: ParentNode): void {
  const line = root.querySelector<HTMLElement>('.source [aria-current="step"]');
  const list = line?.parentElement;
  if (!line || !list?.clientHeight || followed.get(list) === line) return;
  followed.set(list, line);
  const [top, height] = [line.offsetTop - list.scrollTop, line.offsetHeight];
  // The next line may be lit too.
  if (top < 0 || top + 2 * height > list.clientHeight)
    list.scrollTop = line.offsetTop - height * Math.floor(list.clientHeight / height / 2);
}

// "Open in playground", whose address follows the figure's document and step.

import { html, type TemplateResult } from "lit-html";
import { withOptions } from "../figure/documents";
import type { Figure } from "../figure/figure";
import type { Shown } from "../figure/shown";
import { figureText, linkOf, unlessTooLong } from "../figure/wasm";

/** The figure text that the link holds. */
export function linkedText(figure: Figure): string {
  const snapshot = figure.snapshot();
  return snapshot ? figureText(withOptions(snapshot, { playground: null })) : "";
}

/** `fragment` is null if the board is too large for a link. */
export function playgroundLink({ settings, say }: Shown, fragment: string | null): TemplateResult {
  if (fragment === null) return html`<span>${say("control.too-large")}</span>`;
  const address = settings.playground.split("#")[0] + fragment;
  return html`<a part="link" href=${address} target="_blank" rel="noopener">${say("control.playground")}</a>`;
}

async function deflated(text: string): Promise<Uint8Array> {
  const stream = new Response(text).body?.pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** The link of a live figure. */
export class PlaygroundLink {
  /** Resolves once the link has the address of what was last rendered. */
  packing: Promise<void> = Promise.resolve();
  private fragment: string | null = "";
  private encoded: unknown[] = [];

  constructor(private readonly figure: Figure) {}

  render(shown: Shown): TemplateResult | string {
    if (!shown.settings.playground || this.figure.host.workspace) return "";
    this.refresh(shown);
    return playgroundLink(shown, this.fragment);
  }

  private refresh({ document, place, summary }: Shown): void {
    const { figure } = this;
    const { playing, followsEnd } = figure.player;
    const where = playing || [followsEnd, place.step, place.stop].join();
    const state = [document, summary.extendedWork, where];
    // A board that is too large stays so at every step, and takes long to pack.
    const compared = this.fragment === null ? [document] : state;
    if (figure.editor.stroke || compared.every((part, at) => part === this.encoded[at])) return;
    this.encoded = state;
    // They come back in the order in which they were asked for.
    this.packing = Promise.all([deflated(linkedText(figure)), this.packing]).then(([packed]) => {
      this.fragment = unlessTooLong(linkOf(packed));
      figure.host.redraw();
    });
  }
}

import { html, type TemplateResult } from "lit-html";
import { withOptions } from "../figure/documents";
import type { Figure } from "../figure/figure";
import type { Shown } from "../figure/shown";
import { fragmentOf } from "../figure/wasm";

/** "Open in playground", whose address follows the figure's document and step. */
export class PlaygroundLink {
  /** Null if the board is too large for a link. */
  private fragment: string | null = "";
  private encoded: unknown[] = [];

  constructor(private readonly figure: Figure) {}

  render(shown: Shown): TemplateResult | string {
    const { settings, say } = shown;
    if (!settings.playground || this.figure.host.workspace) return "";
    this.refresh(shown);
    if (this.fragment === null) return html`<span>${say("control.too-large")}</span>`;
    const address = settings.playground.split("#")[0] + this.fragment;
    return html`<a part="link" href=${address} target="_blank" rel="noopener">${say("control.playground")}</a>`;
  }

  private refresh({ document, place, summary }: Shown): void {
    const { figure } = this;
    const { playing, followsEnd } = figure.player;
    const where = playing || [followsEnd, place.step, place.stop].join();
    const state = [document, summary.extendedWork, where];
    // A board that is too large stays so at every step, and takes long to pack.
    const compared = this.fragment === null ? [document] : state;
    if (figure.editor.stroke || compared.every((part, at) => part === this.encoded[at])) return;
    const snapshot = figure.snapshot();
    this.encoded = state;
    this.fragment = snapshot && fragmentOf(withOptions(snapshot, { playground: null }));
  }
}

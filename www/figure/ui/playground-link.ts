import { html, type TemplateResult } from "lit-html";
import { encodeLink } from "../../link";
import type { Figure } from "../figure";

/** "Open in playground", whose address follows the figure's board, options and step. */
export class PlaygroundLink {
  /** Null if the board is too large for a link. */
  private fragment: string | null = "";
  private key = "";
  private encoding = false;

  constructor(private readonly figure: Figure) {}

  render(): TemplateResult | string {
    const { playground } = this.figure.options;
    if (!playground || !this.figure.solution || this.figure.workspace) return "";
    this.refresh();
    if (this.fragment === null) return html`<span>Too large for a link</span>`;
    const address = playground.split("#")[0] + this.fragment;
    return html`<a part="link" href=${address} target="_blank" rel="noopener">Open in playground</a>`;
  }

  private async refresh(): Promise<void> {
    const { figure } = this;
    const { playground: _, ...options } = figure.sharedOptions;
    const key = `${figure.version} ${options.step}`;
    if (key === this.key || this.encoding || figure.editor.stroke) return;
    this.key = key;
    this.encoding = true;
    this.fragment = await encodeLink(figure.textWith(options)).catch(() => null);
    this.encoding = false;
    figure.redraw();
  }
}

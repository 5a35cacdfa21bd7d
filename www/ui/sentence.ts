import { html, type TemplateResult } from "lit-html";

/**
 * A page translator replaces text nodes, after which Lit would write to nodes that are gone. So
 * the figure forbids translation, and allows it only where the whole text is set anew.
 */
export const sentence = (text: string, kind = ""): TemplateResult =>
  html`<p class="narration ${kind}" part="narration" translate="yes" .textContent=${text}></p>`;

/** How the address of a poster's stylesheet begins. The rest is its text. */
export const SHEET_ADDRESS = "data:text/css,";

/**
 * Shows a poster's frame where the parser has not: after `innerHTML`, which routers use, and in a
 * browser without declarative shadow roots.
 */
export function adoptPoster(figure: Element): void {
  const template = figure.querySelector<HTMLTemplateElement>("template[shadowrootmode]");
  if (template && !figure.shadowRoot)
    figure.attachShadow({ mode: "open" }).append(template.content.cloneNode(true));
}

/** A Content Security Policy may refuse the stylesheet's address, but none refuses an adopted sheet. */
export function stylePoster({ shadowRoot: root }: Element): void {
  const link = root?.querySelector("link");
  if (root?.adoptedStyleSheets?.length !== 0 || !link?.href.startsWith(SHEET_ADDRESS)) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(decodeURIComponent(link.href.slice(SHEET_ADDRESS.length)));
  root.adoptedStyleSheets = [sheet];
}

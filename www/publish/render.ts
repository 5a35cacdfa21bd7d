// queens-palace/render: figures as strings, with no browser.

import { addTranslations } from "../words";
import { translations } from "../words/translations";
import { pictureFile } from "./pictures";
import { posterOf } from "./poster";
import { withFigure } from "./still";
import { startWasm, textOf } from "./wasm";

addTranslations(translations);

export interface SvgOptions {
  /** With auto, the picture follows the reader's colour scheme. By default it is the figure's. */
  theme?: "auto" | "light" | "dark";
  /** The language of the picture's words. By default it is the figure's, or else English. */
  lang?: string;
}

export interface HtmlOptions {
  /** The language of the page around the figure. */
  lang?: string;
  /** For the element. Those that are options override the text's. */
  attributes?: Record<string, string>;
}

/** Starts the wasm. The first picture does so otherwise. */
export async function init(): Promise<void> {
  startWasm();
}

/** An SVG file of figure text. A mistake throws, with its line, column and cause. */
export function renderSvg(text: string, { theme, lang }: SvgOptions = {}): string {
  const attributes = { ...(theme && { theme }), ...(lang && { lang }) };
  return withFigure(text, { attributes }, (_, shown) => pictureFile(shown));
}

/** The element of figure text, with its poster inside. A mistake throws as in `renderSvg`. */
export function renderHtml(text: string, { lang, attributes = {} }: HtmlOptions = {}): string {
  return withFigure(text, { lang, attributes }, (figure, shown) =>
    posterOf(figure, shown, attributes),
  );
}

/** Internal, for the command: a file's text, read as the native command reads it. */
export function fileText(bytes: Uint8Array): string {
  startWasm();
  return textOf(bytes);
}

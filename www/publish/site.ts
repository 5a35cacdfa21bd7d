// Puts posters into a built page, and leaves every other byte of it as it is.

import { escapeMarkup } from "../board/escape";
import { messageOf } from "../errors";
import { damageTo } from "../host/content";
import { codeText, NAME } from "../host/markup";
import { findFences } from "../host/wrapper";
import { en } from "../words/en";
import { Mistake } from "./fence";
import { type PageElement, parsePage } from "./html-tree";
import { renderHtml } from "./render";

/** These put their own idea of a page back when they hydrate it, so posters must come by plugin. */
const HYDRATED =
  "#__docusaurus,#__next,#___gatsby,#__nuxt,meta[name=generator][content^=VitePress]";

interface Figure {
  element: PageElement;
  text: string;
  attributes: Record<string, string>;
  /** The id that a generator gave the fence, for links to it. The figure may have its own. */
  anchor?: string;
}

function figuresIn(page: PageElement): Figure[] {
  const outside = findFences(page).filter(({ code }) => !code.closest(NAME));
  const fences = outside.map(
    ({ block, text }): Figure => ({
      element: block,
      text,
      attributes: {},
      anchor: block.attributes.id,
    }),
  );
  const elements = [...page.querySelectorAll(`${NAME}:not([fill])`)].map((element): Figure => {
    const { board, "data-poster": _, ...attributes } = element.attributes;
    return { element, text: board ?? codeText(element), attributes };
  });
  // An empty element gets its board from a script, unless a paragraph's end has cut it short.
  return [
    ...fences,
    ...elements.filter(({ text, element }) => text.trim() || !element.location.endTag),
  ].sort(
    (first, second) => first.element.location.startOffset - second.element.location.startOffset,
  );
}

/** HTML ignores the slash of `<queens-palace board="S.F"/>`, and takes what follows as its content. */
function withEndTags(html: string): string {
  const ends = [...parsePage(html).querySelectorAll(NAME)].flatMap(({ location, attributes }) => {
    const end = location.startTag?.endOffset ?? 0;
    const signs = ["board" in attributes, html.endsWith("/>", end), !location.endTag];
    // Any one of these alone also fits an element whose content is its own.
    return signs.filter(Boolean).length > 1 ? end : [];
  });
  return [0, ...ends].map((start, index) => html.slice(start, ends[index])).join(`</${NAME}>`);
}

/** The page with a fresh poster for each fence and element. Throws the mistakes in them all. */
export function withPosters(source: string, path: string): string {
  const html = withEndTags(source);
  const page = parsePage(html);
  const figures = figuresIn(page);
  if (figures.length && page.querySelector(HYDRATED)) {
    throw new Mistake(
      `${path}: a framework hydrates this page; use the markdown-it or remark plugin`,
    );
  }
  const mistakes: string[] = [];
  let [result, copied] = ["", 0];
  for (const [index, { element, text, attributes, anchor }] of figures.entries()) {
    const { startOffset, endOffset, startLine, endTag } = element.location;
    const lang = element.closest("[lang]:not(pre)")?.attributes.lang;
    try {
      const isContent = element.matches(`${NAME}:not([board])`);
      const damage = isContent && !attributes.size && damageTo(element, text);
      if (damage) throw new Error(en[`problem.${damage}`]);
      if (isContent && !endTag) throw new Error(`its end tag </${NAME}> is missing`);
      result += html.slice(copied, startOffset);
      if (anchor) result += `<span id="${escapeMarkup(anchor)}"></span>`;
      result += renderHtml(text, { lang, attributes });
      copied = endOffset;
    } catch (error) {
      // The page's lines are not the author's, so the figure's own line says more.
      mistakes.push(`${path}:${startLine}: figure ${index + 1}: ${messageOf(error)}`);
    }
  }
  if (mistakes.length) throw new Mistake(mistakes.join("\n"));
  return result + html.slice(copied);
}

// What Markdown and minifiers do to a board that is an element's bare content.

import type { MarkupElement } from "./markup";

export type Damage = "markdown" | "minifier" | "paragraphs";

const WORD = /[a-z]{3}/;
const ROW = /^[.#+XSFG01]{2,}$/;

/** Rows that start with `#` or `+` have become headings or list items, and lost that cell. */
function hasMarkdownRows<E extends MarkupElement<E>>(element: E): boolean {
  const blocks = [...element.querySelectorAll("h1,h2,h3,h4,h5,h6,li")];
  return blocks.some((block) => !WORD.test(block.textContent ?? ""));
}

/** The closing tag fell inside a paragraph, where it does not count, and the post ran on into us. */
function holdsProse<E extends MarkupElement<E>>(element: E): boolean {
  const paragraphs = [...element.querySelectorAll("p,h1,h2,h3,h4,h5,h6")];
  const worded = paragraphs.map((block) => WORD.test(block.textContent ?? ""));
  return worded.includes(false) && worded.indexOf(false) < worded.lastIndexOf(true);
}

/** An option needs a line of its own, and the cells of one row are not written in equal runs. */
function hasJoinedLines(text: string): boolean {
  if (text.includes("\n")) return false;
  const runs = text.split(" ").filter((word) => ROW.test(word));
  if (/^[a-z]+: /.test(text)) return runs.length > 0 || /\s[.#+XSFG][/ ]|\S\/\S/.test(text);
  return (
    !text.includes("/") && runs.length > 1 && runs.every((run) => run.length === runs[0].length)
  );
}

/** The end of a paragraph has closed the element before its first row, as WordPress makes it. */
function isCutShort<E extends MarkupElement<E>>(element: E, text: string): boolean {
  const isLast = !!element.parentElement?.matches("p") && !element.nextSibling;
  return isLast && !/^\s*(size:|legend:|[^:\s][^:\n]*$)|#v\d/m.test(text);
}

/** What has spoiled an element's content, whose text is `text`, if anything has. */
export function damageTo<E extends MarkupElement<E>>(element: E, text: string): Damage | undefined {
  if (isCutShort(element, text)) return "paragraphs";
  if (hasMarkdownRows(element) || holdsProse(element)) return "markdown";
  return hasJoinedLines(text.trim()) ? "minifier" : undefined;
}

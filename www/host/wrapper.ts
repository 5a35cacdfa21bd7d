// How much of a page is a fence's own, and so gives way to its figure.

import { type Code, FENCE, findCode, type MarkupElement, type MarkupNode } from "./markup";

/** What highlighters put around a fence, for its frame and its Copy button. */
const WRAPPERS = [
  FENCE,
  ".highlight,.highlighttable,.highlight-default,.highlight-text,.codehilite,.codehilitetable",
  ".language-,.language-text,.language-plaintext,.code-toolbar,.expressive-code",
  ".expressive-code>.frame,[data-rehype-pretty-code-figure]",
].join();
/** What they put beside it: buttons, line numbers and the language's name. */
const TRIM = [
  "button[class*=copy i],button[title*=copy i],button[aria-label*=copy i],.frame>.copy,.clean-btn",
  ".code-toolbar>.toolbar,span.lang,.gutter,.linenos,.line-numbers-wrapper,.frame>.header .sr-only",
].join();
/** What they put between a wrapper and the code. An id would be the target of someone's link. */
const LAYOUT = ["div", "span", "figure", "pre", "code", "table", "tbody", "tr", "td"]
  .map((name) => `${name}:not([id])`)
  .join();

export interface Fence<E> extends Code<E> {
  /** The outermost element that holds this fence and nothing of the post. */
  block: E;
}

/** Whether a node beside a fence is the highlighter's. Whatever is unknown is the author's. */
function isTrim<E extends MarkupElement<E>>(node: MarkupNode): boolean {
  if (!("matches" in node)) return !node.nodeValue?.trim();
  const element = node as E;
  const [children, text] = [[...element.childNodes], element.textContent ?? ""];
  if (element.matches(TRIM) || (element.matches("button") && /^\s*copy\b/i.test(text))) return true;
  if (element.matches("td")) return !!element.querySelector("pre") && /^[\d\s]+$/.test(text);
  const isHolder = element.matches(LAYOUT) && !!element.querySelector("*");
  return (isHolder || element.matches(".frame>.header,.header>.title")) && children.every(isTrim);
}

function blockOf<E extends MarkupElement<E>>(code: E): E {
  let block = code.closest("pre") ?? code;
  for (let child = block; child.parentElement?.closest(WRAPPERS); child = child.parentElement) {
    const parent = child.parentElement;
    if (!parent.matches(`${LAYOUT},${WRAPPERS}`)) break;
    if (![...parent.childNodes].every((node) => node === child || isTrim(node))) break;
    if (parent.matches(`table,${WRAPPERS}`)) block = parent;
  }
  return block;
}

export function findFences<E extends MarkupElement<E>>(root: E): Fence<E>[] {
  return findCode(root).map((fence) => ({ ...fence, block: blockOf(fence.code) }));
}

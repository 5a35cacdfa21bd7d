// A parsed page with as much of the DOM as finding fences takes, and each element's place in it.

import { compile } from "css-select";
import { type AnyNode, type Element, isTag, isText } from "domhandler";
import { parse } from "parse5";
import { adapter } from "parse5-htmlparser2-tree-adapter";
import type { MarkupElement, MarkupNode } from "../host/markup";

/** Where an element is in the page's text. */
interface Location {
  startOffset: number;
  endOffset: number;
  startLine: number;
  startTag?: Location;
  endTag?: Location;
}

const selectors = new Map<string, (node: AnyNode) => boolean>();
const elements = new WeakMap<Element, PageElement>();

function elementOf(node: Element): PageElement {
  const element = elements.get(node) ?? new PageElement(node);
  elements.set(node, element);
  return element;
}

function nodeOf(node: AnyNode): MarkupNode {
  if (isTag(node)) return elementOf(node);
  const nodeValue = "data" in node ? node.data : null;
  return { nodeName: isText(node) ? "#text" : "#other", nodeValue, nextSibling: null };
}

export class PageElement implements MarkupElement<PageElement> {
  readonly nodeValue = null;

  constructor(private readonly node: Element) {}

  get nodeName(): string {
    return this.node.name.toUpperCase();
  }

  get attributes(): Record<string, string> {
    return this.node.attribs;
  }

  get location(): Location {
    return this.node.sourceCodeLocation ?? { startOffset: 0, endOffset: 0, startLine: 1 };
  }

  get parentElement(): PageElement | null {
    const { parent } = this.node;
    return parent && isTag(parent) ? elementOf(parent) : null;
  }

  get nextSibling(): MarkupNode | null {
    return this.node.next && nodeOf(this.node.next);
  }

  get childNodes(): MarkupNode[] {
    return this.node.children.map(nodeOf);
  }

  get textContent(): string {
    const textOf = (node: AnyNode): string =>
      isTag(node) ? elementOf(node).textContent : isText(node) ? node.data : "";
    return this.node.children.map(textOf).join("");
  }

  matches(selector: string): boolean {
    const test = selectors.get(selector) ?? compile<AnyNode, Element>(selector);
    selectors.set(selector, test);
    return test(this.node);
  }

  closest(selector: string): PageElement | null {
    return this.matches(selector) ? this : (this.parentElement?.closest(selector) ?? null);
  }

  querySelector(selector: string): PageElement | null {
    const [first = null] = this.querySelectorAll(selector);
    return first;
  }

  *querySelectorAll(selector: string): Generator<PageElement> {
    for (const child of this.node.children.filter(isTag).map(elementOf)) {
      if (child.matches(selector)) yield child;
      yield* child.querySelectorAll(selector);
    }
  }
}

/** The page's `html` element, which the parser supplies if the text has none. */
export function parsePage(html: string): PageElement {
  const { children } = parse(html, { treeAdapter: adapter, sourceCodeLocationInfo: true });
  return elementOf(children.filter(isTag)[0]);
}

// How generators and highlighters mark a fence up. The page's script and the command both go by it.

export const NAME = "queens-palace";

/** As much of a DOM node as it takes to find and read a fence. */
export interface MarkupNode {
  readonly nodeName: string;
  readonly nodeValue: string | null;
  readonly nextSibling: MarkupNode | null;
}

export interface MarkupElement<Self> extends MarkupNode {
  readonly parentElement: Self | null;
  readonly childNodes: Iterable<MarkupNode>;
  readonly textContent: string | null;
  matches(selector: string): boolean;
  closest(selector: string): Self | null;
  querySelector(selector: string): Self | null;
  querySelectorAll(selector: string): Iterable<Self>;
}

/** The ways of naming a fence's language. */
const FENCE = [
  `.language-${NAME}`,
  `.lang-${NAME}`,
  `.highlight-${NAME}`,
  `pre.${NAME}`,
  `code.${NAME}`,
  `pre[lang=${NAME}]`,
  `[data-lang=${NAME}]`,
  `[data-language=${NAME}]`,
].join();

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
const LAYOUT = ":is(div,span,figure,pre,code,table,tbody,tr,td):not([id])";

const NOT_CODE =
  "button,script,style,svg,template,.gutter,.rouge-gutter,.lineno,.linenos,.giallo-ln,.hljs-ln-numbers,.token-line>br";
/** These are a line even when they are empty. */
const LINE = "tr,.line,.token-line,.code-line";
const LINES = `${LINE},div,p`;

/** Our name on a line of its own, above an option or a row. A listing of files has no such row. */
const FIRST_LINE = /^(\s*)queens-palace[ \t]*(?=\r?\n\s*([a-z]+:|[.#+XSFG01]))/;

/** The text of a code block, whichever way a highlighter has marked its lines up. */
export function codeText<E extends MarkupElement<E>>(block: E): string {
  let text = "";
  const visit = (node: MarkupNode): void => {
    if (node.nodeName === "#text") text += node.nodeValue;
    if (!("matches" in node)) return;
    const element = node as E;
    if (element.matches(NOT_CODE)) return;
    const before = text.length;
    for (const child of element.childNodes) visit(child);
    const next = node.nextSibling;
    const breakFollows = next?.nodeName === "BR" || next?.nodeValue?.startsWith("\n");
    const isOpen =
      text.length > before ? element.matches(LINES) && !text.endsWith("\n") : element.matches(LINE);
    if ((isOpen && !breakFollows) || node.nodeName === "BR") text += "\n";
  };
  for (const child of block.childNodes) visit(child);
  return text;
}

/**
 * The figure text of a fence, or null if it is other code. A first line that names us is left
 * blank, so that a mistake's line number is still the fence's.
 */
export function figureText(code: string, isNamed: boolean): string | null {
  return isNamed || FIRST_LINE.test(code) ? code.replace(FIRST_LINE, "$1") : null;
}

export interface Fence<E> {
  /** What holds the text. */
  code: E;
  /** The outermost element that holds this fence and nothing of the post. */
  block: E;
  text: string;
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

export function findCode<E extends MarkupElement<E>>(root: E): Omit<Fence<E>, "block">[] {
  const candidates = new Map<E, boolean>();
  const add = (pre: E | undefined, isNamed: boolean): void => {
    const code = pre?.closest("code") ?? pre?.querySelector("code") ?? pre;
    if (code && !code.closest(`${NAME}:not([board])`)) candidates.set(code, isNamed);
  };
  for (const pre of root.querySelectorAll("pre")) {
    // An editor's text is not ours to hide.
    if (pre.textContent?.includes(NAME) && !pre.closest("[contenteditable]")) add(pre, false);
  }
  for (const match of root.querySelectorAll(FENCE)) {
    // Line numbers may come first, in a `pre` of their own.
    add(match.closest("pre") ?? [...match.querySelectorAll("pre")].pop(), true);
  }
  return [...candidates].flatMap(([code, isNamed]) => {
    // Some highlighters pad a blank line, and the last line break comes and goes.
    const text = figureText(codeText(code).replace(/^ +$/gm, "").replace(/\n?$/, "\n"), isNamed);
    return text === null ? [] : { code, text };
  });
}

export function findFences<E extends MarkupElement<E>>(root: E): Fence<E>[] {
  return findCode(root).map((fence) => ({ ...fence, block: blockOf(fence.code) }));
}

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
export const FENCE = [
  `.language-${NAME}`,
  `.lang-${NAME}`,
  `.highlight-${NAME}`,
  `pre.${NAME}`,
  `code.${NAME}`,
  `pre[lang=${NAME}]`,
  `[data-lang=${NAME}]`,
  `[data-language=${NAME}]`,
].join();

const NOT_CODE =
  "[slot],button,script,style,svg,template,.gutter,.rouge-gutter,.lineno,.linenos,.giallo-ln,.hljs-ln-numbers,.token-line>br";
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
    // WordPress puts a line break after each `br`.
    const isBreak = node.nodeName === "BR" && !next?.nodeValue?.startsWith("\n");
    if ((isOpen && !breakFollows) || isBreak) text += "\n";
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

export interface Code<E> {
  /** What holds the text. */
  code: E;
  text: string;
}

export function findCode<E extends MarkupElement<E>>(root: E): Code<E>[] {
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

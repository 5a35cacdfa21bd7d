const NOT_CODE =
  "button, script, style, .gutter, .rouge-gutter, .lineno, .linenos, .hljs-ln-numbers, .token-line > br";
const LINES = "div, tr, p, .line, .token-line, .code-line";

/** The text of a code block, whichever way a highlighter has marked its lines up. */
export function codeText(block: Element): string {
  let text = "";
  const visit = (node: Node): void => {
    if (node.nodeType === Node.TEXT_NODE) text += node.nodeValue;
    if (!(node instanceof Element) || node.matches(NOT_CODE)) return;
    node.childNodes.forEach(visit);
    const breakFollows = node.nextSibling?.nodeValue?.startsWith("\n");
    const endsLine = node.matches(LINES) && !text.endsWith("\n") && !breakFollows;
    if (endsLine || node.localName === "br") text += "\n";
  };
  block.childNodes.forEach(visit);
  return text;
}

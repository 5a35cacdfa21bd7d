// queens-palace/remark

import { fromParse5 } from "hast-util-from-parse5";
import { parseFragment } from "parse5";
import { fenceText, langOf, located, type Place, type PluginOptions, placeInFile } from "./fence";
import { renderHtml } from "./render";

export type { PluginOptions };

/** As much of an mdast node as we use. */
interface Node {
  type: string;
  lang?: string | null;
  value?: unknown;
  children?: Node[];
  position?: { start: { line: number; column: number } } | undefined;
}

interface File {
  path?: string;
  data?: object;
}

/** Raw HTML for those who write Markdown or allow it, and a tree for `remark-rehype` if not. */
function forHtml(html: string): Node {
  const figure = fromParse5(parseFragment(html).childNodes[0]);
  const { tagName, properties, children } = figure as Extract<typeof figure, { type: "element" }>;
  for (const child of children) {
    // `rehype-raw`, which Astro runs, keeps a template's children but drops its content.
    if ("content" in child && child.content)
      Object.assign(child, { children: child.content.children });
  }
  const data = { hName: tagName, hProperties: properties, hChildren: children };
  return Object.assign({ type: "paragraph", children: [{ type: "html", value: html }] }, { data });
}

/** React cannot hydrate a shadow root's template, so it is to leave the poster's nodes alone. */
function forJsx(html: string): Node {
  const property = {
    type: "Property",
    kind: "init",
    key: { type: "Identifier", name: "__html" },
    value: { type: "Literal", value: html },
  };
  const expression = { type: "ObjectExpression", properties: [property] };
  const body = [{ type: "ExpressionStatement", expression }];
  const value = {
    type: "mdxJsxAttributeValueExpression",
    value: JSON.stringify({ __html: html }),
    data: { estree: { type: "Program", sourceType: "module", body } },
  };
  const attributes = [{ type: "mdxJsxAttribute", name: "dangerouslySetInnerHTML", value }];
  return Object.assign({ type: "mdxJsxFlowElement", children: [] }, { name: "div", attributes });
}

/** Astro's MDX would drop the content of a template that it gets as a tree. */
function forAstro(html: string): Node {
  const attributes = [{ type: "mdxJsxAttribute", name: "set:html", value: html }];
  return Object.assign(
    { type: "mdxJsxFlowElement", children: [] },
    { name: "Fragment", attributes },
  );
}

/** MDX announces itself only by its plugins. */
function formFor(processor: unknown, file: File): (html: string) => Node {
  const { attachers = [] } = (processor ?? {}) as { attachers?: [{ name: string }][] };
  if (!attachers.some(([plugin]) => plugin.name === "rehypeRecma")) return forHtml;
  return file.data && "astro" in file.data ? forAstro : forJsx;
}

/** Turns `queens-palace` fences into figures with posters. A mistake throws, with its place. */
export default function queensPalace(this: unknown, options: PluginOptions = {}) {
  return (tree: Node, file: File = {}): void => {
    const nodeOf = formFor(this, file);
    const { path } = file;
    const convert = (node: Node): Node => {
      if (node.children) node.children = node.children.map(convert);
      const content = String(node.value);
      const text = node.type === "code" ? fenceText(node.lang ?? "", content) : null;
      if (text === null) return node;
      const { line = 0, column = 1 } = node.position?.start ?? {};
      const place = (): Place => placeInFile(content, { path, line: line + 1, indent: column - 1 });
      const html = located(() => renderHtml(text, { lang: langOf(options, path) }), place);
      return { ...nodeOf(html), position: node.position };
    };
    convert(tree);
  };
}

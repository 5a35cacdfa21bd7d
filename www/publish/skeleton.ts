// The figure's markup and styles, rewritten so that a sanitiser finds nothing in them to keep.
//
// Each tag gets a prefix, each text becomes an attribute, and each inline style becomes a rule.
// `poster.css` draws the texts, and gives the new tags what browsers give the old ones.

/** A link without text shows nothing in a feed, and so can stay a link. */
const TAGS =
  "b|button|dd|div|dl|dt|figcaption|figure|i|input|label|li|ol|option|p|pre|progress|select|slot|span|svg";
const IN_MARKUP = new RegExp(`(?<=</?)(?=(?:${TAGS})[\\s>])`, "g");
const IN_SELECTOR = new RegExp(`(?<=^|[\\s,>+~(])(?=(?:${TAGS})(?![\\w-]))`, "g");
const PREFIX = "qp-";

export const textOf = (escaped: string): string => `<qp-text data-text="${escaped}"></qp-text>`;

/** `css` is minified. */
export const skeletonStyles = (css: string): string =>
  css.replace(/(?<=^|[{}])[^{}@]+(?=\{)/g, (selector) => selector.replace(IN_SELECTOR, PREFIX));

/** `pictures` take the places of the markup's canvases. */
export function skeletonOf(markup: string, pictures: string[]): { markup: string; rules: string } {
  const rules: string[] = [];
  const styled = (declarations: string): string =>
    ` id="s${rules.push(`#s${rules.length + 1}{${declarations}}`)}"`;
  // An icon or a chart keeps its shape, and is left blank.
  const blank = (_: string, attributes: string): string => {
    const [, width, height] = / viewBox="\S+ \S+ (\S+) (\S+)"/.exec(attributes) ?? [];
    const kind = / class="[^"]*"/.exec(attributes) ?? "";
    return `<svg${kind} style="aspect-ratio:${width}/${height}"></svg>`;
  };
  const remaining = [...pictures];
  const skeleton = markup
    .replace(/<svg([^>]*)>.*?<\/svg>/g, blank)
    .replaceAll(' tabindex="0"', "")
    .replace(/<input[^>]*>/g, "$&</input>")
    .replace(/ style="([^"]*)"/g, (_, declarations) => styled(declarations))
    .replace(IN_MARKUP, PREFIX)
    .replace(/(?<=>)[^<]+/g, (text) => (text.trim() ? textOf(text) : text))
    .replace(/<canvas><\/canvas>/g, () => remaining.shift() ?? "");
  return { markup: skeleton, rules: rules.join("") };
}

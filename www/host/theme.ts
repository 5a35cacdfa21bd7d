import { lightness } from "../board/palette";
import { channels } from "./colours";

const isLight = (colour: number[]): boolean => lightness(colour) > 128;

export const parentOf = (node: Element): Element | undefined =>
  node.parentElement ?? (node.getRootNode() as ShadowRoot).host;

/** Whether an element stands on a dark page, however that page came to be dark. */
export function standsOnDark(element: Element): boolean {
  for (let node = parentOf(element); node; node = parentOf(node)) {
    const { backgroundColor, backgroundImage } = getComputedStyle(node);
    if (backgroundImage !== "none") break;
    if (backgroundColor === "rgba(0, 0, 0, 0)") continue;
    const background = channels(backgroundColor);
    if (background[3] > 200) return !isLight(background);
  }
  // With no plain background to go by, light text tells.
  return isLight(channels(getComputedStyle(element).color));
}

/** The nearest `lang`, through shadow roots too. */
export function languageOf(element: Element): string {
  let node: Element | undefined = element;
  while (node && !node.hasAttribute("lang")) node = parentOf(node);
  return node?.getAttribute("lang") ?? "";
}

// Links in the prose that point into a figure: #ID:0,1 lights cells, and #ID@first-wrong goes there.

import { messageOf } from "../errors";
import { closePeek, peek } from "./peek";
import type { PublicElement } from "./public-element";

interface Target {
  link: HTMLAnchorElement;
  figure: PublicElement;
  cells?: string;
  moment?: string;
}

const FRAGMENT = /^#([^:@]+)(?::([^@]+))?(?:@(.+))?$/;

/** The link whose cells are lit, and the one that a tap or a click keeps lit. */
let lit: Target | undefined;
let held: Target | undefined;

export function decoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

function targetOf({ target }: Event): Target | undefined {
  const link = target instanceof Element ? target.closest("a[href*='#']") : null;
  if (!(link instanceof HTMLAnchorElement)) return undefined;
  // Some generators put the page's own address before the fragment.
  const isHere =
    link.getAttribute("href")?.startsWith("#") ||
    link.href.split("#")[0] === location.href.split("#")[0];
  const fragment = decoded(link.hash);
  const [, id, cells, moment] = FRAGMENT.exec(fragment) ?? [];
  // A footnote may be called fn:1, and is the page's own.
  if (!isHere || !(cells || moment) || document.getElementById(fragment.slice(1))) return undefined;
  const figure = document.getElementById(id);
  if (figure?.localName === "queens-palace")
    return { link, figure: figure as PublicElement, cells, moment };
  if (!figure && document.querySelector("queens-palace") && (moment || /^\d+,\d/.test(cells)))
    report(link, `no figure has the id "${id}"`);
  return undefined;
}

/** The author learns of a mistaken link from the console, and the reader from its tooltip. */
function report(link: HTMLAnchorElement, message: string): void {
  if (!link.title) console.warn(`queens-palace: the link ${link.hash}: ${message}`);
  link.title = message;
}

function tell({ link }: Target, task: () => void): void {
  try {
    task();
  } catch (error) {
    report(link, messageOf(error));
  }
}

function light(target: Target | undefined): void {
  if (lit?.figure !== target?.figure) lit?.figure.highlight(null);
  lit = target;
  closePeek();
  if (target) tell(target, () => target.figure.highlight(target.cells ?? null));
}

function point(target: Target): void {
  const { figure, moment } = target;
  light(target);
  if (moment) tell(target, () => figure.goTo(moment));
  peek(figure, target.link);
}

export function followProseLinks(): void {
  // Before any router or smooth scroller of the page, which would jump.
  const listen = (
    types: string[],
    act: (target: Target | undefined, event: Event) => void,
  ): void => {
    for (const type of types) addEventListener(type, (event) => act(targetOf(event), event), true);
  };
  listen(["pointerover", "focusin"], (target, event) => {
    // A finger that lands on a link may only mean to scroll.
    if (target && (event as PointerEvent).pointerType !== "touch") point(target);
  });
  listen(["pointerout", "focusout"], (target) => target && light(held));
  listen(["click"], (target, event) => {
    // A finger cannot hover, so its cells stay lit until it taps elsewhere.
    held =
      target?.link.matches(":hover") && matchMedia("(hover: hover)").matches ? undefined : target;
    if (!target) return lit && light(undefined);
    event.preventDefault();
    event.stopImmediatePropagation();
    point(target);
  });
}

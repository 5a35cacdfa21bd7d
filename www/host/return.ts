// After a reload or Back, a browser or a router scrolls as far as before, but in a page whose
// figures are still short fences. This takes the reader the rest of the way.

import { withStorage } from "./session";

const READER_INPUT = ["wheel", "touchstart", "pointerdown", "keydown"];

/** How far the reader has scrolled, at each address at which figures have grown. */
let places: Map<string, number> | undefined;
/** Where the reader is to be, once the figures have their size. */
let wanted: { href: string; top: number } | undefined;

const storageKey = (): string => `queens-palace-place ${location.href}`;

/** How far down the reader was, if this visit is a reload or a Back to a page that had grown. */
export function earlierPlace(): number {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type !== "reload" && visit?.type !== "back_forward") return 0;
  return Number(withStorage((storage) => storage.getItem(storageKey())) ?? 0);
}

function savePlace(): void {
  const top = places?.get(location.href);
  if (top) withStorage((storage) => storage.setItem(storageKey(), String(top)));
}

function forgetPlace(): void {
  withStorage((storage) => storage.removeItem(storageKey()));
}

function want(top = 0): void {
  wanted = top ? { href: location.href, top } : undefined;
}

const giveUp = (): void => want();

function listenToReader(): void {
  for (const type of READER_INPUT) addEventListener(type, giveUp, { passive: true, capture: true });
}

/** Call this before any figure grows. */
export function expectReturn(): void {
  const top = earlierPlace();
  forgetPlace();
  if (!top) return;
  const { scrollHeight, clientHeight } = document.documentElement;
  const isAsRestored = Math.abs(scrollY - Math.min(top, scrollHeight - clientHeight)) < 2;
  // A script that comes late may find that the reader has moved on.
  if (isAsRestored || document.readyState !== "complete") want(top);
  listenToReader();
}

function goBack(): void {
  if (wanted?.href === location.href) scrollTo({ top: wanted.top, behavior: "instant" });
  // Images above may still be to come.
  if (document.readyState === "complete") giveUp();
  else addEventListener("load", goBack);
}

/** The place is noted as the reader scrolls: a page that is being left may be laid out anew. */
function followReader(known: Map<string, number>): void {
  listenToReader();
  addEventListener("scroll", () => {
    if (document.querySelector("queens-palace")) known.set(location.href, scrollY);
  });
  addEventListener("popstate", () => want(known.get(location.href)), true);
  addEventListener("pagehide", savePlace);
  addEventListener("pageshow", forgetPlace);
}

/** Call this whenever figures have changed the page's height. */
export function pageGrew(): void {
  goBack();
  if (!places) {
    places = new Map();
    followReader(places);
  }
  places.set(location.href, scrollY);
}

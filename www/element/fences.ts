// Turns `queens-palace` code fences into figures, now and whenever the page adds more.

import type { QueensPalaceElement } from "../figure/api";
import { startRuntime } from "../figure/wasm";
import { awaitsHydration } from "../host/hydration";
import { NAME } from "../host/markup";
import { holdPlace } from "../host/place";
import { earlierPlace, expectReturn } from "../host/return";
import { type Fence, findFences } from "../host/wrapper";
import { decoded } from "./prose";

/** The wait for hydration is polled, ever more slowly, since it may never come. */
const FIRST_POLL_MS = 30;
const POLL_GROWTH = 1.1;

interface Upgrade extends Fence<HTMLElement> {
  figure: QueensPalaceElement;
  parent: Element | null;
}

/** By the element that holds the fence's text. */
let upgrades = new Map<Element, Upgrade>();
let pollDelay = FIRST_POLL_MS;
let poll: ReturnType<typeof setTimeout> | undefined;
let isReturning = false;
const shelters = new WeakMap<Element, ShadowRoot>();

/** Shows a figure from within its fence's wrapper, which changes nothing that a framework sees. */
function shelter({ block, figure }: Upgrade): void {
  // A bare `pre` can have no shadow root, and so stays a fence for now.
  if (block.localName !== "div" || (block.shadowRoot && !shelters.has(block))) return;
  const root = shelters.get(block) ?? block.attachShadow({ mode: "open" });
  shelters.set(block, root);
  if (figure.parentNode === root) return;
  const plain = new CSSStyleSheet();
  plain.replaceSync(":host{all:unset!important;display:block!important}");
  root.adoptedStyleSheets = [plain];
  root.replaceChildren(figure);
}

/** A shadow root cannot be taken off, but it can pass everything through. */
function unshelter(block: Element): void {
  const root = shelters.get(block);
  if (!root?.adoptedStyleSheets.length) return;
  root.adoptedStyleSheets = [];
  root.replaceChildren(document.createElement("slot"));
}

/** Puts a figure in the page itself, where the post's scripts and styles find it. */
function insert({ block, figure }: Upgrade, works: boolean): void {
  const next = block.nextElementSibling;
  if (next !== figure) {
    // A page restored from a snapshot, as Turbo does it, brings a lifeless copy of our figure.
    if (next?.matches(`${NAME}[data-fence]`)) next.remove();
    block.after(figure);
  }
  unshelter(block);
  // The block is hidden, not removed, since a framework may own it.
  if (works) block.style.setProperty("display", "none", "important");
}

function uncover(block: HTMLElement): void {
  unshelter(block);
  block.style.removeProperty("display");
}

/** Markdown ends a fence's last line, and highlighters that do not mark each line up. */
const mayBeJoined = (code: Element, text: string): boolean =>
  /^[^\n/a-z]{4,}\n$/.test(text) &&
  !code.textContent?.includes("\n") &&
  !code.querySelector("[class*=line]");

function newFigure({ code, text }: Fence<HTMLElement>, works: boolean): QueensPalaceElement {
  const figure = document.createElement(NAME);
  figure.dataset.fence = mayBeJoined(code, text) ? "joined" : "";
  // Without wasm the fence itself stays, and the element only says why.
  if (works) figure.board = text;
  return figure;
}

/** The upgrade that a fence has had, even if a framework has since made its nodes anew. */
function earlierUpgrade({ code, block, text }: Fence<HTMLElement>): Upgrade | undefined {
  const known =
    upgrades.get(code) ??
    [...upgrades.values()].find(
      (old) => !old.code.isConnected && old.parent === block.parentElement && old.text === text,
    );
  return known?.text === text ? known : undefined;
}

function upgrade(fences: Fence<HTMLElement>[], works: boolean): void {
  const current = new Map<Element, Upgrade>();
  for (const fence of fences) {
    const known = earlierUpgrade(fence);
    if (known) upgrades.delete(known.code);
    // Some of the post may have joined the wrapper since.
    if (known && known.block !== fence.block) uncover(known.block);
    const figure = known?.figure ?? newFigure(fence, works);
    current.set(fence.code, { ...fence, figure, parent: fence.block.parentElement });
  }
  for (const { figure, block } of upgrades.values()) {
    figure.remove();
    uncover(block);
  }
  upgrades = current;

  let waits = false;
  for (const each of current.values()) {
    if (each.figure.parentElement || !awaitsHydration(each.block)) {
      insert(each, works);
    } else {
      waits = true;
      if (works) shelter(each);
    }
  }
  clearTimeout(poll);
  pollDelay = waits ? pollDelay * POLL_GROWTH : FIRST_POLL_MS;
  if (waits) poll = setTimeout(() => scan(), pollDelay);
}

const pageFences = (): Fence<HTMLElement>[] => findFences<HTMLElement>(document.documentElement);

function allShown(figures: QueensPalaceElement[]): Promise<unknown> {
  return Promise.all(figures.map((figure) => figure.isConnected && figure.ready));
}

/** `elements` are figures that the page's own markup holds, and that are about to grow too. */
async function scan(elements: QueensPalaceElement[] = []): Promise<void> {
  const fences = pageFences();
  if (!fences.length && !upgrades.size && !elements.length) return;
  const change = async (): Promise<void> => {
    const works = !(await startRuntime());
    // The page may have changed during that wait.
    upgrade(pageFences(), works);
    await allShown([...elements, ...[...upgrades.values()].map(({ figure }) => figure)]);
  };
  const growing = fences.filter((fence) => {
    const known = earlierUpgrade(fence);
    return !known || (known.code === fence.code && !known.figure.isConnected);
  });
  const blocks = [...elements, ...growing.map(({ block }) => block)];
  const target = (): Element | null => document.getElementById(decoded(location.hash.slice(1)));
  const wasThere = target();
  await (blocks.length ? holdPlace(blocks, change) : change());
  // The browser looked for this id before the fence's figure had it.
  if (blocks.length && !wasThere && target()?.matches(NAME) && !isReturning)
    target()?.scrollIntoView();
}

export function upgradeFences(): void {
  // Until the parser is done, a fence may be only half there.
  if (document.readyState === "loading") {
    document.addEventListener("DOMContentLoaded", upgradeFences);
    return;
  }
  const changes = { childList: true, characterData: true, subtree: true };
  new MutationObserver(() => scan()).observe(document, changes);
  document.addEventListener("readystatechange", () => scan());
  isReturning = earlierPlace() > 0;
  expectReturn();
  scan([...document.querySelectorAll<QueensPalaceElement>(`${NAME}:not([fill])`)]);
}

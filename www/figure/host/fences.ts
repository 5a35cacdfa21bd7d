// Turns `queens-palace` code fences into figures, now and whenever the page adds more.

import type { QueensPalaceElement } from "../api";
import { startRuntime } from "../runtime";
import { codeText } from "./text";

const NAME = "queens-palace";
/** How Markdown renderers and highlighters name a fence's language. */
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

interface Upgrade {
  figure: QueensPalaceElement;
  code: Element;
  text: string;
}

/** By the block that holds the fence. It is hidden, not removed, since a framework may own it. */
const upgrades = new Map<HTMLElement, Upgrade>();

/** The outermost element that holds this fence and nothing of the post. */
function blockOf(match: HTMLElement): HTMLElement {
  let block = match.closest("pre") ?? match;
  for (let parent = block.parentElement; parent; parent = parent.parentElement) {
    if (parent.matches(`${FENCE}, .highlight`) && !parent.querySelector("p")) block = parent;
  }
  return block;
}

function upgrade(block: HTMLElement, wasmProblem: string): void {
  const code = [...block.querySelectorAll("code")].at(-1) ?? block.querySelector("pre") ?? block;
  const text = codeText(code);
  const figure = document.createElement(NAME);
  figure.dataset.fence = "";
  // Without wasm the fence itself stays, and the element only says why.
  if (!wasmProblem) {
    figure.board = text;
    block.style.setProperty("display", "none", "important");
  }
  block.after(figure);
  upgrades.set(block, { figure, code, text });
}

async function scan(): Promise<void> {
  if (!upgrades.size && !document.querySelector(FENCE)) return;
  const wasmProblem = await startRuntime();
  for (const [block, { figure, code, text }] of upgrades) {
    if (block.isConnected && code.isConnected && codeText(code) === text) {
      if (!figure.isConnected) block.after(figure);
    } else {
      figure.remove();
      block.style.removeProperty("display");
      upgrades.delete(block);
    }
  }
  for (const match of document.querySelectorAll<HTMLElement>(FENCE)) {
    const isBlock = match.closest("pre") || match.querySelector("pre");
    if (!isBlock || match.closest(NAME)) continue;
    const block = blockOf(match);
    if (upgrades.has(block)) continue;
    // A page restored from a snapshot, as Turbo does it, brings a lifeless copy of our figure.
    if (block.nextElementSibling?.matches(`${NAME}[data-fence]`)) block.nextElementSibling.remove();
    upgrade(block, wasmProblem);
  }
}

export function upgradeFences(): void {
  // Until the parser is done, a fence may be only half there.
  if (document.readyState === "loading") {
    document.addEventListener("DOMContentLoaded", upgradeFences);
    return;
  }
  const changes = { childList: true, characterData: true, subtree: true };
  new MutationObserver(scan).observe(document, changes);
  scan();
}

import { withOptions } from "../figure/documents";
import { decodeLink, figureText } from "../figure/wasm";
import { withStorage } from "../host/session";
import type { Document } from "../model";
import { PublicElement } from "./public-element";

/** The element of `queens-palace.js`. A reader's attempt at its puzzle lasts as long as the tab. */
export class PostElement extends PublicElement {
  private stored: Document | undefined;
  /** The storage key of each puzzle that it has shown. */
  private readonly puzzles = new Set<string>();

  /** Internal, for embed.html. Throws if the link is damaged. */
  async openLink(link: string): Promise<void> {
    await this.awake;
    // Where wasm cannot run, the figure says why and how to mend that.
    if (this.figure.host.alive) this.board = decodeLink(link);
  }

  protected rendered(): void {
    const { figure, puzzles } = this;
    const { document } = figure.source;
    // Show answer may have ended the puzzle, and that too must be kept.
    const isPuzzle = figure.shown?.summary.mode === "puzzle" || document?.options.used;
    if (!document || document === this.stored || !isPuzzle) return;
    const puzzle = figureText(withOptions(document, { attempt: null, used: null, theme: null }));
    const key = `queens-palace-attempt ${location.href.split("#")[0]} ${puzzle}`;
    const { attempt = [], used = [] } = document.options;
    withStorage((storage) => {
      // A script that sets the same puzzle again means to clear it.
      if (puzzles.has(key)) storage.setItem(key, JSON.stringify({ attempt, used }));
      else if (key in storage) figure.setOptions(JSON.parse(storage[key]));
    });
    puzzles.add(key);
    this.stored = document;
  }
}

// A reader's attempt at a puzzle in a post lasts as long as the tab.

import { withOptions } from "../figure/documents";
import type { Figure } from "../figure/figure";
import { figureText } from "../figure/wasm";
import { withStorage } from "../host/session";
import type { Document } from "../model";

const known = new WeakMap<Figure, { document: Document; keys: Set<string> }>();

export function keepAttempt(figure: Figure): void {
  const { document } = figure.source;
  const before = known.get(figure);
  if (!document || document === before?.document || figure.shown?.summary.mode !== "puzzle") return;
  const puzzle = figureText(withOptions(document, { attempt: null, used: null, theme: null }));
  const key = `queens-palace-attempt ${location.href.split("#")[0]} ${puzzle}`;
  const { attempt, used } = figure.shown.settings;
  withStorage((storage) => {
    // A script that sets the same puzzle again means to clear it.
    if (before?.keys.has(key)) storage.setItem(key, JSON.stringify({ attempt, used }));
    else if (key in storage) figure.setOptions(JSON.parse(storage[key]));
  });
  known.set(figure, { document, keys: new Set(before?.keys).add(key) });
}

// When two saved texts are the same drawing.

import { likenessOf } from "../../figure/wasm";
import type { Drawing } from "./store";

const known = new WeakMap<Drawing, string>();

export function likeness(drawing: Drawing): string {
  const found = known.get(drawing) ?? likenessOf(drawing.text);
  known.set(drawing, found);
  return found;
}

export const areAlike = (one: Drawing, other: Drawing): boolean =>
  one.text === other.text || likeness(one) === likeness(other);

/** Whether `other` has nothing that `one` lacks. */
export const covers = (one: Drawing, other: Drawing): boolean =>
  (!other.name || other.name === one.name) && areAlike(one, other);

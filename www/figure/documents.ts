// Documents are values: a change makes a new one.

import { defaults } from "../generated/schema";
import type { Board, Document, Settings } from "../model";

export type OptionName = keyof Settings;
/** Null returns an option to its default. */
export type OptionChanges = { [Name in OptionName]?: Settings[Name] | null };

export const optionNames = Object.keys(defaults) as OptionName[];

export const documentOf = (board: Board, options: Partial<Settings> = {}): Document => ({
  board,
  options,
  annotations: [],
  stops: [],
});

export function withOptions(document: Document, changes: OptionChanges): Document {
  const entries = Object.entries({ ...document.options, ...changes });
  const given = entries.filter(([, value]) => value !== null && value !== undefined);
  return { ...document, options: Object.fromEntries(given) };
}

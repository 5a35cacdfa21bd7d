import type { Document } from "../model";
import { type OptionName, optionNames, withOptions } from "./documents";

/** A state to return to. */
export interface Snapshot {
  document: Document;
  /** Infinity follows the end. */
  step: number;
}

/** Something that the page has done outside the document, such as deleting a drawing. */
export type Action = Record<"undo" | "redo", () => void>;

interface Edit extends Snapshot {
  /** The options that the edit changed. Undoing it leaves the others as they now are. */
  changed: OptionName[];
}

/** `field` is the text field that was typed in. Typing on in it is one step to undo. */
type Entry = (Edit | Action) & { field?: string };

const MOST_EDITS = 500;
const MOST_CELLS = 200_000_000;

/** The edit that leads from one state to another. */
export function editBetween(before: Snapshot, after: Document): Edit {
  const valueIn = ({ options }: Document, name: OptionName): string =>
    JSON.stringify(options[name]);
  const changed = optionNames.filter(
    (name) => valueIn(before.document, name) !== valueIn(after, name),
  );
  return { ...before, changed };
}

export class History {
  private readonly entries = { undo: [] as Entry[], redo: [] as Entry[] };

  can(direction: "undo" | "redo"): boolean {
    return this.entries[direction].length > 0;
  }

  clear(): void {
    this.entries.undo.length = this.entries.redo.length = 0;
  }

  record(entry: Edit | Action, field?: string): void {
    const { undo: past, redo: future } = this.entries;
    const last = past.at(-1);
    if (!field || field !== last?.field) past.push({ ...entry, field });
    else if ("redo" in entry) Object.assign(last, { redo: entry.redo });
    future.length = 0;
    const cellsOf = (entry: Entry): number =>
      "document" in entry ? entry.document.board.cells.length : 0;
    const cells = (): number => past.reduce((sum, entry) => sum + cellsOf(entry), 0);
    while (past.length > MOST_EDITS || cells() > MOST_CELLS) past.shift();
  }

  /** Trades the present for the state before it, or the one after it. An action is only run. */
  travel(direction: "undo" | "redo", present: Snapshot): Snapshot | undefined {
    const target = this.entries[direction].pop();
    const others = this.entries[direction === "undo" ? "redo" : "undo"];
    if (!target) return undefined;
    if ("undo" in target) {
      others.push(target);
      target[direction]();
      return undefined;
    }
    const { document, step, changed } = target;
    others.push({ ...present, changed });
    const kept = optionNames.filter((name) => !changed.includes(name));
    const asNow = Object.fromEntries(kept.map((name) => [name, present.document.options[name]]));
    return { document: withOptions(document, asNow), step };
  }
}

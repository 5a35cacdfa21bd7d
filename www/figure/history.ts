import type { Document } from "../model";
import { type OptionName, optionNames, withOptions } from "./documents";

/** A state to return to. */
export interface Snapshot {
  document: Document;
  /** Infinity follows the end. */
  step: number;
  /** Whatever the page knows this drawing by. */
  tag: unknown;
}

interface Entry extends Snapshot {
  /** The options that the edit changed. Undoing it leaves the others as they now are. */
  changed: OptionName[];
}

const MOST_EDITS = 500;
const MOST_CELLS = 200_000_000;

export class History {
  private readonly entries = { undo: [] as Entry[], redo: [] as Entry[] };

  can(direction: "undo" | "redo"): boolean {
    return this.entries[direction].length > 0;
  }

  record(before: Snapshot, after: Snapshot): void {
    const { undo: past, redo: future } = this.entries;
    const valueIn = ({ document }: Snapshot, name: OptionName): string =>
      JSON.stringify(document.options[name]);
    const isAnother = before.tag !== after.tag;
    const changed = optionNames.filter(
      (name) => isAnother || valueIn(before, name) !== valueIn(after, name),
    );
    future.length = 0;
    past.push({ ...before, changed });
    const cells = (): number =>
      past.reduce((sum, { document }) => sum + document.board.cells.length, 0);
    while (past.length > MOST_EDITS || cells() > MOST_CELLS) past.shift();
  }

  /** Trades the present for the state before it, or the one after it. */
  travel(direction: "undo" | "redo", present: Snapshot): Snapshot | undefined {
    const target = this.entries[direction].pop();
    if (!target) return undefined;
    const { document, step, tag, changed } = target;
    this.entries[direction === "undo" ? "redo" : "undo"].push({ ...present, changed });
    const kept = optionNames.filter((name) => !changed.includes(name));
    const asNow = Object.fromEntries(kept.map((name) => [name, present.document.options[name]]));
    return { document: withOptions(document, asNow), step, tag };
  }
}

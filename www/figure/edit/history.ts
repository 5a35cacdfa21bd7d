import type { Board } from "../../types";
import type { OptionTexts } from "../options";

/** A state to return to. It has options only where the edit replaced them. */
export interface Snapshot {
  board: Board;
  options?: OptionTexts;
}

const MOST_EDITS = 500;
const MOST_CELLS = 200_000_000;

export class History {
  readonly past: Snapshot[] = [];
  readonly future: Snapshot[] = [];

  record(before: Snapshot): void {
    this.future.length = 0;
    this.past.push(before);
    const cells = (): number => this.past.reduce((sum, { board }) => sum + board.cells.length, 0);
    while (this.past.length > MOST_EDITS || cells() > MOST_CELLS) this.past.shift();
  }

  /** Trades the present for the state before it, or the one after it. */
  travel(back: boolean, present: Required<Snapshot>): Snapshot | undefined {
    const [from, to] = back ? [this.past, this.future] : [this.future, this.past];
    const target = from.pop();
    if (target) to.push(target.options ? present : { board: present.board });
    return target;
  }
}

import type { Figure } from "../figure/figure";
import type { Board } from "../types";
import { Slot } from "./autosave";

/** Saves the figure after each change, in the slot of the drawing that it belongs to. */
export class Keeper {
  slot = new Slot(false);
  storageWorks = true;
  /** Undo brings back the very boards that were shown, and with each of them its slot. */
  private readonly slots = new WeakMap<Board, Slot>();
  private savedOptions = "";
  private inAddress = false;

  constructor(
    private readonly figure: Figure,
    private readonly saved: (newlyFailing: boolean) => void,
  ) {}

  /** The board about to be shown starts a drawing, or resumes one. */
  assign(board: Board, slot: Slot): void {
    this.slots.set(board, slot);
  }

  /** What is on screen can be had again without saving: from storage, or from the address. */
  rest(inAddress: boolean): void {
    const { board } = this.figure.source;
    this.slot = (board && this.slots.get(board)) ?? this.slot;
    this.savedOptions = JSON.stringify(this.figure.optionTexts);
    this.inAddress = inAddress;
  }

  /** Whether this board is an edit's result, not one that was opened or returned to. */
  isNew(board: Board): boolean {
    return !this.slots.has(board);
  }

  boardChanged(board: Board): void {
    if (this.isNew(board)) {
      this.slot.precious = true;
      this.assign(board, this.slot);
    }
    this.save();
  }

  checkOptions(): void {
    const changed = JSON.stringify(this.figure.optionTexts) !== this.savedOptions;
    if (changed && !this.inAddress && this.figure.solution) this.save();
  }

  private async save(): Promise<void> {
    const { figure } = this;
    figure.settle();
    this.rest(false);
    const { step: _, autoplay: __, practice: ___, ...options } = figure.optionTexts;
    const worked = this.storageWorks;
    this.storageWorks = await this.slot.save(figure.textWith(options));
    this.saved(worked && !this.storageWorks);
  }
}

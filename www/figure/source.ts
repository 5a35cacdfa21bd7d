import { checkOption, readFigure } from "../generated/figure/bindings.js";
import { messageOf } from "../message";
import type { Board } from "../types";
import type { OptionName, OptionTexts } from "./options";
import { runtime } from "./runtime";

/** A board with its options: what a fence, a file or a link holds. */
export interface FigureData {
  board: Board;
  options: OptionTexts;
}

/** What a figure was given. Attributes and properties override the options in its text. */
export class Source {
  board: Board | null = null;
  /** The latest text, which stands in for the figure while there is no board. */
  text = "";
  overrides: OptionTexts = {};
  own: OptionTexts = {};
  private unread = false;
  private textProblem = "";
  private optionProblem = "";

  get problem(): string {
    return this.textProblem || this.optionProblem;
  }

  get hasUnreadText(): boolean {
    return this.unread;
  }

  setText(text: string): void {
    this.text = text;
    this.unread = true;
  }

  setBoard(board: Board): void {
    this.board = board;
    this.textProblem = "";
  }

  /** Reads the latest text, and tells whether it brought a board. A bad one changes nothing. */
  read(): boolean {
    if (!this.unread) return false;
    this.unread = false;
    try {
      const { board, options } = runtime.call(() => readFigure(this.text));
      this.setBoard(board);
      // Bare board text replaces the drawing alone, so that prose can swap boards in a figure.
      if (Object.keys(options).length) this.own = options;
      return true;
    } catch (error) {
      this.textProblem = messageOf(error);
      return false;
    }
  }

  /** The options in force. A bad override is left out, and becomes the problem. */
  options(): OptionTexts {
    const options = { ...this.own };
    this.optionProblem = "";
    for (const [name, text] of Object.entries(this.overrides)) {
      try {
        options[name as OptionName] = runtime.call(() => checkOption(name, text));
      } catch (error) {
        this.optionProblem ||= messageOf(error);
      }
    }
    if (Number(options.from) > Number(options.to))
      this.optionProblem ||= "from must not be after to";
    return options;
  }
}

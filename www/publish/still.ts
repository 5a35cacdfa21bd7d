// The real figure, with no page around it, solved to the end.

import { Figure } from "../figure/figure";
import type { Shown } from "../figure/shown";
import { keyNames } from "../figure/source";
import type { ErrorFields } from "../model";
import { startWasm } from "./wasm";

const SLICE_MS = 200;

/** An attribute has no line. */
const lineOf = (text: string, key: unknown): number | null =>
  text.split(/\r\n?|\n/).findIndex((line) => line.trim().toLowerCase().startsWith(`${key}:`)) + 1 ||
  null;

function solve(figure: Figure): Shown {
  // A figure that is refused in any case is not searched first.
  while (!figure.update()?.summary.notes.length && !figure.advance(SLICE_MS));
  const { shown, failure, source } = figure;
  if (failure || source.error || !shown) throw failure ? new Error(failure) : source.error;
  // The live figure only notes what it cannot do, but its author should hear of it.
  const [[note], [lost]] = [shown.summary.notes, shown.summary.lost];
  if (!note && !lost) return shown;
  const reason = shown.say(note?.cause ?? lost.message);
  const line = (!note && lost.line) || lineOf(source.text, note?.key ?? lost.message.args.key);
  const fields: ErrorFields = { kind: "option", reason, line, column: line && 1 };
  throw Object.assign(new Error(line ? `line ${line}, column 1: ${reason}` : reason), fields);
}

/** Runs `task` on the figure of this text and these attributes. `lang` is the page's language. */
export function withFigure<Value>(
  text: string,
  { lang = "", attributes = {} }: { lang?: string; attributes?: Record<string, string> },
  task: (figure: Figure, shown: Shown) => Value,
): Value {
  if (typeof text !== "string") throw new TypeError("a figure's text must be a string");
  startWasm();
  const figure = new Figure({
    fills: false,
    workspace: false,
    alive: true,
    lang,
    // So an autoplay figure shows its end.
    prefersStillness: true,
    isOnPaper: false,
    redraw() {},
    emit() {},
  });
  try {
    figure.setText(text);
    for (const [name, value] of Object.entries(attributes))
      if (name === "lang" || keyNames.includes(name)) figure.override(name, value);
    return task(figure, solve(figure));
  } finally {
    figure.release();
  }
}

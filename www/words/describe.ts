// A figure in words, for someone who cannot see it.

import { sameCell } from "../cells";
import type { Annotation, Block, Board, Frame, Inspection, Summary } from "../model";
import type { Say } from ".";
import { cellName } from "./naming";

/** A longer list helps nobody. Each cell still tells of its own marks. */
const MOST_TOLD = 30;

/** Each answer as a phrase. */
export function answers({ route, falseClaim, guards, solutions }: Summary, say: Say): string[] {
  return [route, falseClaim, guards, solutions?.[1]].flatMap((answer) =>
    answer ? say(answer) : [],
  );
}

export function answerSentences(summary: Summary, say: Say): string {
  const sentences = answers(summary, say).map((answer) => say("answer.sentence", { answer }));
  return say.all([...sentences, ...summary.caveats]);
}

function describeAnnotation({ kind, blocks, colour, label }: Annotation, say: Say): string {
  const name = ([first, last]: Block): string =>
    sameCell(first, last)
      ? cellName(first, say.chessboard)
      : say("annotation.block", { first, last });
  const cells = say.all(blocks.slice(0, MOST_TOLD).map(name), "list");
  const sentence = say(`annotation.${kind}`, { colour, cells });
  return label ? say.all([sentence, say("annotation.label", { label })]) : sentence;
}

export const describeAnnotations = (annotations: Annotation[], say: Say): string =>
  say.all(annotations.slice(0, MOST_TOLD).map((annotation) => describeAnnotation(annotation, say)));

/** The text alternative of a picture. */
export function describeBoard(
  { rows, cols }: Board,
  summary: Summary,
  frame: Frame,
  say: Say,
): string {
  const parts = [
    say("board.size", { rows, cols }),
    frame.heading.length && say("answer.sentence", { answer: say.all(frame.heading, "list") }),
    answerSentences(summary, say),
    describeAnnotations(frame.annotations, say),
  ];
  return say.all(parts.filter((part): part is string => !!part));
}

export function describeCell({ cell, description }: Inspection, say: Say): string {
  const [row, col] = cell.map(String);
  const parts = say.all(description, "list");
  return say(say.chessboard ? "cell.named" : "cell.place", { cell, row, col, parts });
}

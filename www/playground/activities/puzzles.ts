// Which puzzle an attempt belongs to, and what is handed in.

import { withOptions } from "../../figure/documents";
import { figureText, likenessOf, practiceOf, readDocument } from "../../figure/wasm";
import type { Aid, Document } from "../../model";
import { areAlike, type Card } from "../storage/card";

export const UNNAMED = "Anonymous";

/** The puzzle that a document poses, without any attempt. Undefined if it poses none. */
export function puzzleIn(document: Document): string | undefined {
  const practice = practiceOf(document);
  if (practice === "off") return undefined;
  const bare = withOptions(document, { practice, attempt: null, used: null, student: null });
  return likenessOf(figureText(bare));
}

export const hasAttempt = ({ options }: Document): boolean =>
  !!(options.attempt?.length || options.student);

function puzzleOf({ puzzle, text }: Card): string | undefined {
  try {
    // Version 0.1 stored an attempt without its puzzle.
    return puzzle ?? puzzleIn(readDocument(text).document);
  } catch {
    return undefined;
  }
}

/** The first of these cards that is the user's own attempt at this puzzle. */
export function attemptAt(puzzle: string, cards: Card[]): Card | undefined {
  return cards.find((card) => {
    const own = !card.received && puzzleOf(card);
    return own && areAlike(own, puzzle);
  });
}

/** The attempt as the teacher gets it: with the student's name, and with all that has helped. */
export function handInOf(attempt: Document, { puzzle, student }: Card): Document {
  const { used = [], answers } = attempt.options;
  const aids: Record<Aid, unknown> = {
    hints: used.includes("hints"),
    answer: used.includes("answer") || answers !== "hidden",
    "other-rules": puzzle && !areAlike(puzzle, puzzleIn(attempt) ?? ""),
  };
  return withOptions(attempt, {
    student: student?.trim() || UNNAMED,
    used: (Object.keys(aids) as Aid[]).filter((aid) => aids[aid]),
    theme: null,
  });
}

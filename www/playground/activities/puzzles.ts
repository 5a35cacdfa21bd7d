// Which puzzle an attempt belongs to, and what is handed in.

import { withOptions } from "../../figure/documents";
import { figureText, readDocument } from "../../figure/wasm";
import type { Aid, Document } from "../../model";
import { areAlike, type Card } from "../storage/card";
import { likenessOf, practiceOf } from "../wasm";

export const UNNAMED = "Anonymous";

/** The puzzle that a document poses, without any attempt. Undefined if it poses none. */
export function puzzleIn(document: Document): string | undefined {
  const practice = practiceOf(document);
  const students = { attempt: null, used: null, student: null, theme: null, work: null };
  return practice === "off"
    ? undefined
    : figureText(withOptions(document, { practice, ...students }));
}

export const hasAttempt = ({ options }: Document): boolean =>
  !!(options.attempt?.length || options.student);

interface Attempt {
  card: Card;
  puzzle: string;
  /** The same for the same board and rules, however the puzzle is shown. */
  problem: string;
  hasMoves: boolean;
  used: Aid[];
}

const known = new WeakMap<Card, Attempt[]>();

function readAttempt(card: Card): Attempt[] {
  try {
    const { document } = readDocument(card.text);
    // Version 0.1 stored an attempt without its puzzle.
    const puzzle = puzzleIn(card.puzzle ? readDocument(card.puzzle).document : document);
    const used = [...(document.options.used ?? []), ...(card.used ?? [])];
    if (!puzzle || card.received) return [];
    return [{ card, puzzle, problem: likenessOf(puzzle), hasMoves: hasAttempt(document), used }];
  } catch {
    return [];
  }
}

/** The user's own attempts among these cards. */
function attemptsIn(cards: Card[]): Attempt[] {
  for (const card of cards) if (!known.has(card)) known.set(card, readAttempt(card));
  return cards.flatMap((card) => known.get(card) ?? []);
}

/** The user's own attempt at this puzzle: the first that has moves, or else the first. */
export function attemptAt(puzzle: string, cards: Card[]): Card | undefined {
  const attempts = attemptsIn(cards).filter((attempt) => attempt.puzzle === puzzle);
  return (attempts.find(({ hasMoves }) => hasMoves) ?? attempts[0])?.card;
}

export function hasOtherRules(attempt: Document, { puzzle }: Card): boolean {
  return !!puzzle && !areAlike(puzzle, puzzleIn(attempt) ?? "");
}

/**
 * The attempt as the teacher gets it, with the student's name. What has helped any other attempt at
 * the same problem among `cards` has helped this one too.
 */
export function handInOf(attempt: Document, card: Card, cards: Card[]): Document {
  const problem = likenessOf(card.puzzle ?? puzzleIn(attempt) ?? "");
  const others = attemptsIn(cards).filter((other) => other.problem === problem);
  const used = [...(attempt.options.used ?? []), ...others.flatMap(({ used }) => used)];
  const aids: Record<Aid, boolean> = {
    hints: used.includes("hints"),
    answer: used.includes("answer") || attempt.options.answers !== "hidden",
    "other-rules": hasOtherRules(attempt, card),
  };
  return withOptions(attempt, {
    practice: practiceOf(attempt),
    student: card.student?.trim() || UNNAMED,
    used: (Object.keys(aids) as Aid[]).filter((aid) => aids[aid]),
    theme: null,
  });
}

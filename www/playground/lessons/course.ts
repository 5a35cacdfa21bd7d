// The lessons of `questions.ts` on the bench.

import { sameBoard } from "../../cells";
import { type OptionChanges, withOptions } from "../../figure/documents";
import { readDocument } from "../../figure/wasm";
import { defaults } from "../../generated/schema";
import type { Document, Grain, View } from "../../model";
import { type Question, questionOf, questions } from "../activities/questions";
import type { App } from "../app/app";

/** The options that a lesson's words depend on. */
const PREMISES = ["piece", "range", "guard", "seed", "algorithm", "method", "view"] as const;

const documents = new Map<Question, Document>();
let lastSubject: unknown[] = [];
let isToolPutDown = false;

function documentOf(question: Question): Document {
  const { asks, text } = question;
  const document = documents.get(question) ?? readDocument(`caption: ${asks}\n${text}`).document;
  documents.set(question, document);
  return document;
}

export const openQuestion = ({ activity, shown }: App): Question | undefined =>
  activity.kind === "lesson" ? questionOf(shown.document) : undefined;

/** The lesson after the open one, or the one before. */
export function questionBeside(app: App, direction: 1 | -1): Question | undefined {
  const question = openQuestion(app);
  return question && questions[questions.indexOf(question) + direction];
}

/** The grain that the stops' words were written for. Whoever adds the first stop chooses it freely. */
export function grainOfWords(app: App): Grain | undefined {
  const question = openQuestion(app);
  const opened = question ? documentOf(question) : app.activity.shown?.opened;
  return opened?.stops.length ? (opened.options.grain ?? defaults.grain) : undefined;
}

/** Whether the student has changed what the lesson is about. */
export function isAltered({ bench }: App, question: Question): boolean {
  const [own, now] = [documentOf(question), bench.document];
  if (!now) return false;
  const differs = PREMISES.some((name) => own.options[name] !== now.options[name]);
  return differs || !now.stops.length || !sameBoard(own.board, now.board);
}

export const nextButton = ({ bench }: App): HTMLElement | null =>
  bench.root.querySelector(".turn .text:last-of-type");

export function ask(app: App, question: Question): void {
  app.open(documentOf(question), { isExample: true });
  app.toggleDrawer(null);
  // The figure has its new controls by the next frame.
  requestAnimationFrame(() => nextButton(app)?.focus());
}

/** Shows another search on this board. A lesson's stops are about its own search, so they go. */
export function changeSearch(app: App, changes: OptionChanges): void {
  const { activities, activity, bench } = app;
  const wordless = openQuestion(app) && { stops: [], annotations: [] };
  const { stops = [], annotations = [] } = bench.document ?? {};
  // A program stays on its card, and so do words that may be the student's own.
  if (activity.card.program || (wordless && activity.isKept && stops.length + annotations.length))
    activities.open(app.snapshot(), { isExample: true });
  activities.vary((document) =>
    withOptions({ ...document, ...wordless }, { ...(wordless && { step: null }), ...changes }),
  );
}

/** Asks this board another question, and shows its answer. */
export function changeView(app: App, view: View): void {
  changeSearch(app, { view, compare: null });
  app.bench.goTo("end");
}

/** A lesson begins with the Pan tool in hand, so that pointing at a cell draws no wall on it. */
export function chooseTool({ activity, bench, settings, shown }: App): void {
  const subject = [activity, settings.algorithm, settings.method];
  if (subject.every((part, index) => part === lastSubject[index])) return;
  lastSubject = subject;
  const isLesson = shown.summary.mode === "lesson" || shown.document.stops.length > 0;
  if (isLesson) bench.tool = "pan";
  else if (isToolPutDown && bench.tool === "pan") bench.tool = "wall";
  isToolPutDown = isLesson;
}

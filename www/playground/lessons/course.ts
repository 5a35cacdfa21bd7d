// Opening and leaving the lessons of `questions.ts`.

import { sameBoard } from "../../cells";
import { withOptions } from "../../figure/documents";
import { readDocument } from "../../figure/wasm";
import type { Document } from "../../model";
import type { App } from "../app/app";
import { type Question, questions } from "./questions";

/** The options that a lesson's words depend on. */
const PREMISES = ["piece", "range", "guard", "seed", "algorithm", "method"] as const;

const documents = new Map<Question, Document>();
/** What was on the bench before the first of a run of lessons. */
let setAside: { document: Document; tag: unknown } | null = null;
let lastSubject: unknown[] = [];
let isToolPutDown = false;

function documentOf(question: Question): Document {
  const { asks, text } = question;
  const document = documents.get(question) ?? readDocument(`caption: ${asks}\n${text}`).document;
  documents.set(question, document);
  return document;
}

export const openQuestion = ({ settings }: App): Question | undefined =>
  questions.find(({ asks }) => asks === settings.caption);

/** Whether the student has changed what the lesson's words are about. */
export function isAltered({ bench }: App, question: Question): boolean {
  const [own, now] = [documentOf(question), bench.document];
  if (!now) return false;
  const differs = PREMISES.some((name) => own.options[name] !== now.options[name]);
  return differs || !sameBoard(own.board, now.board);
}

export function ask(app: App, question: Question): void {
  const { document, tag } = app.bench;
  if (document && !openQuestion(app)) setAside = { document, tag };
  app.open(documentOf(question));
  app.toggleDrawer(null);
}

/** Keeps a lesson's board, but not its words, which are about one search alone. */
export function dropWords(app: App): void {
  const { bench, autosave } = app;
  if (!bench.document || !openQuestion(app)) return;
  const wordless = { ...bench.document, stops: [], annotations: [] };
  const document = withOptions(wordless, { caption: null, step: null });
  // An edit would put an untouched lesson among the student's own drawings.
  if (autosave.isEdited) bench.edit(() => document);
  else autosave.open(document);
}

/** Goes back to the board from before the lessons. Without one, the lesson's board stays. */
export function leaveLessons(app: App): void {
  if (setAside) app.bench.open(setAside.document, setAside.tag);
  else dropWords(app);
  setAside = null;
}

/** A lesson begins with the Pan tool in hand, so that pointing at a cell draws no wall on it. */
export function chooseTool({ bench, settings, shown }: App): void {
  const subject = [bench.tag, settings.algorithm, settings.method];
  if (subject.every((part, index) => part === lastSubject[index])) return;
  lastSubject = subject;
  const isLesson = shown.summary.mode === "lesson" || shown.document.stops.length > 0;
  if (isLesson) bench.tool = "pan";
  else if (isToolPutDown && bench.tool === "pan") bench.tool = "wall";
  isToolPutDown = isLesson;
}

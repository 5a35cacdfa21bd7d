// What the page says of itself: a line above the board, and a hint for a newcomer.

import { html, type TemplateResult } from "lit-html";
import { sameBoard } from "../cells";
import type { App } from "./app/app";
import { openingBoard } from "./app/gallery";
import { ask, isAltered, leaveLessons, openQuestion } from "./lessons/course";
import { type Question, questions } from "./lessons/questions";
import { button, closeButton, icon } from "./widgets/controls";

const DISMISSED_KEY = "queens-palace:hint-dismissed";
const PENCIL = "m5 19 1-4L16 5l3 3L9 18zm9-12 3 3";

function lessonLine(app: App, question: Question, close: TemplateResult | null): TemplateResult {
  const next = questions[questions.indexOf(question) + 1];
  const onward = isAltered(app, question)
    ? html`<span class="aside">Changed, so the words may not fit.</span>${button("Reset", () => ask(app, question), "link")}`
    : next && button("Next lesson", () => ask(app, next), "link");
  return html`<h2>${question.asks}</h2>${onward}${close ?? closeButton("Leave the lesson", () => leaveLessons(app))}`;
}

/** The questions that the figure's answers are to. `close` takes the place of a lesson's own. */
export function leadLine(app: App, close: TemplateResult | null): TemplateResult {
  const question = openQuestion(app);
  if (question) return lessonLine(app, question, close);
  const { view, piece } = app.settings;
  const route = html`<span>How <b>few moves</b> take the ${piece} to the flag?</span>`;
  const guards = html`<span>How <b>many guards</b> fit, none seeing another?</span>`;
  const asked = { both: [route, " ", guards], route, guards, board: "" }[view];
  return html`<p>${asked}</p>${close}`;
}

function wasDismissed(): boolean {
  try {
    return !!localStorage.getItem(DISMISSED_KEY);
  } catch {
    return false;
  }
}

let isHintWanted = !wasDismissed();
let greeted: unknown;

function dismiss(app: App): void {
  isHintWanted = false;
  app.render();
  try {
    localStorage.setItem(DISMISSED_KEY, "1");
  } catch {
    // Then it comes back with the next visit, which does no harm.
  }
}

/** It stands on the untouched palace, until the visitor draws or opens anything. */
export function firstHint(app: App): TemplateResult | string {
  const { bench, board, drawer } = app;
  if (isHintWanted && !greeted && sameBoard(board, openingBoard().board)) greeted = bench.document;
  isHintWanted &&= greeted === bench.document && !drawer && !bench.isDrawing;
  if (!isHintWanted) return "";
  return html`<div class="first-hint" role="note">${icon(PENCIL)}Draw on the board, or
    ${button("pick a lesson", () => app.toggleDrawer("lessons"), "link")}${closeButton("Dismiss the hint", () => dismiss(app))}</div>`;
}

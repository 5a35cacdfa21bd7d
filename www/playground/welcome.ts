// What the page says of itself: a line above the board, and a hint for a newcomer.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { sameBoard } from "../cells";
import { questions } from "./activities/questions";
import type { App } from "./app/app";
import { openingBoard } from "./app/gallery";
import { ask, isAltered, openQuestion } from "./lessons/course";
import { rulesNotice } from "./sharing/homework";
import { aidsInWords, progressOf } from "./sharing/report";
import { Note } from "./storage/note";
import { button, closeButton, icon } from "./widgets/controls";

const PENCIL = "m5 19 1-4L16 5l3 3L9 18zm9-12 3 3";

function lessonLine(app: App): TemplateResult {
  const question = openQuestion(app);
  if (!question) return html`<h2>${app.settings.caption || "Lesson"}</h2>`;
  const next = questions[questions.indexOf(question) + 1];
  const onward = isAltered(app, question)
    ? html`<span class="aside">Changed, so the words may not fit.</span>${button("Reset", () => ask(app, question), "link")}`
    : next && button("Next lesson", () => ask(app, next), "link");
  return html`<h2>${question.asks}</h2>${onward}`;
}

/** The questions that the figure's answers are to. */
function questionLine({ settings, shown }: App): TemplateResult {
  const { view, piece, student, practice } = settings;
  if (student && practice !== "off") {
    const verdict = shown.summary.solved ? "Solved" : "Not solved";
    return html`<p><span>Handed in by <b>${student}</b></span> <span><b>${verdict}:</b> ${progressOf(shown.document, practice)}.</span>
      <span>${aidsInWords(settings)}</span></p>`;
  }
  const route = html`<span>How <b>few moves</b> take the ${piece} to the flag?</span>`;
  const guards = html`<span>How <b>many guards</b> fit, none seeing another?</span>`;
  return html`<p>${{ both: [route, " ", guards], route, guards, board: "" }[view]}</p>`;
}

/** The line above the board. `close` takes the place of the button that leaves the activity. */
export function leadLine(app: App, close: TemplateResult | null): TemplateResult {
  const [{ kind }, { bench }] = [app.activity, app];
  const leave = kind === "drawing" ? "" : closeButton(`Leave the ${kind}`, () => app.leave());
  return html`${kind === "lesson" ? lessonLine(app) : questionLine(app)}${guard([bench.document], () => rulesNotice(app))}${close ?? leave}`;
}

const dismissal = new Note("hint-dismissed");
let isHintWanted = !dismissal.text;
let greeted: unknown;

function dismiss(app: App): void {
  [isHintWanted, dismissal.text] = [false, "1"];
  app.render();
}

/** It stands on the untouched palace, until the visitor draws or opens anything. */
export function firstHint(app: App): TemplateResult | string {
  const { bench, board, drawer } = app;
  if (isHintWanted && !greeted && !app.isPuzzle && sameBoard(board, openingBoard().board))
    greeted = bench.document;
  isHintWanted &&= greeted === bench.document && !drawer && !bench.isDrawing;
  if (!isHintWanted) return "";
  return html`<div class="first-hint" role="note">${icon(PENCIL)}Draw on the board, or
    ${button("pick a lesson", () => app.toggleDrawer("lessons"), "link")}${closeButton("Dismiss the hint", () => dismiss(app))}</div>`;
}

// What the page says inside its figure: the question, and what has changed under a lesson's words.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { App } from "./app/app";
import { ask, grainOfWords, isAltered, openQuestion, questionBeside } from "./lessons/course";
import { grains } from "./lessons/names";
import { endPresenting, isPresenting } from "./lessons/present";
import { rulesNotice } from "./sharing/homework";
import { aidsInWords, progressOf } from "./sharing/report";
import { button, closeButton } from "./widgets/controls";

function lessonLine(app: App): TemplateResult {
  const question = openQuestion(app);
  const notice =
    question && isAltered(app, question)
      ? html`<span class="aside">Changed, so the words may not fit.</span>${button("Reset", () => ask(app, question), "link")}`
      : "";
  return html`<h2>${app.settings.caption || "Lesson"}</h2>${notice}`;
}

/** The question that the figure answers. */
function questionLine({ settings, shown }: App): TemplateResult {
  const { view, piece, guard: kind, student, practice } = settings;
  if (student && practice !== "off") {
    const verdict = shown.summary.solved ? "Solved" : "Not solved";
    return html`<p>Handed in by <b>${student}</b>. <b>${verdict}:</b> ${progressOf(shown.document, practice)}.
      ${aidsInWords(settings)}</p>`;
  }
  const question = {
    route:
      practice === "off" || shown.summary.hidden
        ? `How many moves does the ${piece} need to reach the finish?`
        : `Can you take the ${piece} to the finish in the fewest moves?`,
    guards: html`How many guards fit, if none may see another?
      <small>A guard sees like a ${kind === "superqueen" ? "queen and a knight" : kind}.</small>`,
    both: "First the fewest moves, then the most guards.",
    board: "",
  }[view];
  return html`${question && html`<h2>${question}</h2>`}`;
}

/** The figure's answer is the true one, and not the program's. */
const programLine = ({ board, settings }: App): TemplateResult =>
  html`<h2>${board.start ? `The right answer for a ${settings.piece}:` : "Your program's board"}</h2>`;

export function leadLine(app: App): TemplateResult {
  const { kind } = app.activity;
  const line = kind === "lesson" ? lessonLine : kind === "program" ? programLine : questionLine;
  const end = isPresenting() ? closeButton("Stop presenting", () => endPresenting(app)) : "";
  return html`<div id="lead" slot="lead">${line(app)}${guard([app.bench.document], () => rulesNotice(app))}${end}</div>`;
}

/** At a lesson's last stop, it takes the place of Next. */
export function onwardButton(app: App): unknown {
  const next = questionBeside(app, 1);
  const { place, summary } = app.shown;
  const last = summary.timeline.stops.findLastIndex((step) => step !== null);
  if (!next || place.stop !== last || !summary.timeline.complete) return "";
  return html`<button slot="onward" @click=${() => ask(app, next)}>Next lesson</button>`;
}

/** Stands with a stop's words, once the size of a step is not the one that they describe. */
export function grainNotice(app: App): unknown {
  const grain = grainOfWords(app);
  if (!grain || grain === app.settings.grain) return "";
  return html`<p class="aside" slot="stops">These words may not fit: they were written for
    “Step by: ${grains[grain]}”. ${button("Switch back", () => app.bench.set({ grain }), "link")}</p>`;
}

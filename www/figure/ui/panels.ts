// The panels that explain a step: pseudocode, queue and counters.

import { html, type TemplateResult } from "lit-html";
import type { Figure } from "../figure";
import { type Frame, Outcome, type Placing } from "../scene-types";
import type { Solution } from "../solution";
import { cellName, number } from "../words/phrases";
import { type CodeLine, guardCode, type Moment, routeCode } from "../words/pseudocode";
import { lessonPlot, roomPicker, whyPanel } from "./rectangle";

const arrows = "↖↑↗←·→↙↓↘";

export const panel = (name: string, title: string, body: unknown): TemplateResult =>
  html`<div class=${name} part=${name} role="group" aria-label=${title}><p class="title">${title}</p>${body}</div>`;

function momentOf({ player: { step }, options }: Figure, solution: Solution, frame: Frame): Moment {
  const { search, placing } = frame;
  if (placing) return placing.solved ? "end" : placing.action;
  if (!step) return "begin";
  if (frame.room) return step === solution.lastStep ? "end" : "sweep";
  if (step >= solution.summary.searchSteps && !search?.queued) return "end";
  if (!search || options.grain !== "cell") return "sweep";
  return search.rays.at(-1)?.outcome ?? Outcome.Dequeued;
}

function codePanel(
  figure: Figure,
  solution: Solution,
  frame: Frame,
  guarding: boolean,
): TemplateResult {
  const { view, algorithm, method } = figure.options;
  const { routeLesson, guardLesson } = solution.summary;
  const moment = momentOf(figure, solution, frame);
  // Both listings keep their place, so that the panel's height never changes.
  const listing = (lines: CodeLine[], shown: boolean): TemplateResult =>
    html`<ol class=${shown ? "" : "unseen"}>${lines.map(
      ([text, ...moments]) =>
        html`<li aria-current=${shown && moments.includes(moment) ? "step" : "false"}>${text}</li>`,
    )}</ol>`;
  const route =
    view === "guards" ? "" : listing(routeCode[routeLesson ? algorithm : "fast"], !guarding);
  const guards =
    view === "route" ? "" : listing(guardCode[guardLesson ? method : "best"], guarding);
  return panel("code", "Pseudocode", html`<div>${route}${guards}</div>`);
}

function queuePanel({ options }: Figure, { search, frontier }: Frame): TemplateResult {
  const byState = options.algorithm === "states";
  const entries = search?.queue.map(({ cell, direction, moves }) => {
    const [down, right] = search.directions[direction];
    const heading = byState && moves ? ` ${arrows[3 * down + right + 4]}` : "";
    return html`<li>${cellName(cell)}${heading} <b>${moves}</b></li>`;
  });
  const waiting = search?.queued ?? frontier ?? 0;
  const title = `${search ? (byState ? "Deque" : "Queue") : "Frontier"}: ${number(waiting)} waiting`;
  return panel("queue", title, html`<ol>${entries}</ol>`);
}

function lessonCounters(now: Placing, method: string): Record<string, number | string> {
  const { steps, placed, backtracks, restarts, conflicts, temperature } = now;
  if (method === "anneal")
    return { steps, conflicts, temperature: temperature.toFixed(2), reheats: restarts };
  return {
    steps,
    guards: placed,
    backtracks,
    [method === "good-seed" ? "seeds failed" : "restarts"]: restarts,
  };
}

function counters(
  { options }: Figure,
  { summary }: Solution,
  frame: Frame,
): Record<string, number | string> {
  const { search, placing, reached, frontier = 0 } = frame;
  if (placing) return lessonCounters(placing, options.method);
  if (reached === undefined || options.view === "guards") {
    return { rooms: summary.rooms, guards: summary.count, bound: summary.bound };
  }
  if (!search) return { "cells reached": reached, frontier };
  const { touched, pushes, answer } = search;
  return {
    "cells reached": reached,
    "cells touched": touched,
    "queue pushes": pushes,
    "its answer": answer ?? "–",
  };
}

function counterPanel(figure: Figure, solution: Solution, frame: Frame): TemplateResult {
  const entries = Object.entries(counters(figure, solution, frame)).map(
    ([name, value]) => html`<div><dt>${name}</dt><dd>${value.toLocaleString("en")}</dd></div>`,
  );
  const plot = solution.summary.guardLesson ? lessonPlot(figure, solution, frame.placing) : "";
  return panel("counters", "Counters", html`<dl>${entries}</dl>${plot}`);
}

/** The panels that the options ask for, which may be none. */
export function sidePanels(figure: Figure, solution: Solution): TemplateResult[] {
  if (figure.practice) return [];
  const { panels, view } = figure.options;
  const frame = solution.seek(figure.player.step);
  const guarding = view === "guards" || !!(frame.room ?? frame.placing);
  const explains = panels.includes("why") && view !== "route";
  const picks = (explains || solution.summary.guardLesson) && figure.options.editable;
  return [
    picks && roomPicker(figure, solution),
    panels.includes("code") && codePanel(figure, solution, frame, guarding),
    panels.includes("queue") && view !== "guards" && queuePanel(figure, frame),
    panels.includes("counters") && counterPanel(figure, solution, frame),
    explains && whyPanel(solution),
  ].filter((panel) => panel !== false);
}

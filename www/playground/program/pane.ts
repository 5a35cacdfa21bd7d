// The pane beside the board: two buttons, the editor, and what came of them.

import { html, render } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Activity } from "../activities/activity";
import type { App } from "../app/app";
import { Desk } from "./desk";
import { outputAt, troubleOf } from "./narration";
import styles from "./pane.css";
import { reading } from "./reading";
import { verdictView } from "./verdict";

/** Of a longer output, the end is shown. */
const LONGEST_OUTPUT = 4000;

const desks = new WeakMap<Activity, Desk>();
let shown: Desk | undefined;

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

function lightLine({ editor, problem, ran, judged, program, isCurrent }: Desk, step: number): void {
  if (problem?.line && problem.source === program.source) editor.light(problem.line, true);
  else if (ran && isCurrent) {
    const { lines, line, end } = ran.run;
    const isCrash = end === "crashed" && step === lines.length;
    const isMisstep = judged?.run === ran.run && judged.verdict.misstep?.step === step;
    editor.light((isCrash && line) || lines[step - 1] || null, isCrash || isMisstep);
  } else if (!ran || ran.source === program.source) editor.light(null, false);
}

function findings(app: App, desk: Desk): unknown {
  const { problem, ran, judged, isCurrent } = desk;
  const trouble = problem?.text ?? (ran ? troubleOf(ran.run) : "");
  const { step } = judged?.verdict.misstep ?? {};
  const goToMisstep =
    step && isCurrent && judged?.run === ran?.run ? () => app.bench.goTo(step) : null;
  return [
    trouble ? html`<p class="trouble">${trouble}</p>` : "",
    !judged && isCurrent && ran?.run.isWrong
      ? html`<p class="trouble">Its answer on this board is wrong. Press Find a bug to see why.</p>`
      : "",
    judged ? verdictView(app, judged.verdict, judged.line, goToMisstep) : "",
  ];
}

function view(app: App, desk: Desk, step: number): unknown {
  const { ran, isBusy, isCurrent, program } = desk;
  const output = ran && isCurrent ? outputAt(ran.run, step) : "";
  const isEdited = ran && ran.source !== program.source;
  const status = desk.status || (isEdited ? "Edited since this run" : "");
  const isSpeaking = ran && (ran.run.prints.length > 0 || "call" in ran.run.way);
  return html`<div class="actions">
      <button class="primary" aria-disabled=${isBusy} aria-keyshortcuts="Control+Enter" @click=${() => desk.ask("watch")}>Run</button>
      <button aria-disabled=${isBusy} @click=${() => desk.ask("findBug")}>Find a bug</button>
      <span class="status">${status}</span>
      ${isBusy ? html`<button @click=${() => desk.stop()}>Stop</button>` : ""}</div>
    <div class="editor">${desk.editor.element}</div>
    <div class="results" tabindex="0" role="group" aria-label="Results">
      <div role="status" class=${desk.judged && desk.judged.source !== program.source ? "outdated" : ""}>${guard([desk.problem, ran, desk.judged, isCurrent], () => findings(app, desk))}</div>
      ${guard([ran, program.choices], () => (ran ? reading(ran.run, program.choices, (choices) => desk.choose(choices)) : ""))}
      ${isSpeaking ? html`<div class="output" tabindex="0" role="group" aria-label="Output"><pre>${output.slice(-LONGEST_OUTPUT)}</pre></div>` : ""}</div>`;
}

export function renderPane(app: App, pane: HTMLElement): void {
  const { activity } = app;
  const desk =
    activity.kind === "program" ? (desks.get(activity) ?? new Desk(app, activity)) : undefined;
  const isNew = desk !== shown;
  if (isNew) shown?.stop();
  shown = desk;
  if (!desk) return;
  desks.set(activity, desk);
  const { step } = app.shown.place;
  desk.editor.set(desk.program.source);
  desk.follow();
  render(view(app, desk, step), pane);
  lightLine(desk, step);
  if (isNew && !desk.program.source) desk.editor.focus();
}

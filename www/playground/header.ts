// The page's header: the present activity, and the ways in.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { questions } from "./activities/questions";
import type { App, DrawerName } from "./app/app";
import { exampleOf } from "./app/gallery";
import { isCramped } from "./app/palace";
import { drawers } from "./drawers";
import { changeView, openQuestion } from "./lessons/course";
import { puzzleTitles } from "./sharing/report";
import { button, icon, segments } from "./widgets/controls";

function titleOf(app: App): [name: string, remark: string] {
  const { card, kind, isKept, isExample } = app.activity;
  const [question, { practice }] = [openQuestion(app), app.settings];
  if (question)
    return [`Lesson ${questions.indexOf(question) + 1} of ${questions.length}`, question.topic];
  const kept = app.library.refused.includes(card) ? "Only in this tab" : "Saved in this browser";
  if (practice !== "off") return [card.name || puzzleTitles[practice], isKept ? kept : ""];
  const invites = kind === "drawing" && app.bench.tool === "wall" && !isCramped(app.board);
  const example = isExample && exampleOf(app.board)?.name;
  const name =
    card.name ||
    example ||
    (kind === "lesson" ? "Lesson" : kind === "program" ? "Your program" : "Untitled drawing");
  return [name, isKept ? kept : invites ? "Drag to draw a wall" : ""];
}

function title(app: App): TemplateResult {
  const [name, remark] = titleOf(app);
  return html`<p id="activity"><b>${name}</b> <span>${remark}</span></p>`;
}

function activityControls(app: App): unknown {
  const { kind, isKept } = app.activity;
  if (kind !== "drawing") return button(`Leave the ${kind}`, () => app.leave(), "link");
  const choose = (view: "route" | "guards"): void => {
    changeView(app, view);
    if (!isKept) app.play();
  };
  return segments("Question", app.settings.view, { route: "Route", guards: "Guards" }, choose);
}

export function header(app: App): TemplateResult {
  const { activity, bench, library } = app;
  const ways = (Object.keys(drawers) as DrawerName[]).map(
    (
      name,
    ) => html`<button id="open-${name}" aria-expanded=${app.drawer === name} aria-controls="drawer"
      @click=${() => app.toggleDrawer(name)}>${icon(drawers[name].icon)}<span>${drawers[name].title}</span></button>`,
  );
  const state = [
    activity,
    activity.card,
    activity.isKept,
    bench.document,
    bench.tool,
    library.held.length,
  ];
  return html`${guard(state, () => title(app))}
    <button id="new" @click=${() => app.startAfresh()}>${icon("M12 6v12M6 12h12")}New</button>
    <div class="activity-controls">${activityControls(app)}</div>
    <nav aria-label="Playground">${ways}</nav>`;
}

// The playground's chrome: header, drawer, dialog and message.

import { html, render, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import type { View } from "../model";
import type { App, DrawerName } from "./app/app";
import { endPresenting, isPresenting, present } from "./app/present";
import { boardsDrawer } from "./drawers/boards";
import { checkDrawer } from "./drawers/check";
import { filesDrawer } from "./drawers/files";
import { helpDrawer } from "./drawers/help";
import { lessonsDrawer } from "./drawers/lessons";
import { rulesDrawer } from "./drawers/rules";
import { shareDrawer } from "./drawers/share";
import { changeSearch, chooseTool } from "./lessons/course";
import { firstHint, leadLine } from "./welcome";
import { button, closeButton, icon } from "./widgets/controls";

const drawers: Record<DrawerName, [title: string, icon: string, body: (app: App) => unknown]> = {
  boards: ["Boards", "M4 4h7v7H4zm9 0h7v7h-7zM4 13h7v7H4zm9 0h7v7h-7z", boardsDrawer],
  rules: ["Rules", "M4 7h9m4 0h3M4 17h3m4 0h9M13 4.5h4v5h-4zm-6 10h4v5H7z", rulesDrawer],
  lessons: [
    "Lessons",
    "M12 7C10 5 7 5 3.5 5v13c3.5 0 6.5 0 8.5 2 2-2 5-2 8.5-2V5C17 5 14 5 12 7v13",
    lessonsDrawer,
  ],
  check: ["Check", "M4 4h16v16H4zm4 8.5 3 3 5-6.5", checkDrawer],
  files: ["Files", "M3.5 19V5H10l2 3h8.5v11z", filesDrawer],
  share: ["Share", "M12 15V4M8 7.5 12 4l4 3.5M5 12v8h14v-8", shareDrawer],
  help: [
    "Help",
    "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m6.5-2.3c0-3.2 5-3.2 5 0 0 2-2.5 1.8-2.5 3.8m0 3v.2",
    helpDrawer,
  ],
};
const views = { both: "Both", route: "Route", guards: "Guards" };

const SCREEN = "M3 4.5h18M5 4.5V16h14V4.5M12 16v2m-3.5 2.5L12 18l3.5 2.5";

function menu(app: App): TemplateResult {
  const choose = (view: View): void => {
    changeSearch(app, { view, compare: null });
    app.bench.goTo("end");
  };
  const viewChoices = Object.entries(views).map(
    ([
      view,
      label,
    ]) => html`<label><input type="radio" name="view" .checked=${live(app.settings.view === view)}
      ?disabled=${app.isPuzzle} @change=${() => choose(view as View)}><span>${label}</span></label>`,
  );
  const buttons = (Object.keys(drawers) as DrawerName[]).map(
    (
      name,
    ) => html`<button id="open-${name}" aria-expanded=${app.drawer === name} aria-controls="drawer"
      @click=${() => app.toggleDrawer(name)}>${icon(drawers[name][1])}<span>${drawers[name][0]}</span></button>`,
  );
  return html`<div class="views" role="radiogroup" aria-label="Problem shown">${viewChoices}</div>
    <nav aria-label="Playground">${buttons}<button id="present" @click=${() => present(app)}>${icon(SCREEN)}<span>Present</span></button></nav>`;
}

function drawer(app: App, name: DrawerName): unknown {
  const [title, , body] = drawers[name];
  const escaped = (event: KeyboardEvent): void => {
    if (event.key === "Escape") app.toggleDrawer(null);
  };
  return keyed(
    name,
    html`<div class="drawer" @keydown=${escaped}>
      <div class="heading"><h2 tabindex="-1">${title}</h2>${closeButton(`Close ${title}`, () => app.toggleDrawer(null))}</div>
      ${body(app)}</div>`,
  );
}

function message(app: App): TemplateResult {
  const { message } = app;
  const act = (): void => {
    app.dismiss();
    message?.action?.run();
  };
  const toast =
    message &&
    html`<div class="toast ${message.bad ? "bad" : ""}"><p>${message.text}</p>${message.action && button(message.action.label, act)}
    ${closeButton("Dismiss", () => app.dismiss())}</div>`;
  return html`<div role="alert">${toast}</div>`;
}

function part<Part extends HTMLElement>(id: string): Part {
  return document.getElementById(id) as Part;
}

let shownDrawer: DrawerName | null = null;

/** The keyboard follows a drawer in, and returns to its button afterwards. */
function renderDrawer(app: App): void {
  const aside = part("drawer");
  const hadFocus = aside.contains(document.activeElement);
  aside.hidden = !app.drawer;
  render(app.drawer && drawer(app, app.drawer), aside);
  if (app.drawer === shownDrawer) return;
  if (app.drawer) aside.querySelector("h2")?.focus();
  else if (hadFocus) part(`open-${shownDrawer}`).focus();
  shownDrawer = app.drawer;
}

function renderDialog(app: App): void {
  const element = part<HTMLDialogElement>("dialog");
  const { dialog } = app;
  const heading = html`<div class="heading"><h2 id="dialog-title">${dialog?.title}</h2>
    ${closeButton("Close", () => app.closeDialog())}</div>`;
  // A modal dialog covers the page's own message.
  render(dialog && [heading, dialog.body(), message(app)], element);
  render(dialog ? "" : message(app), part("message"));
  element.onclose = () => element.open || app.closeDialog();
  if (dialog && !element.open) element.showModal();
  if (!dialog && element.open) element.close();
}

function showHandIn(app: App): void {
  endPresenting(app);
  if (app.drawer !== "share") app.toggleDrawer("share");
  part("drawer").querySelector("input")?.focus();
}

function renderLead(app: App): void {
  const { classList } = document.body;
  classList.toggle("lesson", !!app.bench.root.querySelector(".panels, .panes, .stops"));
  classList.toggle("asking", app.activity.kind === "lesson");
  classList.toggle("puzzling", app.isPuzzle);
  classList.toggle("handed-in", app.isPuzzle && !!app.settings.student);
  app.bench.root.host.toggleAttribute("presenting", isPresenting());
  const end = closeButton("Stop presenting", () => endPresenting(app));
  render(leadLine(app, isPresenting() ? end : null), part("lead"));
  render(firstHint(app), part("first-hint"));
  const handIn = html`<button slot="hand-in" class="primary" @click=${() => showHandIn(app)}>Hand in</button>`;
  render(app.isPuzzle ? handIn : "", app.bench.root.host as HTMLElement);
}

export function renderPage(app: App): void {
  if (!app.bench.shown) return;
  const { theme } = app.settings;
  const { dataset } = document.documentElement;
  if (dataset.theme !== theme) dataset.theme = theme;
  if (!isPresenting()) chooseTool(app);
  renderLead(app);
  render(menu(app), part("menu"));
  renderDrawer(app);
  renderDialog(app);
}

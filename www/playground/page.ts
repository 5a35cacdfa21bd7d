// Puts the page together: header, editor, figure, drawer, dialog and message.

import { html, render, type TemplateResult } from "lit-html";
import type { App, DrawerName } from "./app/app";
import { isCramped } from "./app/palace";
import { drawer } from "./drawers";
import { header } from "./header";
import { grainNotice, leadLine, onwardButton } from "./lead";
import { chooseTool, nextButton } from "./lessons/course";
import { endPresenting, isPresenting } from "./lessons/present";
import { renderProgram } from "./program-pane";
import figureStyles from "./styles/figure.css";
import { moreButton, trayOf } from "./tool-tray";
import { button, closeButton } from "./widgets/controls";

function message(app: App): TemplateResult {
  const { message } = app;
  const act = (): void => {
    app.dismiss();
    message?.action?.run();
  };
  const toast =
    message &&
    html`<div class="toast ${message.bad ? "bad" : ""} ${message.brief ? "brief" : ""}"><p>${message.text}</p>${message.action && button(message.action.label, act)}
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
  render(drawer(app), aside);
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
  app.showTab("share", "Link");
  part("drawer").querySelector<HTMLElement>(".tab input")?.focus();
}

/** Lays the figure's own controls out for this page. */
export function styleFigure({ bench: { root } }: App): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(figureStyles);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

function renderFigure(app: App): void {
  const host = app.bench.root.host as HTMLElement;
  const [onward, hadFocus] = [onwardButton(app), nextButton(app)?.matches(":focus")];
  const states = [
    onward && "ended",
    `tools-${isPresenting() || app.isPuzzle ? "none" : trayOf(app)}`,
    isPresenting() && "presenting",
    isCramped(app.board) && app.activity.kind !== "lesson" && "cramped",
    app.drawer && "beside-drawer",
    app.activity.kind === "lesson" && "asking",
    app.activity.kind === "program" && "running",
    app.activity.kind === "program" && !app.board.start && "no-answer",
    app.isPuzzle && app.settings.student && "handed-in",
  ];
  const className = states.filter(Boolean).join(" ");
  // The figure draws itself again whenever an attribute is set.
  if (host.className !== className) host.className = className;
  const handIn = html`<button slot="hand-in" class="primary" @click=${() => showHandIn(app)}>Hand in</button>`;
  render([leadLine(app), grainNotice(app), onward, app.isPuzzle ? handIn : moreButton(app)], host);
  if (onward && hadFocus) host.querySelector<HTMLElement>("[slot=onward]")?.focus();
}

export function renderPage(app: App): void {
  if (!app.bench.shown) return;
  const { theme } = app.settings;
  const { dataset } = document.documentElement;
  if (dataset.theme !== theme) dataset.theme = theme;
  if (!isPresenting()) chooseTool(app);
  renderFigure(app);
  render(header(app), part("menu"));
  renderProgram(app, part("program"));
  renderDrawer(app);
  renderDialog(app);
}

import { defineElement } from "../element/define";
import { WorkbenchElement } from "../element/workbench-element";
import { workbenchIn } from "../element/workbench-in";
import { addAnnotateTool } from "./annotating/tool";
import { App } from "./app/app";
import { isAtRisk, renderWarning } from "./app/backup";
import { fitRoom } from "./lessons/present";
import { isTextField, listenForImports } from "./loading/imports";
import { loadLanguages } from "./loading/parts";
import { renderPage, styleFigure } from "./page";
import { isSettled } from "./widgets/controls";

function followLanguage(app: App): void {
  // If loading fails, each activity asks once more.
  let askedFor: unknown = null;
  app.bench.subscribe(() => {
    const lang = app.bench.shown?.settings.lang || document.documentElement.lang;
    if (askedFor === app.activity || /^(en\b|$)/i.test(lang)) return;
    askedFor = app.activity;
    loadLanguages(app);
  });
}

async function start(): Promise<void> {
  const element = document.querySelector("queens-palace") as HTMLElement;
  const bench = await workbenchIn(element);
  // Where wasm cannot run, the figure says why.
  if (!bench) return;
  const app: App = new App(bench, () => {
    renderPage(app);
    renderWarning(app);
  });
  styleFigure(app);
  app.start();
  followLanguage(app);
  addAnnotateTool(app);
  listenForImports(app);
  const { activities } = app;
  addEventListener("storage", (event) => activities.refresh(event));
  // A page that comes back from the browser's cache has missed those events.
  addEventListener("pageshow", ({ persisted }) => persisted && activities.refresh());
  // A phone may discard a hidden tab without any further event.
  document.addEventListener("visibilitychange", () => activities.remember());
  addEventListener("pagehide", () => activities.remember());
  addEventListener("beforeunload", (event) => isAtRisk(app) && event.preventDefault());
  addEventListener("hashchange", () => app.followLink());
  document.addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && isSettled(event);
    const ours = event.target !== element && !app.dialog && (isUndo || !isTextField(event));
    if (ours) bench.press(event);
  });
}

defineElement(WorkbenchElement);
fitRoom();
addEventListener("resize", fitRoom);
start();

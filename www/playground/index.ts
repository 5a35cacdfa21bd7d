import { defineElement } from "../element/define";
import { workbenchIn } from "../element/workbench-in";
import { addAnnotateTool } from "./annotating/tool";
import { App } from "./app/app";
import { isAtRisk, renderWarning } from "./app/backup";
import { fitRoom } from "./app/present";
import { isTextField, listenForImports } from "./loading/imports";
import { loadLanguages } from "./loading/parts";
import { renderPage } from "./page";

function followLanguage(app: App): void {
  // If loading fails, each document asks once more.
  let askedFor: unknown = null;
  app.bench.subscribe(() => {
    const lang = app.bench.shown?.settings.lang || document.documentElement.lang;
    if (askedFor === app.bench.tag || /^(en\b|$)/i.test(lang)) return;
    askedFor = app.bench.tag;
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
  app.start();
  followLanguage(app);
  addAnnotateTool(app);
  listenForImports(app);
  addEventListener("storage", ({ key, newValue }) => app.library.refresh(key, newValue === null));
  // A page that comes back from the browser's cache has missed those events.
  addEventListener("pageshow", ({ persisted }) => persisted && app.library.refresh());
  addEventListener("beforeunload", (event) => isAtRisk(app) && event.preventDefault());
  addEventListener("hashchange", () => app.followLink());
  document.addEventListener("keydown", (event) => {
    const ours = event.target !== element && !app.dialog && !isTextField(event);
    if (ours) bench.press(event);
  });
}

defineElement();
fitRoom();
addEventListener("resize", fitRoom);
start();

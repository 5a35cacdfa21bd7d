import type { FigureElement } from "../figure/element";
import { init } from "../solver/runtime";
import { App } from "./app";
import { isTextField, listenForImports } from "./import";
import { renderPage } from "./page";

async function start(): Promise<void> {
  const element = document.querySelector("queens-palace") as unknown as FigureElement;
  // Where wasm cannot run, the figure says why.
  await Promise.all([init(), element.awake]);
  const app: App = new App(element, () => renderPage(app));
  app.start();
  listenForImports(app);
  addEventListener("hashchange", () => app.followLink());
  document.addEventListener("keydown", (event) => {
    const ours = event.target !== element && !app.dialog && !isTextField(event);
    if (ours) element.press(event);
  });
}

start();

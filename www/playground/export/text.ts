import { withOptions } from "../../figure/documents";
import { figureText } from "../../figure/wasm";
import type { App } from "../app/app";
import { download } from "../widgets/download";

export function saveFigureText(app: App): void {
  const [snapshot, { piece }] = [app.snapshot(), app.settings];
  // Without any option, it would be opened under whatever rules are on screen by then.
  const hasOptions = Object.keys(snapshot.options).length > 0;
  const text = figureText(hasOptions ? snapshot : withOptions(snapshot, { piece }));
  download(`${app.autosave.name || "queens-palace"}.txt`, new Blob([text], { type: "text/plain" }));
}

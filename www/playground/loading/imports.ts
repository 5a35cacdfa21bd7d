// Paste, drop and open all lead to the importer.

import type { App } from "../app/app";
import { restoreFile } from "../app/backup";
import { withPart } from "./parts";

/** `markup` is the HTML that came with a pasted text. */
export const importText = (app: App, text: string, markup = ""): Promise<void> =>
  withPart(app, "tools", "the importer", ({ importAll, sheetText }) =>
    importAll(app, [sheetText(markup, text) ?? text]),
  );

export async function importFiles(app: App, files: File[]): Promise<void> {
  const boards: File[] = [];
  for (const file of files) if (!(await restoreFile(app, file))) boards.push(file);
  if (boards.length)
    await withPart(app, "tools", "the importer", ({ importAll }) => importAll(app, boards));
}

export const isTextField = ({ target }: Event): boolean =>
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && target.type !== "checkbox" && target.type !== "radio");

export function listenForImports(app: App): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const [text, markup] = ["text/plain", "text/html"].map((type) => data?.getData(type) ?? "");
    // A spreadsheet's cells come with a picture of them, and a picture with its name or address.
    const isCells =
      /\t/.test(text) || /\n/.test(text.trim()) || (!!text && !/^\S+:\/\/|\.\w{3,4}$/.test(text));
    const files = [...(data?.files ?? [])].filter(
      (file) => !(isCells && file.type.startsWith("image/")),
    );
    if (!files.length && (isTextField(event) || !text)) return;
    event.preventDefault();
    if (files.length) importFiles(app, files);
    else importText(app, text, markup);
  };
  const highlight = (on: boolean): boolean => document.body.classList.toggle("dropping", on);
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    highlight(true);
  });
  document.addEventListener("dragleave", () => highlight(false));
  document.addEventListener("drop", (event) => {
    highlight(false);
    take(event, event.dataTransfer);
  });
}

// Paste, drop and open all lead to the importer.

import type { App } from "../app/app";
import { restoreFile } from "../app/backup";
import { hasProgram, LONGEST_PROGRAM } from "../app/programs";
import { withPart } from "./parts";

/** `markup` is the HTML that came with a pasted text. */
export async function importText(app: App, text: string, markup = ""): Promise<void> {
  if (hasProgram(text)) return app.openLink(text.trim(), { keep: true });
  await withPart(app, "tools", "the importer", ({ importAll, sheetText }) =>
    importAll(app, [sheetText(markup, text) ?? text]),
  );
}

export async function openProgramFile(app: App, file: File): Promise<void> {
  try {
    if (file.size > LONGEST_PROGRAM)
      throw new Error(`a program may have ${LONGEST_PROGRAM / 1000} kB`);
    const source = await file.text();
    if (source.includes("\0")) throw new Error("it is not text in UTF-8, which Python needs");
    app.openProgram(source, file.name);
  } catch (error) {
    app.fail(file.name, error);
  }
}

export async function importFiles(app: App, files: File[]): Promise<void> {
  const boards: File[] = [];
  for (const file of files) {
    // Elsewhere, such a file is searched for a board.
    if (app.activity.card.program && /\.py$/i.test(file.name)) await openProgramFile(app, file);
    else if (!(await restoreFile(app, file))) boards.push(file);
  }
  if (boards.length)
    await withPart(app, "tools", "the importer", ({ importAll }) => importAll(app, boards));
}

export const isTextField = ({ target }: Event): boolean =>
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLElement && target.isContentEditable) ||
  (target instanceof HTMLInputElement && target.type !== "checkbox" && target.type !== "radio");

export function listenForImports(app: App): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    // The editor has taken it.
    if (event.defaultPrevented) return;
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

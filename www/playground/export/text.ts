import { withOptions } from "../../figure/documents";
import { figureText, readDocument } from "../../figure/wasm";
import type { Document } from "../../model";
import type { Program } from "../storage/card";
import { download } from "../widgets/download";

/** The name goes first, as a title. One that would be read as cells is left to the file's own name. */
function withTitle(name: string, text: string): string {
  try {
    const { title, typos } = readDocument(`# ${name}\n${text}`);
    return title === name && !typos.length ? `# ${name}\n${text}` : text;
  } catch {
    return text;
  }
}

export function saveFigureText(document: Document, name: string): void {
  // Without any option, it would be opened under whatever rules are on screen by then.
  const hasOptions = Object.keys(document.options).length > 0;
  const text = figureText(hasOptions ? document : withOptions(document, { piece: "queen" }));
  const file = new Blob([name ? withTitle(name, text) : text], { type: "text/plain" });
  download(`${name || "queens-palace"}.txt`, file);
}

export function saveProgram({ source }: Program, name: string): void {
  download(
    `${name.replace(/\.py$/i, "") || "program"}.py`,
    new Blob([source], { type: "text/x-python" }),
  );
}

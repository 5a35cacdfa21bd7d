import { html } from "lit-html";
import type { Board } from "../../model";
import type { App } from "../app/app";
import { exportPng, exportSvg } from "../export/still";
import { saveFigureText, saveProgram } from "../export/text";
import { importFiles, importText } from "../loading/imports";
import { withPart } from "../loading/parts";
import { Note } from "../storage/note";
import { button, codeField, fileButton, form, hint, row, section } from "../widgets/controls";
import { download } from "../widgets/download";

const typedBoard = new Note("typed-board", "sessionStorage");

function saveSpoj(app: App, formatSpoj: (board: Board) => string): void {
  const { board, settings } = app;
  download("queens-palace.in", new Blob([formatSpoj(board)]));
  const missing = (["start", "finish"] as const).filter((marker) => !board[marker]);
  if (missing.length) {
    const lack = `this board has no ${missing.join(" and no ")}`;
    app.tell(`Saved, but ${lack}. Every test of SPOJ QUEEN has both.`, true);
  } else if (settings.piece !== "queen" || settings.range) {
    app.tell("Saved. SPOJ input holds no rules, so its answer is that of a queen without a range.");
  }
}

export function openTab(app: App): unknown {
  return section(
    "Open a board",
    hint(
      "A saved file or link, a contest's sample, an array from a program, a sheet, or a picture of a maze. You can also paste or drop one anywhere on the page.",
    ),
    row(fileButton("Open a file", (files) => importFiles(app, files))),
    form(
      () => importText(app, typedBoard.text),
      codeField("Or type a board", typedBoard, "S..X\n.X.+\n...F", 4),
      row(html`<button>Open this text</button>`),
    ),
  );
}

export function filesTab(app: App): unknown {
  const { program, name } = app.activity.card;
  return [
    section(
      "Save",
      program ? row(button("The program", () => saveProgram(program, name))) : "",
      row(
        button("Figure text", () => saveFigureText(app.snapshot(), app.activity.card.name)),
        button("SPOJ input", () =>
          withPart(app, "tools", "the SPOJ format", ({ formatSpoj }) => saveSpoj(app, formatSpoj)),
        ),
      ),
      hint("Figure text keeps everything. SPOJ input has no doors or pins, so they become floor."),
    ),
    section(
      "Export",
      row(
        button("SVG", () => exportSvg(app)),
        button("PNG", () => exportPng(app)),
        button("GIF", () =>
          withPart(app, "gif", "the GIF maker", ({ exportGif }) => exportGif(app)),
        ),
      ),
      hint("SVG and PNG show this step; the GIF plays the timeline."),
    ),
  ];
}

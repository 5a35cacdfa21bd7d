import { html, type TemplateResult } from "lit-html";
import { type Tool, tools } from "../edit/editor";
import { zoomBy } from "../edit/keyboard";
import type { Figure } from "../figure";
import { iconButton } from "./button";
import { icon, pieceIcon } from "./icons";

function toolButton({ editor, options }: Figure, tool: Tool): TemplateResult {
  const [shortcut, tip] = tools[tool];
  return iconButton({
    label: tool[0].toUpperCase() + tool.slice(1),
    icon: tool === "guard" ? pieceIcon(options.guard) : icon(tool),
    kind: "tool",
    tip,
    shortcut,
    pressed: editor.tool === tool,
    press: () => editor.pick(tool),
  });
}

export function toolbar(figure: Figure): TemplateResult {
  const { editor, engaged, workspace } = figure;
  const { past, future } = editor.history;
  const editing = iconButton({
    label: engaged ? "Done" : "Edit",
    icon: icon(engaged ? "done" : "edit"),
    kind: "mode",
    tip: engaged ? "Let the page scroll again" : "Draw with a finger, zoom with the wheel",
    press: () => (engaged ? figure.leave() : editor.pick(editor.tool)),
  });
  return html`<div class="tools" part="tools" role="group" aria-label="Drawing tools">
    ${workspace ? "" : editing}${editor.offered.map((tool) => toolButton(figure, tool))}
    ${iconButton({ label: "Undo", icon: icon("undo"), shortcut: "Control+Z", disabled: !past.length, press: () => editor.undo(true) })}
    ${iconButton({ label: "Redo", icon: icon("redo"), shortcut: "Control+Y", disabled: !future.length, press: () => editor.undo(false) })}
  </div>`;
}

export function zoomButtons(figure: Figure): TemplateResult {
  const zoom = (direction: number) => (): void => zoomBy(figure, direction);
  return html`<div class="zoom" role="group" aria-label="View">
    ${iconButton({ label: "Zoom out", icon: icon("zoomOut"), shortcut: "-", press: zoom(-1) })}
    ${iconButton({ label: "Zoom in", icon: icon("zoomIn"), shortcut: "=", press: zoom(1) })}
    ${iconButton({ label: "Fit", icon: icon("fit"), shortcut: "0", disabled: figure.camera.isFitted, press: zoom(0) })}
  </div>`;
}

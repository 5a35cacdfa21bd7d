import { html, type TemplateResult } from "lit-html";
import { pickTool, stopEditing, zoomBy } from "../figure/actions";
import type { Figure } from "../figure/figure";
import type { Shown } from "../figure/shown";
import { toolKeys } from "../figure/tools";
import { iconButton } from "./button";
import { guardIcon, icon, pathIcon } from "./icons";

export function toolbar(figure: Figure, { settings, say }: Shown): TemplateResult {
  const {
    editor,
    attention: { engaged },
    host,
  } = figure;
  const editing = iconButton({
    label: say(engaged ? "control.done" : "control.edit"),
    icon: icon(engaged ? "done" : "edit"),
    kind: "mode",
    tip: say(engaged ? "control.done-tip" : "control.edit-tip"),
    press: () => (engaged ? stopEditing(figure) : pickTool(figure, editor.tool)),
  });
  const tools = figure.tools.map((tool) =>
    iconButton({
      label: say(`tool.${tool}`),
      icon: tool === "guard" ? guardIcon(settings.guard) : icon(tool),
      kind: "tool",
      tip: say(`tool.${tool}-tip`),
      shortcut: toolKeys[tool],
      pressed: editor.tool === tool,
      press: () => pickTool(figure, tool),
    }),
  );
  const { pageTool } = editor;
  const guest =
    pageTool &&
    iconButton({
      label: pageTool.name,
      icon: pathIcon(pageTool.icon),
      kind: "tool",
      tip: pageTool.tip,
      shortcut: pageTool.key,
      pressed: editor.tool === "page",
      press: () => pickTool(figure, "page"),
    });
  const travel = (way: "undo" | "redo", shortcut: string): TemplateResult =>
    iconButton({
      label: say(`control.${way}`),
      icon: icon(way),
      shortcut,
      disabled: !editor.history.can(way),
      press: () => editor[way](),
    });
  const buttons = [
    host.workspace ? "" : editing,
    tools,
    guest ?? "",
    host.workspace ? html`<slot name="tools"></slot>` : "",
    travel("undo", "Control+Z"),
    travel("redo", "Control+Y"),
  ];
  return html`<div class="tools" part="tools" role="group" aria-label=${say("control.tools")}>${buttons}</div>`;
}

export function zoomButtons(figure: Figure): TemplateResult {
  const { say, camera } = figure;
  const zoom = (direction: number) => (): void => zoomBy(figure, direction);
  return html`<div class="zoom" role="group" aria-label=${say("control.view")}>${[
    iconButton({
      label: say("control.zoom-out"),
      icon: icon("zoomOut"),
      shortcut: "-",
      press: zoom(-1),
    }),
    iconButton({
      label: say("control.zoom-in"),
      icon: icon("zoomIn"),
      shortcut: "=",
      press: zoom(1),
    }),
    iconButton({
      label: say("control.fit"),
      icon: icon("fit"),
      shortcut: "0",
      disabled: camera.isFitted,
      press: zoom(0),
    }),
  ]}</div>`;
}

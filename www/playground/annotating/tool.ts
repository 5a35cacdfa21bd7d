// The Annotate tool: its place among the figure's tools, and its panel beside the figure.

import { nothing, render } from "lit-html";
import type { Tool } from "../../figure/tools";
import type { App } from "../app/app";
import type { Owner } from "./annotations";
import { Annotator } from "./annotator";
import { annotatingPanel, type PanelActions } from "./panel";

/** The click that follows a tap comes within this time. */
const TAP_MS = 400;

export function addAnnotateTool(app: App): void {
  const { bench } = app;
  const annotator = new Annotator(app);
  const panel = document.createElement("section");
  panel.id = "annotating";
  panel.setAttribute("aria-label", "Annotations and stops");
  bench.root.host.after(panel);
  let toolBefore: Tool = "wall";
  let strokeStop: Owner = null;
  let stopInSight: Owner = null;

  const actions: PanelActions = {
    render: show,
    focusBoard: () => bench.root.querySelector("canvas")?.focus(),
    focus(selector) {
      show();
      panel.querySelector<HTMLElement>(selector)?.focus();
    },
    close() {
      actions.focusBoard();
      bench.tool = toolBefore;
    },
  };

  function show(): void {
    const isOpen = bench.tool === "page" && !!bench.shown && bench.shown.summary.mode !== "puzzle";
    if (bench.tool !== "page") toolBefore = bench.tool;
    // An annotation is made at a step, so that step should stand still.
    if (isOpen && panel.hidden && bench.playing) bench.play(false);
    panel.hidden = !isOpen;
    render(isOpen ? annotatingPanel(annotator, actions) : nothing, panel);
    if (!isOpen || annotator.stop === stopInSight) return;
    stopInSight = annotator.stop;
    panel.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  function askForLabel(): void {
    const focus = (): void => actions.focus(".label");
    focus();
    // A tap gives the board the focus only after the finger has lifted.
    const signal = AbortSignal.timeout(TAP_MS);
    bench.root.querySelector(".middle")?.addEventListener("click", focus, { once: true, signal });
  }

  bench.addTool({
    name: "Annotate",
    tip: "Add marks, arrows, labels and stops",
    key: "A",
    icon: "M4 5h16v11h-8l-4 4v-4H4zm4 4h8m-8 3h5",
    get spans() {
      return annotator.mode === "mark" || annotator.mode === "arrow";
    },
    begin() {
      bench.play(false);
      strokeStop = annotator.stop;
    },
    sketch: (document, gesture) => annotator.outcome(document, strokeStop, gesture).document,
    finish(gesture) {
      annotator.finish(strokeStop, gesture);
      if (annotator.mode === "label" && annotator.chosen) askForLabel();
    },
  });
  bench.subscribe(show);
  show();
}

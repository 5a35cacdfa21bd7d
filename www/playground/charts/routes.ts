// The route algorithms side by side, on the current board.

import { html, type TemplateResult } from "lit-html";
import type { Options } from "../../figure/api";
import { number } from "../../figure/words/phrases";
import { fastEffort, RouteTrial } from "../../generated/solver/bindings.js";
import { messageOf } from "../../message";
import { runtime } from "../../solver/runtime";
import type { App } from "../app";
import { hint } from "../controls";
import { algorithms } from "../lesson-names";
import { complete } from "./trials";

type Name = Options["algorithm"];

interface Effort {
  done: boolean;
  moves: number | null;
  touched: number;
  pushes: number;
}

function chart(efforts: Map<Name, Effort>): TemplateResult {
  const bar = (effort: Effort, measure: "touched" | "pushes"): TemplateResult => {
    const most = Math.max(1, ...[...efforts.values()].map((other) => other[measure]));
    return html`<td><i class="bar" .style=${`width:${(100 * effort[measure]) / most}%`}></i>${number(effort[measure])}</td>`;
  };
  const answer = ({ done, moves }: Effort): TemplateResult => {
    const wrong = done && moves !== efforts.get("fast")?.moves;
    return html`<td class=${wrong ? "bad" : ""}>${done ? (moves ?? "none") : "…"}${wrong ? " (wrong)" : ""}</td>`;
  };
  const rows = [...efforts].map(
    ([name, effort]) =>
      html`<tr><th scope="row">${algorithms[name][0]}</th>${answer(effort)}${bar(effort, "touched")}${bar(effort, "pushes")}</tr>`,
  );
  return html`<table class="bars">
    <thead><tr><th>Algorithm</th><th>Moves</th><th>Cells touched</th><th>Queue pushes</th></tr></thead>
    <tbody>${rows}</tbody></table>`;
}

export function showRouteComparison(app: App): void {
  const { board } = app;
  const { piece, range } = app.figure.options;
  const efforts = new Map<Name, Effort>();
  let problem = "";

  const run = async (signal: AbortSignal): Promise<void> => {
    try {
      efforts.set(
        "fast",
        runtime.call(() => fastEffort(board, piece)),
      );
      // The naive search may take long, so it comes last.
      for (const name of ["flags", "stop-at-visited", "states", "naive"] as const) {
        await complete<Effort>(
          () => new RouteTrial(board, piece, name),
          signal,
          (effort) => {
            efforts.set(name, effort);
            app.render();
          },
        );
      }
    } catch (error) {
      problem = `There is nothing to compare: ${messageOf(error)}.`;
      efforts.clear();
      app.render();
    }
  };
  const method = `Each search covers the whole board with a ${piece}${range ? " without a range" : ""}. The fast one queues tiles of 8×8 cells and touches all 64 in one operation, so its figures count tiles.`;
  app.showDialog("The algorithms on this board", (closed) => {
    queueMicrotask(() => run(closed));
    return () => (problem ? html`<p>${problem}</p>` : [chart(efforts), hint(method)]);
  });
}

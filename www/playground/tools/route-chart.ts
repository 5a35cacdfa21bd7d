// The route algorithms side by side, on the current board.

import { html, type TemplateResult } from "lit-html";
import { messageOf } from "../../errors";
import { RouteTrial } from "../../generated/tools/bindings.js";
import type { RouteEffort } from "../../model";
import { nextTask } from "../../next-task";
import { runInSlices } from "../../run-in-slices";
import type { App } from "../app/app";
import { algorithms, type MenuAlgorithm } from "../lessons/names";
import { hint } from "../widgets/controls";
import { runtime } from "./wasm";

function chart(efforts: Map<MenuAlgorithm, RouteEffort>): TemplateResult {
  const bar = (effort: RouteEffort, measure: "touched" | "pushes"): TemplateResult => {
    const most = Math.max(1, ...[...efforts.values()].map((other) => other[measure]));
    return html`<td><i class="bar" .style=${`width:${(100 * effort[measure]) / most}%`}></i>${effort[measure].toLocaleString("en")}</td>`;
  };
  const answer = (name: MenuAlgorithm, { done, moves }: RouteEffort): TemplateResult => {
    const fault = name === "dfs" ? " (longer)" : " (wrong)";
    const wrong = done && moves !== efforts.get("fast")?.moves;
    return html`<td class=${wrong ? "bad" : ""}>${done ? (moves ?? "none") : "…"}${wrong ? fault : ""}</td>`;
  };
  const rows = [...efforts].map(
    ([name, effort]) =>
      html`<tr><th scope="row">${algorithms[name][0]}</th>${answer(name, effort)}${bar(effort, "touched")}${bar(effort, "pushes")}</tr>`,
  );
  return html`<table class="bars">
    <thead><tr><th>Algorithm</th><th>Moves</th><th>Looks</th><th>Pushes</th></tr></thead>
    <tbody>${rows}</tbody></table>`;
}

export function showRouteComparison(app: App): void {
  const { document } = app.shown;
  const { piece, range } = app.settings;
  const efforts = new Map<MenuAlgorithm, RouteEffort>();
  let problem = "";

  const run = async (signal: AbortSignal): Promise<void> => {
    try {
      // These two may take long, so they come last.
      const slow = ["bfs", "dfs"];
      const names = Object.keys(algorithms).filter((name) => !slow.includes(name));
      for (const name of [...names, ...slow] as MenuAlgorithm[]) {
        const look = (trial: RouteTrial): void => {
          const effort = trial.effort();
          if (effort) efforts.set(name, effort);
          app.render();
        };
        await nextTask();
        await runInSlices(runtime, () => new RouteTrial(document, name), look, signal);
      }
    } catch (error) {
      problem = `There is nothing to compare: ${messageOf(error)}.`;
      efforts.clear();
      app.render();
    }
  };
  const method = `A look is one test of one cell. Each search covers the whole board with a ${piece}${range ? ` of range ${range}` : ""}. The fast one looks at a tile of 8×8 cells in one operation, so its figures count tiles.`;
  app.showDialog("The algorithms on this board", (closed) => {
    run(closed);
    return () => (problem ? html`<p>${problem}</p>` : [chart(efforts), hint(method)]);
  });
}

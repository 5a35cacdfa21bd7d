// Backtracking's search tree: the present path, and the choices that were tried beside it.

import { html, type TemplateResult } from "lit-html";
import { polyline } from "../board/surface";
import type { Point } from "../board/view";
import type { Figure } from "../figure/figure";
import type { Shown } from "../figure/shown";
import type { Node, Tree } from "../model";
import { cellName } from "../words/naming";
import { lighting, panel } from "./panel";

/** The tree is one stop for Tab. The arrow keys go through its nodes. */
function moveFocus(event: KeyboardEvent): void {
  if (!event.key.startsWith("Arrow")) return;
  const { previousElementSibling: before, nextElementSibling: after } = event.target as Element;
  const node = /Left|Up/.test(event.key) ? before : after;
  if (node instanceof HTMLElement) node.focus();
  event.preventDefault();
}

export function treePanel(figure: Figure, { summary, say }: Shown, tree: Tree): TemplateResult {
  const { height, above, levels } = tree;
  const before = summary.timeline.parts.find(({ act }) => act === "guards")?.after ?? 0;
  // In hundredths of the panel. The root is at its top.
  const pointOf = ({ across }: Node, depth: number): Point => [
    100 * across,
    (100 * (depth + 1)) / (height + 0.4),
  ];
  const edges = { path: "", tried: "" };
  const nodes = levels.flatMap((level, depth) =>
    level.map((node) => {
      const { cell, step, stands, spent, solutions } = node;
      const [[x, y], parent] = [pointOf(node, depth), levels[depth - 1]?.at(-1)];
      const from: Point = parent ? pointOf(parent, depth - 1) : [50, 0];
      // Siblings hang from one bar, which runs between the levels and so crosses no node.
      const bar = (from[1] + y) / 2;
      edges[stands ? "path" : "tried"] += polyline(from, [from[0], bar], [x, bar], [x, y]);
      const name = cell ? cellName(cell, say.chessboard) : say("tree.empty");
      const outcome = solutions
        ? say("answer.solutions", { solutions })
        : spent && say("tree.dead");
      const label = outcome ? say.all([name, outcome], "list") : name;
      const mark = spent && (solutions > 1 ? say.number(solutions) : solutions ? "✓" : "✕");
      const light = lighting(figure.attention, cell);
      return html`<button class="node ${stands ? "stands" : ""} ${solutions ? "solved" : ""}" tabindex=${node === levels.at(-1)?.at(-1) ? 0 : -1}
        .style=${`left:${x}%;top:${y}%`} aria-label=${label} title=${label} @pointerenter=${light} @pointerleave=${light}
        @click=${() => figure.seek(before + step)}>${cell ? name.replace(/[[\] ]/g, "") : "–"}${mark ? html`<b aria-hidden="true" data-mark=${mark}></b>` : ""}</button>`;
    }),
  );
  return panel(
    "tree",
    say("panel.tree"),
    html`<div class=${above ? "cut" : ""} @keydown=${moveFocus} .style=${`--levels:${height}`}><svg viewBox="0 0 100 100" preserveAspectRatio="none"
      aria-hidden="true"><path d=${edges.tried} /><path class="stands" d=${edges.path} /></svg>${nodes}</div>`,
  );
}

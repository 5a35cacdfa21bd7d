import { html, type TemplateResult } from "lit-html";
import { toolKeys } from "../../figure/tools";
import { type MessageId, speaker } from "../../words";
import { hint, section } from "../widgets/controls";

const keyTable = (keys: [string, string][]): TemplateResult =>
  html`<dl class="keys">${keys.map(([key, action]) => html`<dt><kbd>${key}</kbd></dt><dd>${action}</dd>`)}</dl>`;

export function helpTab(): unknown {
  return [
    section(
      "What you see",
      html`<p><b>Route.</b> The queen searches for the fewest moves from the start, S, to the finish, F. A cell's number is its distance in moves. The orange cells are the frontier: the search goes on from them next.</p>
        <p><b>Guards.</b> Each room gets as many guards as it can hold, so that no guard sees another. A guard sees like a queen and a knight. “Proved” means that no more can fit.</p>
        <p>[2, 5] is the cell in row 2 and column 5, counted from 0. Point at a cell to see its route, or at a guard to see its sight.</p>`,
    ),
    section(
      "Tools",
      keyTable(
        Object.entries(toolKeys).map(([tool, key]) => [
          key,
          speaker("en")(`tool.${tool}-tip` as MessageId),
        ]),
      ),
      hint(
        "The right button erases. The wheel or a pinch zooms; the middle button or two fingers pan.",
      ),
    ),
    section(
      "Keys",
      keyTable([
        ["P", "Play or pause"],
        [", .", "Step back, step forward"],
        ["A", "Annotate: marks, arrows, labels and stops"],
        ["[ ]", "The stop before, the next stop"],
        ["+ − 0", "Zoom in, zoom out, fit"],
        ["Ctrl Z", "Undo; with Shift, redo"],
        ["Arrows", "Move the cursor on the board; with Ctrl, by ten"],
        ["Enter", "Use the tool at the cursor"],
        ["Shift", "Hold it to draw with the arrows"],
        ["Esc", "Cancel a stroke"],
      ]),
    ),
    section(
      "While presenting",
      keyTable([
        ["→ Space", "The next stop or step, then the next lesson. So does Page Down"],
        ["←", "The one before. So does Page Up"],
        ["Home", "The beginning; End for the end"],
        ["Esc", "Stop presenting"],
      ]),
    ),
  ];
}

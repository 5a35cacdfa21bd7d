import { html, type TemplateResult } from "lit-html";
import { toolKeys } from "../../figure/tools";
import { type MessageId, speaker } from "../../words";
import { hint, section } from "../widgets/controls";

const keyTable = (keys: [string, string][]): TemplateResult =>
  html`<dl class="keys">${keys.map(([key, action]) => html`<dt><kbd>${key}</kbd></dt><dd>${action}</dd>`)}</dl>`;

export function helpDrawer(): unknown {
  return [
    section(
      "What you see",
      html`<p>The queen looks for the fewest moves from <b>S</b> to the flag. Then each room gets as many guards as it can hold with no two in sight of each other.</p>
        <p>Draw on the board, or drag the start and the finish, and both answers follow. Point at a cell for its route, or at a guard for what it sees.</p>
        <p>New to this? Pick a question under Lessons, or read <a href="tutorials/queen.html">the queen's search</a> and <a href="tutorials/guards.html">the palace guards</a>.</p>`,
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
        ["→ Space", "The next stop, or step. So does Page Down"],
        ["←", "The one before. So does Page Up"],
        ["Home", "The beginning; End for the end"],
        ["Esc", "Stop presenting"],
      ]),
    ),
  ];
}

import { html, type TemplateResult } from "lit-html";
import { circle } from "../../board/surface";
import { WALL } from "../../cells";
import type { Board, Cell } from "../../model";

const MOST_SAMPLES = 64;

export function thumbnail({ rows, cols, cells, start, finish, pins }: Board): TemplateResult {
  const stride = Math.ceil(Math.max(rows, cols) / MOST_SAMPLES);
  let walls = "";
  for (let row = 0; row < rows; row += stride) {
    for (let col = 0; col < cols; col += stride) {
      if (cells[row * cols + col] === WALL)
        walls += `M${col} ${row}h${stride}v${stride}h${-stride}z`;
    }
  }
  const radius = Math.max(0.36, Math.max(rows, cols) / 36);
  const dots = (marked: (Cell | null)[]): string =>
    marked.map((cell) => (cell ? circle([cell[1] + 0.5, cell[0] + 0.5], radius) : "")).join("");
  return html`<svg class="thumbnail" viewBox="0 0 ${cols} ${rows}" aria-hidden="true">
    <rect width=${cols} height=${rows}/><path class="walls" d=${walls}/>
    <path class="ends" d=${dots([start, finish])}/><path d=${dots(pins.slice(0, 50))}/>
  </svg>`;
}

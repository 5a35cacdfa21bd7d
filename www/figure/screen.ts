import { CanvasSurface } from "./draw/canvas";
import { type Palette, readPalette } from "./draw/palette";
import { drawPicture } from "./draw/picture";
import { drawPointing } from "./draw/pointing";
import { isShape } from "./edit/editor";
import { pressOnBoard } from "./edit/keyboard";
import { listenToPointers } from "./edit/pointer";
import type { Figure } from "./figure";
import { prefersStillness } from "./host/media";
import { describeCell } from "./words/cell";

/** iOS leaves a canvas blank above 4096² pixels. */
const MOST_PIXELS = 16_000_000;

/** The canvas of a figure on the page: it takes the input and shows the picture. */
export class Screen {
  readonly canvas = document.createElement("canvas");
  private followedStep = 0;
  private palette: Palette | undefined;
  private readonly surface = new CanvasSurface(this.canvas);

  constructor(private readonly figure: Figure) {
    const { canvas } = this;
    canvas.tabIndex = 0;
    canvas.setAttribute("part", "board");
    canvas.setAttribute("role", "application");
    listenToPointers(canvas, figure);
    canvas.addEventListener(
      "keydown",
      (event) => pressOnBoard(figure, event) && event.preventDefault(),
    );
    canvas.addEventListener("keyup", ({ key }) => {
      const shaping = isShape(figure.editor.tool);
      if (key === "Shift" && figure.cursorShown && !shaping) figure.editor.end();
    });
    canvas.addEventListener("focus", () => {
      if (!canvas.matches(":focus-visible")) return;
      figure.point(figure.cursor, true);
      figure.announce(describeCell(figure, figure.cursor));
    });
    canvas.addEventListener("blur", () => {
      if (figure.cursorShown) figure.editor.end();
      figure.point(null, false);
    });
  }

  paint(leastRatio = 0): void {
    const { canvas, figure, surface } = this;
    const { camera, player, options } = figure;
    const { clientWidth: width, clientHeight: height } = canvas;
    if (!figure.source.board || !width || !height) return;
    const wanted = Math.max(devicePixelRatio, leastRatio);
    const ratio = Math.min(wanted, Math.sqrt(MOST_PIXELS / (width * height)));
    camera.frame(figure.source.board, options, width, height, ratio);
    this.followSearch();
    this.palette = readPalette(canvas, this.palette);
    surface.begin(camera.view, this.palette.font);
    const step = player.step + (this.glides ? player.glide : 0);
    const picture = drawPicture(figure, surface, camera.view, this.palette, step);
    if (picture) drawPointing(picture, figure);
  }

  /** In a zoomed view, each new step of a lesson brings its cell into sight. */
  private followSearch(): void {
    const { camera, player, solution, options, practice } = this.figure;
    const stepped = player.step !== this.followedStep;
    this.followedStep = player.step;
    if (!stepped || camera.isFitted || practice || options.grain === "level" || player.followsEnd)
      return;
    const { current } = solution?.seek(player.step).search ?? {};
    if (current) camera.reveal(current, 2);
  }

  /** Whether the piece is on its way between two steps. */
  get glides(): boolean {
    return !!this.figure.solution && this.figure.player.isWalking && !prefersStillness();
  }

  release(): void {
    this.surface.release();
  }
}

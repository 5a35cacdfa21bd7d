import { CanvasSurface } from "../board/canvas";
import { drawPicture } from "../board/picture";
import { drawPointing, type Pointing } from "../board/pointing";
import { type Pace, windowOf } from "../board/view";
import type { Figure } from "../figure/figure";
import type { Shown } from "../figure/shown";
import { isShape } from "../figure/tools";
import { readPalette } from "../host/colours";
import type { Frame, Place } from "../model";
import { describeBoard } from "../words/describe";
import { listenToKeys } from "./keyboard";
import { listenToPointers } from "./pointer";

/** iOS leaves a canvas blank above 4096² pixels. */
const MOST_PIXELS = 16_000_000;

/** The canvases of a figure on the page, one for each pane: they take input and show pictures. */
export class Screen {
  private readonly surfaces: CanvasSurface[] = [];
  private followedStep = 0;
  private leastRatio = 0;
  private painted: { width: number; height: number } | undefined;

  constructor(private readonly figure: Figure) {
    this.addPane();
  }

  /** The first pane's. All have its size, and one camera. */
  get canvas(): HTMLCanvasElement {
    return this.surfaces[0].canvas;
  }

  /** The step to draw, with a fraction while the picture is on its way between two. */
  get position(): number {
    const { player, host } = this.figure;
    return host.prefersStillness ? player.step : player.position;
  }

  /** Whether the canvas has another size than when it was last painted. */
  get isResized(): boolean {
    const { clientWidth, clientHeight } = this.canvas;
    return clientWidth !== this.painted?.width || clientHeight !== this.painted.height;
  }

  /** A labelled canvas for each pane. */
  boards(shown: Shown | null): HTMLCanvasElement[] {
    if (!shown) return [];
    const { figure, surfaces } = this;
    const { document, summary, place, say } = shown;
    while (surfaces.length < summary.panes) this.addPane();
    while (surfaces.length > summary.panes) surfaces.pop()?.release();
    const use = summary.mode === "puzzle" ? "pick" : summary.timeline.end ? "play" : "look";
    const keys = say(`board.keys-${figure.canDraw ? "draw" : use}`);
    return surfaces.map(({ canvas }, pane) => {
      const picture = describeBoard(
        document.board,
        summary,
        shown.frame({ ...place, pane }, null),
        say,
      );
      canvas.setAttribute("aria-label", say.all([picture, keys]));
      canvas.className = figure.holdsGestures ? "holding" : "";
      return canvas;
    });
  }

  paint(leastRatio = this.leastRatio): void {
    this.leastRatio = leastRatio;
    const { figure, canvas } = this;
    // A listener to the events of this very frame may have changed the figure.
    const [shown, { camera }] = [figure.update(), figure];
    const { clientWidth: width, clientHeight: height } = canvas;
    this.painted = { width, height };
    if (!shown || !width || !height) return;
    const { document, settings, say } = shown;
    const wanted = Math.max(devicePixelRatio, leastRatio);
    const ratio = Math.min(wanted, Math.sqrt(MOST_PIXELS / (width * height)));
    camera.frame(document.board, settings, width, height, ratio);
    this.followSearch(shown);
    const [{ view }, palette] = [camera, readPalette(canvas)];
    const window = windowOf(document.board, view, this.pace);
    this.surfaces.forEach((surface, pane) => {
      const place = { ...shown.place, pane };
      const frameAt = (step: number): Frame => shown.frame({ ...place, step }, window);
      if (window.moving) figure.player.onlyWalks = !frameAt(place.step).scenery?.cause;
      surface.begin(view, palette.font);
      const picture = drawPicture(
        { surface, view, palette, settings, say },
        frameAt,
        this.position,
      );
      drawPointing(picture, this.pointing(shown, place));
    });
  }

  release(): void {
    this.painted = undefined;
    for (const surface of this.surfaces) surface.release();
  }

  private get pace(): Pace {
    const { editor, player, host } = this.figure;
    if (editor.stroke) return "drawing";
    if (!player.isMoving || host.isOnPaper) return "still";
    return player.isRacing ? "racing" : "stepping";
  }

  private addPane(): void {
    const canvas = document.createElement("canvas");
    canvas.tabIndex = 0;
    canvas.setAttribute("part", "board");
    canvas.setAttribute("role", "application");
    listenToPointers(canvas, this.figure);
    listenToKeys(canvas, this.figure);
    this.surfaces.push(new CanvasSurface(canvas));
  }

  private pointing({ response }: Shown, place: Place): Pointing {
    const { attention, editor, solver } = this.figure;
    const { focus, byKeyboard, highlight, entry } = attention;
    const { brush = "pan", trail = [] } = editor.stroke ?? {};
    return {
      focus: editor.stroke && !byKeyboard ? null : focus,
      byKeyboard,
      inspection: (focus && !editor.stroke && solver?.inspect(place, focus)) || null,
      guide: isShape(brush)
        ? { closed: brush === "room", from: trail[0], to: trail[trail.length - 1] }
        : null,
      response,
      highlight: entry ? [[entry, entry], ...highlight] : highlight,
    };
  }

  /** In a zoomed view, each new step of a lesson brings its cell into sight. */
  private followSearch({ now }: Shown): void {
    const { camera, player } = this.figure;
    const stepped = now.step !== this.followedStep;
    this.followedStep = now.step;
    if (stepped && now.act === "search" && now.cell && !camera.isFitted && !player.followsEnd)
      camera.reveal(now.cell, 2);
  }
}

// All that the playground uses of a figure.

import type { Palette } from "../board/palette";
import { centre } from "../board/view";
import { stepBy, stepStops, togglePlay } from "../figure/actions";
import type { OptionChanges } from "../figure/documents";
import type { Figure } from "../figure/figure";
import type { History } from "../figure/history";
import type { Shown } from "../figure/shown";
import type { SceneOf } from "../figure/solver";
import type { PageTool, Tool } from "../figure/tools";
import * as wasm from "../figure/wasm";
import { readPalette } from "../host/colours";
import type { Aid, Block, Document, Moment } from "../model";
import type { Screen } from "./screen";

const CLOSE_UP_CELL = 32;

/** Each method that changes the figure updates it too, so `shown` is never behind. */
export interface Workbench {
  /** The figure as it stands. Null before the first `open`, and after a crash. */
  readonly shown: Shown | null;
  /** The same object until the next edit or change of an option. A stroke counts once it ends. */
  readonly document: Document | null;
  readonly isDrawing: boolean;
  /** What a press on the board does. */
  tool: Tool;
  readonly playing: boolean;
  readonly speed: number;
  readonly palette: Palette;
  /** The figure's own controls. */
  readonly root: ShadowRoot;
  /** For scripts that are bundled apart from the figure, and so cannot import it. */
  readonly wasm: typeof wasm;
  /** What a link or a file holds: the document, the step shown, and what more searching found. */
  snapshot(): Document | null;
  /** Shows another document. Its edits go into `history`, or else into a new one. */
  open(document: Document, history?: History, sceneOf?: SceneOf): void;
  /** Changes the document, as one edit. `field` is the text field that is being typed in. */
  edit(change: (document: Document) => Document, field?: string): void;
  /** Changes options, as one edit. The reader stays at the same moment. */
  set(changes: OptionChanges, field?: string): void;
  /** Notes in a puzzle's attempt what has helped the student. */
  noteAid(aid: Aid): void;
  /** The most lasting name of the step shown. */
  moment(): Moment;
  goTo(moment: Moment): void;
  /** Goes on or back by a stop, or by a step where there are no stops. False if no stop is left that way. */
  turn(direction: 1 | -1): boolean;
  play(on: boolean): void;
  /** Searches for about this long, and tells whether all is found. */
  advance(milliseconds: number): boolean;
  /** Fits the board. Where cells are then smaller than `legible`, it goes close up on a block. */
  look(subject?: Block | null, legible?: number): void;
  /** Puts a tool of the page's own among the figure's, as the tool "page". */
  addTool(tool: PageTool): void;
  redraw(): void;
  /** Hands over a key that was pressed elsewhere in the page. */
  press(event: KeyboardEvent): void;
  /** Calls back whenever the figure has rendered. */
  subscribe(listener: () => void): void;
}

interface Parts {
  screen: Screen;
  root: ShadowRoot;
  listeners: Set<() => void>;
  press(event: KeyboardEvent): void;
}

function closeUp({ camera, host }: Figure, [first, last]: Block, legible: number): void {
  const { width, height, cell } = camera.view;
  const cells = 1 + Math.max(last[0] - first[0], last[1] - first[1]);
  const size = Math.min(CLOSE_UP_CELL, Math.min(width, height) / (cells + 2));
  if (cell >= legible || size < 1.3 * cell) return;
  const middle: Block[0] = [(first[0] + last[0]) / 2, (first[1] + last[1]) / 2];
  camera.zoom(size / cell, centre(camera.view, middle));
  camera.reveal(middle, Math.max(3, cells / 2));
  host.redraw();
}

export function workbenchOf(figure: Figure, { screen, root, listeners, press }: Parts): Workbench {
  const { player, camera } = figure;
  const moment = (): Moment => figure.solver?.momentAt(player.step) ?? 0;
  const updating =
    <Args extends unknown[]>(change: (...args: Args) => void) =>
    (...args: Args): void => {
      change(...args);
      figure.update();
    };
  return {
    get shown() {
      return figure.shown;
    },
    get document() {
      return figure.source.own;
    },
    get isDrawing() {
      return !!figure.editor.stroke;
    },
    get tool() {
      return figure.editor.tool;
    },
    set tool(tool) {
      figure.editor.tool = tool;
      figure.host.redraw();
    },
    get playing() {
      return player.playing;
    },
    get speed() {
      return player.speed;
    },
    get palette() {
      return readPalette(screen.canvas);
    },
    root,
    wasm,
    snapshot: () => figure.snapshot(),
    open: updating((document, history, sceneOf) => {
      if (sceneOf !== figure.sceneOf) figure.release();
      figure.sceneOf = sceneOf;
      figure.open(document, history);
      camera.isFitted = true;
    }),
    edit: updating((change, field) => figure.edit(change, field)),
    set: updating((changes, field) => {
      const place = "grain" in changes && player.stop === null ? moment() : null;
      figure.editOptions(changes, field);
      figure.update();
      if (place !== null && figure.solver?.locate(place).is !== "never") figure.goTo(place);
    }),
    noteAid: updating((aid) => figure.noteAid(aid)),
    moment,
    goTo: updating((to) => (to === "end" ? figure.seek(Infinity) : figure.goTo(to))),
    turn(direction) {
      const hasStops = player.timeline.stops.some((step) => step !== null);
      if (hasStops && player.stopBeside(direction) === null) return false;
      (hasStops ? stepStops : stepBy)(figure, direction);
      figure.update();
      return true;
    },
    play: updating((on) => togglePlay(figure, on)),
    advance: (milliseconds) => figure.advance(milliseconds),
    look(subject, legible = 0) {
      camera.fit();
      figure.host.redraw();
      // The panels have taken their room by the next frame.
      if (subject) requestAnimationFrame(() => closeUp(figure, subject, legible));
    },
    addTool(tool) {
      figure.editor.pageTool = tool;
      figure.host.redraw();
    },
    redraw: () => figure.host.redraw(),
    press,
    subscribe: (listener) => void listeners.add(listener),
  };
}

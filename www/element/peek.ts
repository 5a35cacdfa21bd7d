// A copy of a figure's board at the edge of the screen, for a link whose figure is out of sight.

import { NAME } from "../host/markup";
import type { FigureElement } from "./element";

/** With this much of the board on screen, the reader can see what is lit. */
const ENOUGH = 0.8;

let copy: HTMLCanvasElement | undefined;
let frame = 0;

export function closePeek(): void {
  cancelAnimationFrame(frame);
  copy?.remove();
}

/** It covers neither the link nor much else, and moves nothing. */
export function peek(figure: FigureElement, link: Element): void {
  // The figure may take some frames to find the link's moment.
  const draw = (): void => {
    const isBusy = figure.paintAnywhere();
    const boards = [...(figure.shadowRoot?.querySelectorAll("canvas") ?? [])];
    if (!boards.length) return;
    const { top, bottom, height } = boards[0].getBoundingClientRect();
    if (Math.min(bottom, innerHeight) - Math.max(top, 0) >= ENOUGH * Math.min(height, innerHeight))
      return;
    const edge = link.getBoundingClientRect().top > innerHeight / 2 ? "top" : "bottom";
    const { backgroundColor } = getComputedStyle(boards[0].closest(".frame") ?? figure);
    copy ??= document.createElement("canvas");
    copy.className = `${NAME}-peek`;
    copy.ariaHidden = "true";
    copy.style.cssText = `all:initial;position:fixed;z-index:2147483647;${edge}:8px;left:50%;translate:-50%;max-width:min(96vw,560px);max-height:42vh;border-radius:8px;background:${backgroundColor};box-shadow:0 0 0 1px #8888,0 4px 24px #0007`;
    [copy.width, copy.height] = [boards[0].width * boards.length, boards[0].height];
    for (const [pane, board] of boards.entries())
      copy.getContext("2d")?.drawImage(board, pane * board.width, 0);
    document.body.append(copy);
    addEventListener("scroll", closePeek, { once: true });
    if (isBusy) frame = requestAnimationFrame(draw);
  };
  // By then the browser has scrolled to a link that has just got the focus.
  removeEventListener("scroll", closePeek);
  frame = requestAnimationFrame(draw);
}

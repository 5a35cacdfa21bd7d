// A copy of a figure's board at the edge of the screen, for a link whose figure is out of sight.

import { NAME } from "../host/markup";
import type { FigureElement } from "./element";

/** With this much of the board on screen, the reader can see what is lit. */
const ENOUGH = 0.8;

let close = (): void => {};

/** It covers neither the link nor much else, and moves nothing. Without a figure, it only closes. */
export function peek(figure?: FigureElement, link?: Element): void {
  close();
  const boards = [...(figure?.shadowRoot?.querySelectorAll("canvas") ?? [])];
  if (!figure || !link || !boards.length) return;
  const { top, bottom, height } = boards[0].getBoundingClientRect();
  if (Math.min(bottom, innerHeight) - Math.max(top, 0) >= ENOUGH * Math.min(height, innerHeight))
    return;
  const copy = document.createElement("canvas");
  const edge = link.getBoundingClientRect().top > innerHeight / 2 ? "top" : "bottom";
  copy.className = `${NAME}-peek`;
  copy.ariaHidden = "true";
  copy.style.cssText = `all:initial;position:fixed;z-index:2147483647;${edge}:8px;left:50%;translate:-50%;max-width:min(96vw,560px);max-height:42vh;border-radius:8px;box-shadow:0 0 0 1px #8888,0 4px 24px #0007`;
  document.body.append(copy);
  let frame = 0;
  // The figure may take some frames to find the link's moment.
  const draw = (): void => {
    figure.paintAnywhere();
    [copy.width, copy.height] = [boards[0].width * boards.length, boards[0].height];
    for (const [pane, board] of boards.entries())
      copy.getContext("2d")?.drawImage(board, pane * board.width, 0);
    frame = requestAnimationFrame(draw);
  };
  const closeOnScroll = (): void => close();
  close = () => {
    cancelAnimationFrame(frame);
    removeEventListener("scroll", closeOnScroll);
    copy.remove();
  };
  addEventListener("scroll", closeOnScroll);
  draw();
}

import { CanvasSurface } from "../../figure/draw/canvas";
import type { App } from "../app";
import { download } from "./download";
import { sheetOf, stillSize } from "./sheet";

export function exportPng(app: App): void {
  const sheet = sheetOf(app, stillSize(app), 2);
  const surface = new CanvasSurface(document.createElement("canvas"));
  surface.begin(sheet.view, sheet.palette.font);
  sheet.draw(surface, app.figure.player.step);
  surface.canvas.toBlob((png) => {
    if (png) download("queens-palace.png", png);
    else app.tell("This browser could not make a PNG so large. Try SVG.", true);
    surface.release();
  });
}

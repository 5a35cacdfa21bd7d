// The step shown, as a file.

import { CanvasSurface, encodeImage } from "../../board/canvas";
import { type Sheet, sheetOf, stillSize } from "../../board/sheet";
import { svgOf } from "../../board/svg";
import type { App } from "../app/app";
import { download } from "../widgets/download";

const sheetNow = ({ shown, bench }: App): Sheet =>
  sheetOf(shown, bench.palette, stillSize(shown.document, shown.place));

export function exportSvg(app: App): void {
  const svg = svgOf(sheetNow(app), app.shown.place, encodeImage);
  download("queens-palace.svg", new Blob([svg], { type: "image/svg+xml" }));
}

export function exportPng(app: App): void {
  const sheet = sheetNow(app);
  const surface = new CanvasSurface(document.createElement("canvas"));
  surface.begin(sheet.view, sheet.palette.font);
  sheet.draw(surface, app.shown.place);
  surface.canvas.toBlob((png) => {
    if (png) download("queens-palace.png", png);
    else app.tell("This browser could not make a PNG so large. Try SVG.", true);
    surface.release();
  });
}

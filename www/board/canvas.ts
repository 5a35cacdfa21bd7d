import {
  type Box,
  type CellImage,
  DRAWING_SIZE,
  type Drawing,
  type Paint,
  type Surface,
  type Type,
} from "../board/surface";
import type { Point, View } from "../board/view";

const MOST_SPRITES = 32;

function newContext(width: number, height: number): CanvasRenderingContext2D {
  return contextOf(Object.assign(document.createElement("canvas"), { width, height }));
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser has no canvas to spare");
  return context;
}

/** `earlier` is written over, if it has the size. */
function imageData(image: CellImage, earlier?: ImageData): ImageData {
  const { width, height } = image;
  const fits = earlier?.width === width && earlier.height === height;
  const data = fits ? earlier : new ImageData(width, height);
  image.writeTo(new Uint32Array(data.data.buffer));
  return data;
}

export function encodeImage(image: CellImage): string {
  const context = newContext(image.width, image.height);
  context.putImageData(imageData(image), 0, 0);
  return context.canvas.toDataURL();
}

function trace(context: CanvasRenderingContext2D, data: string, paint: Paint): void {
  const path = new Path2D(data);
  context.globalAlpha = paint.alpha ?? 1;
  if (paint.fill) {
    context.fillStyle = paint.fill;
    context.fill(path);
  }
  if (paint.stroke) {
    context.strokeStyle = paint.stroke;
    context.lineWidth = paint.width ?? 1;
    context.lineCap = context.lineJoin = "round";
    context.setLineDash(paint.dash ?? []);
    context.stroke(path);
  }
  context.globalAlpha = 1;
}

export class CanvasSurface implements Surface {
  private readonly context: CanvasRenderingContext2D;
  private readonly buffer = newContext(0, 0);
  private buffered: { image: CellImage; data: ImageData } | undefined;
  private readonly sprites = new Map<string, HTMLCanvasElement>();
  private named: [drawing: Drawing, name: string] | undefined;
  private ratio = 1;
  private family = "";
  private font = "";

  constructor(readonly canvas: HTMLCanvasElement) {
    this.context = contextOf(canvas);
  }

  /** Sizes and clears the canvas for a new picture. */
  begin({ width, height, ratio }: View, fontFamily: string): void {
    resize(this.canvas, Math.round(width * ratio), Math.round(height * ratio));
    this.context.setTransform(ratio, 0, 0, ratio, 0, 0);
    this.context.clearRect(0, 0, width + 1, height + 1);
    this.context.textAlign = "center";
    this.ratio = ratio;
    this.family = fontFamily;
    this.font = "";
  }

  /** Safari counts canvas memory until the collector runs, unless it is given back. */
  release(): void {
    for (const canvas of [this.canvas, this.buffer.canvas]) resize(canvas, 0, 0);
    this.buffered = undefined;
    this.sprites.clear();
  }

  cells(image: CellImage, box: Box): void {
    if (image !== this.buffered?.image) {
      resize(this.buffer.canvas, image.width, image.height);
      this.buffered = { image, data: imageData(image, this.buffered?.data) };
      this.buffer.putImageData(this.buffered.data, 0, 0);
    }
    // Under two pixels a cell, hard edges would drop or double whole rows.
    this.context.imageSmoothingEnabled = box[2] * this.ratio < 2 * image.width;
    this.context.drawImage(this.buffer.canvas, ...box);
  }

  shape(path: string, paint: Paint): void {
    if (path) trace(this.context, path, paint);
  }

  boxes(boxes: Box[], { fill, stroke, width = 1, alpha = 1 }: Paint): void {
    const { context } = this;
    context.globalAlpha = alpha;
    if (fill) {
      context.fillStyle = fill;
      for (const box of boxes) context.fillRect(...box);
    }
    if (stroke) {
      // Round corners would make each a path again.
      Object.assign(context, { strokeStyle: stroke, lineWidth: width, lineJoin: "miter" });
      context.setLineDash([]);
      for (const box of boxes) context.strokeRect(...box);
    }
    context.globalAlpha = 1;
  }

  text(text: string, [x, y]: Point, { size, fill, bold }: Type): void {
    const font = `${bold ? 650 : 450} ${size}px ${this.family}`;
    if (font !== this.font) this.context.font = this.font = font;
    this.context.fillStyle = fill;
    // Browsers disagree on a "middle" baseline; digits are about 0.7 em tall in any of them.
    this.context.fillText(text, x, y + 0.35 * size);
  }

  drawing(drawing: Drawing, [x, y]: Point, size: number, alpha = 1): void {
    const pixels = Math.max(1, Math.round(size * this.ratio));
    const side = pixels / this.ratio;
    const snap = (place: number): number =>
      Math.round((place - side / 2) * this.ratio) / this.ratio;
    this.context.globalAlpha = alpha;
    this.context.drawImage(this.sprite(drawing, pixels), snap(x), snap(y), side, side);
    this.context.globalAlpha = 1;
  }

  private sprite(drawing: Drawing, pixels: number): HTMLCanvasElement {
    // Every guard of a picture is the same drawing.
    if (drawing !== this.named?.[0]) this.named = [drawing, JSON.stringify(drawing)];
    const key = pixels + this.named[1];
    const known = this.sprites.get(key);
    if (known) return known;
    const context = newContext(pixels, pixels);
    context.scale(pixels / DRAWING_SIZE, pixels / DRAWING_SIZE);
    for (const [path, paint] of drawing) trace(context, path, paint);
    if (this.sprites.size >= MOST_SPRITES) this.sprites.clear();
    this.sprites.set(key, context.canvas);
    return context.canvas;
  }
}

function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

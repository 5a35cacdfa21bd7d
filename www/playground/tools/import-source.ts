// What was pasted or dropped, kept so that it can be read again with other choices.

import type { Choices, Guess } from "../../generated/tools/bindings.js";
import { importPicture, importText } from "./wasm";

export type Source = (choices: Choices) => Guess;

export const NO_CHOICES: Choices = { legend: "", counting: null, lines: null };

const LARGEST_FILE = 64 * 2 ** 20;
const MOST_PIXELS = 2 ** 25;

export const textSource =
  (text: string | Uint8Array): Source =>
  (choices) =>
    importText(text, choices);

export async function fileSource(file: File): Promise<Source> {
  if (file.size > LARGEST_FILE) throw new Error("the file is larger than the limit of 64 MiB");
  const bytes = new Uint8Array(await file.arrayBuffer());
  // A file's type comes from its name, which may be wrong or missing.
  const head = String.fromCharCode(...bytes.subarray(0, 12));
  const isPicture = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP)/s.test(head);
  return isPicture ? pictureSource(file) : textSource(bytes);
}

async function pictureSource(file: File): Promise<Source> {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error("the picture is damaged or cut off");
  });
  try {
    const { width, height } = image;
    if (width * height > MOST_PIXELS) {
      throw new Error(`the picture has ${width}×${height} pixels; the limit is 33 million`);
    }
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("this browser would not decode the picture");
    context.drawImage(image, 0, 0);
    const rgba = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
    return ({ legend }) => importPicture(width, rgba, legend);
  } finally {
    image.close();
  }
}

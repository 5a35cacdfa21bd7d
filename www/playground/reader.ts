import type { FigureData } from "../figure/source";
import { decodeLink, readFigures } from "../generated/solver/bindings.js";
import { runtime } from "../solver/runtime";

export interface TitledFigure extends FigureData {
  title: string | null;
}

const LARGEST_FILE = 64 * 2 ** 20;

/** Whether a URL's fragment is meant as a link, be it sound or not. */
export const isLinkFragment = (fragment: string): boolean => /^#v(\d|$)/.test(fragment);

export function readLink(link: string): FigureData {
  return runtime.call(() => readFigures(decodeLink(link))[0]);
}

/** Every board in a text of any format, or in a link. */
export function readText(text: string): TitledFigure[] {
  return runtime.call(() => readFigures(text));
}

export async function readFile(file: File): Promise<TitledFigure[]> {
  if (file.size > LARGEST_FILE) throw new Error("the file is larger than the limit of 64 MiB");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return runtime.call(() => readFigures(bytes));
}

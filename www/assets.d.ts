declare module "*.css" {
  const text: string;
  export default text;
}

/** From the build: the text of each file of `www/python/harness`, by its name. */
declare module "python:harness" {
  const files: Record<string, string>;
  export default files;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}

declare module "gifenc" {
  type Colours = number[][];
  interface FrameOptions {
    palette?: Colours;
    delay?: number;
    dispose?: number;
    transparent?: boolean;
    transparentIndex?: number;
  }
  export function quantize(rgba: Uint8ClampedArray, most: number): Colours;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Colours): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indexed: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}

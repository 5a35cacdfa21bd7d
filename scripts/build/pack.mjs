import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";

/**
 * Writes a module that exports these bytes as base64 of gzip, for `unpack` in `www/runtime.ts`.
 * @param {string} file
 * @param {Uint8Array} bytes
 */
export async function writePacked(file, bytes, { isQuick = false } = {}) {
  // Zopfli writes plain gzip, a twentieth smaller than zlib does.
  const zipped = isQuick
    ? gzipSync(bytes, { level: 1 })
    : await gzipAsync(bytes, { blocksplittingmax: 0 });
  const packed = Buffer.from(zipped).toString("base64");
  writeFileSync(file, `export const packed: string = "${packed}";\n`);
}

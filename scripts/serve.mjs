import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";

/** @type {Record<string, string>} */
const types = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * What a server of this folder calls itself, so that it can be told from any other.
 * @param {string} folder
 */
export const serverName = (folder) =>
  `queens-palace/${createHash("sha256").update(resolve(folder)).digest("hex").slice(0, 16)}`;

/**
 * Serves a folder on loopback.
 * @param {string} folder
 * @param {number} port 0 for any that is free
 * @returns {Promise<{ url: string, close(): void }>}
 */
export function serve(folder, port = 0) {
  const server = createServer(async (request, response) => {
    response.setHeader("server", serverName(folder));
    try {
      const path = decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname);
      const file = join(resolve(folder), path.endsWith("/") ? `${path}index.html` : path);
      if (!file.startsWith(resolve(folder) + sep)) throw new Error("outside the folder");
      const content = await readFile(file);
      const type = types[extname(file)] ?? "application/octet-stream";
      response.setHeader("content-type", type).setHeader("cache-control", "no-cache").end(content);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  return new Promise((listening, failed) => {
    server.once("error", failed).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      const close = () => server.close().closeAllConnections();
      listening({ url: `http://127.0.0.1:${address.port}/`, close });
    });
  });
}

import { serve, serverName } from "./serve.mjs";
import { Failure } from "./shell.mjs";

const PATIENCE_MS = 2000;

/**
 * Serves a folder at this port and no other, since a browser keeps drawings for each port apart.
 * @param {string} folder
 * @param {number} port
 * @returns {Promise<{ url: string, close?(): void }>} without `close` if it is served already
 */
export async function serveAt(folder, port) {
  try {
    return await serve(folder, port);
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code !== "EADDRINUSE") throw new Failure(`Cannot listen on port ${port}: ${message}`);
  }
  const url = `http://127.0.0.1:${port}/`;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const answer = await fetch(url, { method: "HEAD", redirect: "manual", signal }).catch(() => null);
  const name = answer?.headers.get("server");
  if (name === serverName(folder)) return { url };
  const other = name?.startsWith("queens-palace/")
    ? "another copy of Queen's Palace"
    : "another program";
  throw new Failure(
    `Port ${port} is in use by ${other}. Stop that, and run npm start again.\n` +
      `You can set PORT to use another port, but your saved drawings appear only at ${url}`,
  );
}

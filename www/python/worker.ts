// The worker in which students' programs run. It has no network, so the page hands it Pyodide's files.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { fieldsOf, messageOf } from "../errors";
import { examine } from "./examiner";
import { installHarness } from "./harness";
import type { Files, Progress, Reply, Request } from "./protocol";
import { runtime } from "./wasm";

/** Nothing is at this address. Pyodide asks for each file by a name below it. */
const FOLDER = "https://pyodide.invalid/";
const REPORT_MS = 100;

const isRefusal = (error: unknown): boolean => !!fieldsOf(error).kind;

/** Starts Python, and answers each request that comes through the port. */
export async function serve(port: MessagePort, files: Files): Promise<void> {
  const reply = (message: Reply): void => port.postMessage(message);
  const { fetch } = globalThis;
  const headers = { "content-type": "application/wasm" };
  globalThis.fetch = async (address) =>
    new Response(files[String(address).slice(FOLDER.length)], { headers });
  const [pyodide] = await Promise.all([
    loadPyodide({ indexURL: FOLDER, createPyodideModule }),
    runtime.start(),
  ]);
  globalThis.fetch = fetch;
  // Python has its own copies by now.
  for (const name of Object.keys(files)) delete files[name];
  const harness = installHarness(pyodide);
  let reported = 0;
  const report = (progress: Progress): void => {
    if (progress.steps === undefined && performance.now() - reported < REPORT_MS) return;
    reported = performance.now();
    reply({ is: "busy", ...progress });
  };
  port.onmessage = ({ data }: MessageEvent<Request>) => {
    try {
      reported = 0;
      reply(examine(harness, data, report));
    } catch (error) {
      // Only a refusal of our own leaves Python as it was.
      reply({
        is: "failed",
        error: messageOf(error).trim().split("\n").at(-1) ?? "",
        isFatal: !isRefusal(error),
      });
    }
  };
  reply({ is: "ready" });
}

// Python, in a worker that can reach nothing.
//
// The worker belongs to a sandboxed frame. So its origin is not the page's, which shuts it out of
// storage, and it inherits the frame's content security policy, which allows no request.

import type { Files, Progress, Reply, Request, Result } from "../../python/protocol";

/** From the build: the worker's script and then Pyodide's files, each with its size. */
declare const PYTHON_FILES: [path: string, bytes: number][];

/** A program's own limits are shorter. Only a single line that never ends is silent for so long. */
const SILENCE_MS = 15_000;
const START_MS = 120_000;
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";
/** Chrome starts no module worker from a blob in such a frame, and the script is too long for an address. */
const LOADER = `onmessage = ({ data, ports }) => import("data:text/javascript," + encodeURIComponent(new TextDecoder().decode(data.script)))
  .then(({ serve }) => serve(ports[0], data.files))
  .catch((error) => ports[0].postMessage({ is: "failed", error: String(error), isFatal: true }))`;
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
  onmessage = ({ data, ports }) => {
    window.worker = new Worker("data:text/javascript,${encodeURIComponent(LOADER)}", { type: "module" });
    worker.postMessage(data, [...ports, ...Object.values(data.files)]);
  };
</script>`;

const folder = new URL(".", (document.currentScript as HTMLScriptElement).src);

/** `steps` are those of the run that was being recorded. */
export type Stopped = { is: "stopped"; steps?: number };

/** Each file's name and content, the worker's script first. Blobs take none of the page's memory. */
type Payload = [string, Blob][];

/** WebKit never finishes reading a blob in such a worker, so the page reads them for it. */
async function unpacked(payload: Payload): Promise<{ script: ArrayBuffer; files: Files }> {
  const [[, script], ...files] = await Promise.all(
    payload.map(async ([name, blob]) => [name, await blob.arrayBuffer()] as const),
  );
  return { script, files: Object.fromEntries(files) };
}

async function download(tell: (progress: Progress) => void): Promise<Payload> {
  if (location.protocol === "file:")
    throw new Error(
      "a browser runs Python only in a page that comes from a server. In this page's folder, run “python3 -m http.server --bind 127.0.0.1”, and open the address that it prints. Use Save all, under Draw, to take your programs along",
    );
  const total = PYTHON_FILES.reduce((sum, [, bytes]) => sum + bytes, 0);
  let loaded = 0;
  const fetched = async (path: string): Promise<[string, Blob]> => {
    const response = await fetch(new URL(path, folder)).catch(() => undefined);
    if (!response?.ok)
      throw new Error("Python did not download. Check the connection, or reload the page");
    const counting = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        loaded += chunk.length;
        tell({ activity: `Loading Python: ${Math.floor((100 * loaded) / total)}%` });
        next.enqueue(chunk);
      },
    });
    return [
      path.replace(/.*\//, ""),
      await new Response(response.body?.pipeThrough(counting)).blob(),
    ];
  };
  return Promise.all(PYTHON_FILES.map(([path]) => fetched(path)));
}

export class Sandbox {
  private payload: Promise<Payload> | undefined;
  private running: { frame: HTMLIFrameElement; port: MessagePort } | undefined;
  private tell: (progress: Progress) => void = () => {};
  private interrupt = (): void => {};

  /** One at a time. It throws if Python cannot be had, or breaks down. */
  async ask(request: Request, tell: (progress: Progress) => void): Promise<Result | Stopped> {
    this.tell = tell;
    const port = this.running?.port ?? (await this.start());
    port?.postMessage(request);
    return port ? (this.reply(port, SILENCE_MS) as Promise<Result | Stopped>) : { is: "stopped" };
  }

  /** Ends what is being asked. The next question then waits for a new worker. */
  stop(): void {
    this.interrupt();
  }

  /** Undefined if it is stopped first. */
  private async start(): Promise<MessagePort | undefined> {
    this.tell({ activity: "Loading Python" });
    this.payload ??= download((progress) => this.tell(progress));
    const stopped = new Promise<undefined>((resolve) => {
      this.interrupt = () => resolve(undefined);
    });
    const payload = await Promise.race([this.payload.then(unpacked), stopped]).catch((error) => {
      this.payload = undefined;
      throw error;
    });
    if (!payload) return undefined;
    this.tell({ activity: "Starting Python" });
    const [frame, { port1: port, port2 }] = [
      document.createElement("iframe"),
      new MessageChannel(),
    ];
    frame.sandbox.add("allow-scripts");
    Object.assign(frame, {
      hidden: true,
      srcdoc: FRAME,
      onload: () =>
        frame.contentWindow?.postMessage(payload, "*", [port2, ...Object.values(payload.files)]),
    });
    document.body.append(frame);
    this.running = { frame, port };
    return (await this.reply(port, START_MS)).is === "ready" ? port : undefined;
  }

  private reply(port: MessagePort, patience: number): Promise<Result | Stopped | { is: "ready" }> {
    return new Promise((resolve, reject) => {
      let steps: number | undefined;
      const settle = (ends: boolean): void => {
        clearTimeout(timer);
        this.interrupt = () => {};
        if (!ends) return;
        port.close();
        this.running?.frame.remove();
        this.running = undefined;
      };
      const interrupt = (): void => {
        settle(true);
        resolve({ is: "stopped", steps });
      };
      let timer = setTimeout(interrupt, patience);
      this.interrupt = interrupt;
      port.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data.is === "busy") {
          clearTimeout(timer);
          [timer, steps] = [setTimeout(interrupt, patience), data.steps];
          return this.tell(data);
        }
        settle(data.is === "failed" && data.isFatal);
        if (data.is === "failed") reject(new Error(data.error));
        else resolve(data);
      };
    });
  }
}

// What draws figures without a browser: render.js, the plugins and the command.

import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../shell.mjs";
import { cssAsText, playgroundWasm } from "./bundles.mjs";
import { licensesOf } from "./licenses.mjs";

const COMMAND = "queens-palace-render";

/** @type {import("esbuild").BuildOptions} */
const forNode = {
  absWorkingDir: root,
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  outdir: "dist",
  metafile: true,
  legalComments: "none",
  banner: { js: "/*! Queen's Palace, MIT. For the libraries within, see licenses.txt. */" },
  logLevel: "warning",
};

/**
 * Leaves the wasm in render.js alone, for the others to share.
 * @type {import("esbuild").Plugin}
 */
const sharedRender = {
  name: "shared-render",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/render$/ }, () => ({ path: "./render.js", external: true }));
  },
};

export async function bundleRender() {
  const results = [
    await build({
      ...forNode,
      entryPoints: ["www/publish/render.ts"],
      plugins: [cssAsText, playgroundWasm],
    }),
    await build({
      ...forNode,
      entryPoints: [
        { in: "www/publish/markdown-it.ts", out: "markdown-it" },
        { in: "www/publish/remark.ts", out: "remark" },
        { in: "www/publish/command.ts", out: COMMAND },
      ],
      plugins: [sharedRender],
    }),
  ];
  chmodSync(join(root, `dist/${COMMAND}.js`), 0o755);
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
  writeFileSync(join(root, "dist/licenses.txt"), licensesOf(inputs));
}

// What draws figures without a browser: render.js, the plugins and the command.

import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../shell.mjs";
import { cssAsText, playgroundWasm } from "./bundles.mjs";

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

/** @param {string[]} inputs the paths of bundled files */
function writeLicenses(inputs) {
  const folders = new Set(
    inputs.flatMap((path) => path.match(/.*node_modules\/(?:@.*?\/)?[^/]+/) ?? []),
  );
  const texts = [...folders].sort().map((folder) => {
    const file = readdirSync(join(root, folder)).find((name) => /^licen[cs]e/i.test(name)) ?? "";
    const name = folder.replace(/.*node_modules\//, "");
    return `${name}\n\n${readFileSync(join(root, folder, file), "utf8").trim()}\n`;
  });
  writeFileSync(join(root, "dist/licenses.txt"), [...new Set(texts)].join(`\n${"-".repeat(80)}\n`));
}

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
  writeLicenses(results.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {})));
}

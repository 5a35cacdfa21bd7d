// dist/python: the editor, and Python with its worker. The npm package leaves this folder out.

import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { root } from "../shell.mjs";
import { licensesOf } from "./licenses.mjs";

const FOLDER = join(root, "dist/python");
const PYODIDE = join(root, "node_modules/pyodide");
const FETCHED = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/** @type {import("esbuild").Plugin} */
export const harnessAsText = {
  name: "harness-as-text",
  setup(bundler) {
    bundler.onResolve({ filter: /^python:harness$/ }, ({ path }) => ({
      path,
      namespace: "python",
    }));
    bundler.onLoad({ filter: /./, namespace: "python" }, () => {
      const folder = join(root, "www/python/harness");
      const names = readdirSync(folder).filter((name) => name.endsWith(".py"));
      const files = names.map((name) => [name, readFileSync(join(folder, name), "utf8")]);
      return { contents: JSON.stringify(Object.fromEntries(files)), loader: "json" };
    });
  },
};

/**
 * @param {import("esbuild").BuildOptions} common
 * @param {import("esbuild").Plugin} cssAsText
 * @returns {Promise<string>} the file of the editor's part, in dist
 */
export async function bundlePython(common, cssAsText) {
  const { version } = JSON.parse(readFileSync(join(PYODIDE, "package.json"), "utf8"));
  rmSync(FOLDER, { recursive: true, force: true });
  // A new version has a new folder, so that no cache mixes two.
  mkdirSync(join(FOLDER, version), { recursive: true });
  for (const name of FETCHED) copyFileSync(join(PYODIDE, name), join(FOLDER, version, name));
  const banner = { js: "/*! Queen's Palace, MIT. For the libraries within, see licenses.txt. */" };
  const options = {
    ...common,
    outdir: FOLDER,
    entryNames: "[name]-[hash]",
    metafile: true,
    legalComments: "none",
    banner,
  };
  const worker = await build({
    ...options,
    entryPoints: ["www/python/worker.ts"],
    format: "esm",
    plugins: [harnessAsText],
    // Pyodide imports these only under Node.
    external: ["node:*", "ws"],
    logLevel: "error",
  });
  const fileOf = (result) => basename(Object.keys(result.metafile.outputs)[0]);
  const files = [fileOf(worker), ...FETCHED.map((name) => `${version}/${name}`)];
  const sizes = files.map((file) => [file, statSync(join(FOLDER, file)).size]);
  const editor = await build({
    ...options,
    entryPoints: { editor: "www/playground/program/index.ts" },
    plugins: [cssAsText],
    globalName: "queensPalacePart",
    define: { PYTHON_FILES: JSON.stringify(sizes) },
  });
  const notice = `pyodide ${version}\n\nMozilla Public License 2.0, with CPython under the Python Software Foundation License.\nIts source and the texts of both: https://github.com/pyodide/pyodide\n`;
  writeFileSync(
    join(FOLDER, "licenses.txt"),
    licensesOf(Object.keys(editor.metafile.inputs), [notice]),
  );
  return `python/${fileOf(editor)}`;
}

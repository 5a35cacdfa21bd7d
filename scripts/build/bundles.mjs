import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { minify } from "terser";
import { Failure, root } from "../shell.mjs";
import { bundlePython } from "./python.mjs";
import { isDraft } from "./wasm.mjs";

/** @type {import("esbuild").BuildOptions} */
const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: ["chrome109", "firefox113", "safari16.4"],
  logLevel: "warning",
};

/**
 * Lets a module import a stylesheet as minified text.
 * @type {import("esbuild").Plugin}
 */
export const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...common, entryPoints: [path], write: false });
      return { contents: outputFiles[0].text.trim(), loader: "text" };
    });
  },
};

/**
 * The playground's wasm has all of the figure's exports, and stands in for it.
 * @type {import("esbuild").Plugin}
 */
export const playgroundWasm = {
  name: "playground-wasm",
  setup(bundler) {
    bundler.onResolve({ filter: /generated\/figure\// }, ({ path, kind, resolveDir }) =>
      bundler.resolve(path.replace("/figure/", "/playground/"), { kind, resolveDir }),
    );
  },
};

export async function bundleSolver() {
  const entryPoints = ["www/solver/index.ts"];
  await build({ ...common, entryPoints, outfile: "dist/solver.js", format: "esm" });
}

const NOTICE = "Queen's Palace, MIT. Has lit-html, (c) Google LLC, BSD-3-Clause";

/** On the first line, this has V8 compile the script while it downloads, off the main thread. */
const COMPILE_HINT = "//# allFunctionsCalledOnLoad";

export async function bundleFigure() {
  const name = "dist/queens-palace.js";
  /** @param {string} entry */
  const bundle = async (entry) => {
    // An older browser must still parse the script, to come to the message that is meant for it.
    const supported = { "class-static-blocks": false, "regexp-lookbehind-assertions": false };
    const options = { entryPoints: [entry], plugins: [cssAsText], supported };
    return (await build({ ...common, ...options, write: false })).outputFiles[0].text;
  };
  const figure = await bundle("www/element/script.ts");
  const fallback = await bundle("www/host/old-browser.ts");
  const isAble =
    'document.adoptedStyleSheets&&globalThis.DecompressionStream&&CSS.supports("width","1cqw")';
  // Harmless on a server, and when loaded twice.
  const isWanted =
    'globalThis.document&&globalThis.customElements&&!customElements.get("queens-palace")';
  const options = {
    ecma: 2020,
    compress: { passes: 3 },
    format: { ascii_only: true, comments: false },
  };
  const guarded = `if(${isWanted}){if(${isAble}){${figure}}else{${fallback}}}`;
  const code = isDraft ? guarded : (await minify(guarded, options)).code;
  const script = `${COMPILE_HINT}\n/*! ${NOTICE}. */\n${code}\n`;
  writeFileSync(join(root, name), script);
  // A host may serve it in any charset, and the text of a tagged template cannot be escaped.
  if (/\P{ASCII}/u.test(script)) throw new Failure(`${name} is not plain ASCII.`);
}

/** The parts of the playground that `www/playground/loading/parts.ts` loads on first use. */
const parts = {
  tools: "www/playground/tools/index.ts",
  gif: "www/playground/export/gif.ts",
  embed: "www/playground/embedding/dialog.ts",
  languages: "www/words/translations.ts",
};

/** @returns {Promise<Record<string, string | undefined>>} each part's file in dist */
async function bundleParts() {
  rmSync(join(root, "dist/parts"), { recursive: true, force: true });
  const { metafile } = await build({
    ...common,
    entryPoints: parts,
    outdir: "dist/parts",
    entryNames: "[name]-[hash]",
    globalName: "queensPalacePart",
    banner: { js: `/*! ${NOTICE}, and gifenc, (c) Matt DesLauriers, MIT. */` },
    metafile: true,
  });
  const files = Object.keys(metafile.outputs).map((path) => path.replace("dist/", ""));
  const fileOf = (/** @type {string} */ name) =>
    files.find((file) => file.startsWith(`parts/${name}-`));
  return Object.fromEntries(Object.keys(parts).map((name) => [name, fileOf(name)]));
}

export async function bundlePages() {
  await build({
    ...common,
    entryPoints: ["www/playground/index.ts"],
    outfile: "dist/playground.js",
    plugins: [cssAsText, playgroundWasm],
    define: {
      PART_FILES: JSON.stringify({
        ...(await bundleParts()),
        editor: await bundlePython(common, cssAsText),
      }),
    },
    banner: { js: `/*! ${NOTICE}. */` },
  });
  const entryPoints = [
    { in: "www/playground/styles/index.css", out: "playground" },
    { in: "www/embed/index.ts", out: "embed" },
    { in: "www/embed/embed.css", out: "embed" },
    { in: "www/tutorials/tutorial.css", out: "tutorials/tutorial" },
  ];
  await build({ ...common, entryPoints, outdir: "dist" });
}

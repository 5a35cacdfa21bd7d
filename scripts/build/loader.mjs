import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { minify } from "terser";
import { root } from "../shell.mjs";

export async function bundleLoader() {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: ["www/publish/lazy.ts"],
    write: false,
    bundle: true,
    minify: true,
    target: "es2020",
    logLevel: "warning",
  });
  const { code = "" } = await minify(outputFiles[0].text, { ecma: 2020, compress: { passes: 3 } });
  writeFileSync(join(root, "dist/queens-palace-lazy.js"), code);
}

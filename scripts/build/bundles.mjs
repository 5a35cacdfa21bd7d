import { build } from "esbuild";
import { root } from "../shell.mjs";

/** @type {import("esbuild").BuildOptions} */
const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: ["chrome109", "firefox113", "safari16.4"],
  logLevel: "warning",
};

export async function bundleSolver() {
  const entryPoints = ["www/solver/index.ts"];
  await build({ ...common, entryPoints, outfile: "dist/solver.js", format: "esm" });
}

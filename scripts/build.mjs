// Writes dist/. With the argument "solver", only dist/solver.js.
import { setUpBuild } from "./setup/index.mjs";
import { main } from "./shell.mjs";

await main(async () => {
  setUpBuild();
  // These import npm packages, which exist only after set-up.
  const { buildWasm } = await import("./build/wasm.mjs");
  const { bundleSolver } = await import("./build/bundles.mjs");
  await buildWasm("solver");
  await bundleSolver();
  if (process.argv[2] === "solver") return;
  await buildWasm("figure");
});

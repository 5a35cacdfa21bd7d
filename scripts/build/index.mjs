import { setUpBuild } from "../setup/index.mjs";
import { writeColours } from "./colours.mjs";

/** Sets up, and writes dist/. */
export async function buildSite() {
  setUpBuild();
  // These import npm packages, which exist only after set-up.
  const { buildWasm } = await import("./wasm.mjs");
  const { bundleFigure, bundlePages, bundleSolver } = await import("./bundles.mjs");
  const { bundleLoader } = await import("./loader.mjs");
  const { writePages } = await import("./pages.mjs");
  const { bundleRender } = await import("./publish.mjs");
  const { writeTranslations } = await import("./translations.mjs");
  const { writeTypes } = await import("./types.mjs");
  await buildWasm();
  writeColours();
  await writeTranslations();
  await bundleSolver();
  await bundleFigure();
  await bundlePages();
  await bundleLoader();
  await bundleRender();
  await writePages();
  writeTypes();
}

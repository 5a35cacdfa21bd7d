// Measures every target. Name some parts to run only those: npm run bench -- guards page
import { buildSite } from "./build/index.mjs";
import { setUpPrograms } from "./setup/index.mjs";
import { chosenFrom, main, report, run } from "./shell.mjs";

await main(async () => {
  const parts = chosenFrom([
    "route",
    "growth",
    "guards",
    "halls",
    "sweep",
    "check",
    "page",
    "python",
    "loading",
    "render",
  ]);
  setUpPrograms(["CHROMIUM", "CXX", "PYTHON"]);
  await buildSite();
  for (const part of parts) {
    report(`Measuring: ${part}`);
    // In a process of its own, so that an earlier part's memory is not counted.
    const measure = `import("./benches/${part}.mjs").then((part) => part.default())`;
    run(process.execPath, ["--eval", measure]);
  }
});

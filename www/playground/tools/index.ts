// The part that has the importer, the checker, the charts and the generators.

import { runtime } from "./wasm";

export { checks } from "./checks";
export { importAll } from "./import";
export { showRouteComparison } from "./route-chart";
export { formatSpoj, generate, testInput } from "./wasm";
export { showWorkPlot } from "./work-chart";

export const start = (): Promise<void> => runtime.start();
export { sheetText } from "./import-sheet";

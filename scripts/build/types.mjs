import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run, toStderr } from "../shell.mjs";

export function writeTypes() {
  const compiler = join(root, "node_modules/typescript/bin/tsc");
  run(process.execPath, [compiler, "--project", "tsconfig.types.json"], toStderr);
  const entries = {
    "solver.d.ts": 'export * from "./types/solver/index.js";\n',
    "queens-palace.d.ts": 'export type * from "./types/figure/api.js";\n',
  };
  for (const [name, text] of Object.entries(entries)) writeFileSync(join(root, "dist", name), text);
}

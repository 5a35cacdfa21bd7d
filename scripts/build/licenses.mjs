import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.mjs";

/**
 * @param {string[]} inputs the paths of bundled files
 * @param {string[]} others notices for packages that bring no text
 */
export function licensesOf(inputs, others = []) {
  const folders = new Set(
    inputs.flatMap((path) => path.match(/.*node_modules\/(?:@.*?\/)?[^/]+/) ?? []),
  );
  const texts = [...folders].sort().map((folder) => {
    const file = readdirSync(join(root, folder)).find((name) => /^licen[cs]e/i.test(name)) ?? "";
    const name = folder.replace(/.*node_modules\//, "");
    return `${name}\n\n${readFileSync(join(root, folder, file), "utf8").trim()}\n`;
  });
  return [...others, ...new Set(texts)].join(`\n${"-".repeat(80)}\n`);
}

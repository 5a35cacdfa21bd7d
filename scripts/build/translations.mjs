import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../shell.mjs";
import { writePacked } from "./pack.mjs";

/**
 * Packs the translations for queens-palace.js, each as a list in the order of the English ids.
 * That script must be ASCII, in which they would take 10 kB more.
 */
export async function writeTranslations() {
  const contents = 'export * from "./en"; export * from "./translations";';
  const stdin = { contents, resolveDir: join(root, "www/words") };
  const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
  const source = encodeURIComponent(outputFiles[0].text);
  const { en, translations } = await import(`data:text/javascript,${source}`);
  const lists = Object.entries(translations).map(([tag, words]) => [
    tag,
    Object.keys(en).map((id) => words[id] ?? en[id]),
  ]);
  await writePacked(
    join(root, "www/generated/translations.ts"),
    Buffer.from(JSON.stringify(lists)),
  );
}

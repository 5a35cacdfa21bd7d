import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import markdownIt from "markdown-it";
import { root } from "../shell.mjs";

/** The authors' manual, with each example followed by its result. */
function liveManual() {
  return readFileSync(join(root, "docs/authoring.md"), "utf8").replace(
    /^````markdown\n(.*?)^````\n/gms,
    "$&\n$1",
  );
}

/** Call it once dist/ has the plugin, which gives the tutorials their posters. */
export async function writePages() {
  for (const file of ["index.html", "www/embed/embed.html", "www/icon.svg"]) {
    copyFileSync(join(root, file), join(root, "dist", basename(file)));
  }
  const folder = join(root, "www/tutorials");
  const template = readFileSync(join(folder, "page.html"), "utf8");
  const { default: posters } = await import("../../dist/markdown-it.js");
  const markdown = markdownIt({ html: true, typographer: true }).use(posters);
  const names = readdirSync(folder).filter((name) => name.endsWith(".md"));
  const tutorials = names.map((name) => [name, readFileSync(join(folder, name), "utf8")]);
  for (const [file, text] of [...tutorials, ["authoring.md", liveManual()]]) {
    const article = markdown.render(text, { path: join(folder, file) });
    const title = article.match(/<h1>(.*?)<\/h1>/)?.[1] ?? file;
    const page = template.replace("TITLE", () => title).replace("ARTICLE", () => article);
    writeFileSync(join(root, "dist/tutorials", file.replace(/md$/, "html")), page);
  }
}

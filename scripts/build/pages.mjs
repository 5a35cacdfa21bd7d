import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import markdownIt from "markdown-it";
import { root } from "../shell.mjs";

export function writePages() {
  for (const file of ["index.html", "www/embed.html", "www/icon.svg"]) {
    copyFileSync(join(root, file), join(root, "dist", basename(file)));
  }
  const folder = join(root, "www/tutorials");
  const template = readFileSync(join(folder, "page.html"), "utf8");
  const markdown = markdownIt({ html: true, typographer: true });
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".md"))) {
    const article = markdown.render(readFileSync(join(folder, file), "utf8"));
    const title = article.match(/<h1>(.*?)<\/h1>/)?.[1] ?? file;
    const page = template.replace("TITLE", () => title).replace("ARTICLE", () => article);
    writeFileSync(join(root, "dist/tutorials", file.replace(/md$/, "html")), page);
  }
}

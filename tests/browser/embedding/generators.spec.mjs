// Posts built by real site generators, each set up as docs/embedding.md says.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../../scripts/serve.mjs";
import { locate } from "../../../scripts/setup/system.mjs";
import { root } from "../../../scripts/shell.mjs";
import { FigureDriver } from "../support/figure.mjs";
import { test as base, expect } from "../support/fixtures.mjs";
import {
  fence,
  ofAll,
  openPage,
  PALACE,
  scriptPath,
  shade,
  writeFiles,
} from "../support/hosts.mjs";
import { examples } from "../support/manual.mjs";

const fenced = (text, language = "queens-palace") => `\`\`\`${language}\n${text}\n\`\`\``;
const CAPTION = `"Doors" -- <b>walls</b> & *stars*...`;
const POST = [
  "# A palace",
  examples("A code fence").markdown,
  "Rows that Markdown would take for headings:",
  fenced(`editable: true\ncaption: ${CAPTION}\n# S . . #\n# . . . #\n# . . F #`),
  "Blank lines between rows:",
  fenced("S...\n\n.XX.\n\n...F"),
  `- In a list:\n\n${fenced("S.F").replace(/^/gm, "  ")}`,
  fenced("view: route\n\nS..\n.?F"),
  fenced("let unrelated = 1;", "js"),
].join("\n\n");

const layout = (head, content) => `<!doctype html><html lang="en"><head><meta charset="utf-8">
  <meta name="viewport" content="width=device-width"><title>Post</title>${head}</head>
  <body><main>${content}</main></body></html>`;

function hugo(folder, run, settings = "") {
  const { sh, html } = examples("Hugo");
  writeFiles(folder, {
    "config.toml": `baseURL = "/public/"\n${settings}`,
    "layouts/_default/single.html": layout(html, "{{ .Content }}"),
    "content/posts/palace.md": `---\ntitle: Palace\n---\n${POST}`,
  });
  run("sh", "-c", sh);
  run(locate("HUGO"));
  return "public/posts/palace/";
}

function jekyll(folder, run) {
  const { sh, html } = examples("Jekyll");
  writeFiles(folder, {
    "_config.yml": "baseurl: /_site",
    "_layouts/post.html": layout(html, "{{ content }}"),
    "_posts/2024-01-02-palace.md": `---\nlayout: post\n---\n${POST}`,
  });
  run("sh", "-c", sh);
  run(locate("JEKYLL"), "build");
  return "_site/2024/01/02/palace.html";
}

function mdBook(folder, run) {
  writeFiles(folder, {
    "book.toml": `[book]\ntitle = "Book"\n${examples("mdBook").toml}`,
    "src/SUMMARY.md": "- [Palace](part/palace.md)\n- [Next](next.md)",
    "src/part/palace.md": POST,
    "src/next.md": "# Next",
  });
  run("mdbook", "build");
  return "book/part/palace.html";
}

function markdownIt(folder, run) {
  writeFiles(folder, { "build.mjs": examples("markdown-it").js, "post.md": POST });
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"));
  run(process.execPath, "build.mjs");
  return "post.html";
}

const test = base.extend({
  // Builds the post with a generator, and opens it from a sub-path.
  publish: async ({ page }, use, testInfo) => {
    const folder = testInfo.outputPath("site");
    mkdirSync(folder, { recursive: true });
    copyFileSync(scriptPath, join(folder, "queens-palace.js"));
    const server = await serve(folder);
    const run = (command, ...args) => execFileSync(command, args, { cwd: folder, stdio: "pipe" });
    await use(async (generate) => {
      await page.goto(server.url + generate(folder, run));
      await expect(page.locator("queens-palace")).toHaveCount(5);
      return { folder, url: server.url };
    });
    server.close();
  },
});

function guessingHugo(folder, run) {
  const hook = "layouts/_default/_markup/render-codeblock-queens-palace.html";
  writeFiles(folder, { [hook]: examples("Hugo").gotemplate });
  return hugo(folder, run, "[markup.highlight]\nguessSyntax = true\nlineNos = true");
}

for (const [name, generate] of Object.entries({
  Hugo: hugo,
  "Hugo that guesses syntax and numbers lines": guessingHugo,
  Jekyll: jekyll,
  mdBook,
  "markdown-it": markdownIt,
})) {
  test(`a post built with ${name}`, async ({ page, publish }) => {
    await publish(generate);
    const boards = [PALACE, "XS..X\nX...X\nX..FX", "S...\n.XX.\n...F", "S.F"];
    expect((await ofAll(page, "board")).slice(0, 4)).toEqual(boards);
    await expect(page.locator("[part=problem]")).toHaveText([/line 4, column 2/]);
    await expect(page.getByText("unrelated")).toBeVisible();
    await expect(page.locator("code", { hasText: "algorithm" })).toBeHidden();

    const lesson = await FigureDriver.of(page);
    await lesson.set({ step: 0 });
    await lesson.button("Step forward").click();
    await expect(lesson.part("narration")).toContainText("Move 1 reaches");

    const drawing = await FigureDriver.of(page, 1);
    await expect(drawing.part("caption")).toHaveText(CAPTION);
    await expect(drawing.part("answers")).toContainText("1 move");
    await drawing.canvas.scrollIntoViewIfNeeded();
    await drawing.drag([0, 2], [2, 2]);
    await expect(drawing.part("answers")).toContainText("No route");
  });
}

test("arrows in a figure do not turn mdBook's page", async ({ page, publish }) => {
  await publish(mdBook);
  const [address, figure] = [page.url(), await FigureDriver.of(page, 1)];
  await figure.set({ step: 0 });
  const controls = [figure.canvas, figure.button("Play"), figure.element.getByRole("slider")];
  for (const control of controls) await control.press("ArrowRight");
  // This one opens the book's search.
  await figure.canvas.press("s");
  await expect(figure.button("Start")).toHaveAttribute("aria-pressed", "true");
  await expect(figure.canvas).toBeFocused();
  expect([page.url(), await figure.get("step")]).toEqual([address, 1]);

  await page.getByText("Blank lines between rows").click();
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/next.html/);
});

test("a figure follows mdBook's themes as the reader picks them", async ({ page, publish }) => {
  await publish(mdBook);
  const figure = await FigureDriver.of(page);
  await page.getByRole("button", { name: "Change theme" }).click();
  const themes = { Navy: "dark", Rust: "light", Coal: "dark", Light: "light", Ayu: "dark" };
  for (const [name, expected] of Object.entries(themes)) {
    await page.getByRole("menuitem", { name }).click();
    await expect.poll(() => shade(figure), name).toBe(expected);
  }
});

test("highlight.js may run before us or after us", async ({ page, publish }) => {
  const { folder, url } = await publish(mdBook);
  const library = readdirSync(join(folder, "book")).find((name) => /^highlight.*js$/.test(name));
  // A grammar of our name makes it wrap the cells in elements.
  const highlight = () => {
    hljs.registerLanguage("queens-palace", () => ({ contains: [{ className: "a", begin: /X/ }] }));
    hljs.highlightBlock(document.querySelector("pre code"));
  };
  const head = `<script src="book/${library}"></script><script src="queens-palace.js"></script>`;
  for (const before of [true, false]) {
    await openPage(
      page,
      url,
      `${head}${fence(PALACE)}<script>${before} && (${highlight})()</script>`,
    );
    const figure = await FigureDriver.of(page);
    await figure.set({ step: 1 });
    if (!before) await page.evaluate(highlight);
    await expect(page.locator("code .hljs-a")).toHaveCount(4);
    expect([await ofAll(page, "board"), await figure.get("step")]).toEqual([[PALACE], 1]);
  }
});

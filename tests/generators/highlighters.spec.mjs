// Fences as real highlighters mark them up, at build time and in the page.

import { join } from "node:path";
import { FigureDriver } from "../browser/support/figure.mjs";
import { expect, test } from "../browser/support/fixtures.mjs";
import { fence, ofAll, openPage, writeFiles } from "../browser/support/hosts.mjs";
import { fenced } from "./post.mjs";
import { attempt, newFolder, tools } from "./sites.mjs";

const TEXT = "piece: rook\n\nS..\nX.F";
const MISTAKEN = TEXT.replace("X.F", "X?F");

const unified = (highlighter, remark = "[]") => `
  import { unified } from "unified";
  import parse from "remark-parse";
  import toHtml from "remark-rehype";
  import stringify from "rehype-stringify";
  import highlighter from "${highlighter}";
  import posters from "queens-palace/remark";
  const processor = unified().use(parse).use(${remark}).use(toHtml).use(highlighter).use(stringify);
  console.log(String(await processor.process(process.argv[2])));`;

const SHIKI = `
  import markdownIt from "markdown-it";
  import shiki from "@shikijs/markdown-it";
  import posters from "queens-palace/markdown-it";
  const highlighter = await shiki({ theme: "nord", langs: ["js"] });
  console.log(markdownIt().use(highlighter).use(posters).render(process.argv[2]));`;

function convert(program, markdown) {
  const folder = newFolder(`highlighter ${test.info().parallelIndex}`);
  writeFiles(folder, { "convert.mjs": program });
  const { succeeded, output, printed } = attempt(folder, [
    process.execPath,
    "convert.mjs",
    markdown,
  ]);
  expect(succeeded, printed).toBe(true);
  return output;
}

/** The page holds a good fence and a mistaken one, and nothing of their markup shows. */
async function checkBoth(page, line = 4) {
  const figure = await FigureDriver.of(page);
  expect([await figure.get("board"), await figure.get("piece")]).toEqual(["S..\nX.F", "rook"]);
  await expect(page.locator("[part=problem]")).toHaveText([new RegExp(`line ${line}, column 2`)]);
  await expect(page.locator("main > :visible")).toHaveCount(2);
  // Expressive Code keeps the styles of all blocks in its first wrapper, so that one must stay.
  await expect(page.locator(":is(main, .expressive-code) > queens-palace")).toHaveCount(2);
  await expect(page.locator("figure.frame:visible")).toHaveCount(0);
}

for (const highlighter of ["rehype-expressive-code", "rehype-pretty-code"]) {
  test(`${highlighter}, with the script alone`, async ({ page, post }) => {
    const html = convert(unified(highlighter), `${fenced(TEXT)}\n\n${fenced(MISTAKEN)}`);
    await post(`<main>${html}</main>`);
    await checkBoth(page);
  });
}

test("rehype-prism-plus, with the name on a plain fence's first line", async ({ page, post }) => {
  const fences = [TEXT, MISTAKEN].map((text) => fenced(`queens-palace\n${text}`, ""));
  await post(`<main>${convert(unified("rehype-prism-plus"), fences.join("\n\n"))}</main>`);
  await checkBoth(page, 5);
});

for (const [name, program] of Object.entries({
  "@shikijs/markdown-it": SHIKI,
  "rehype-prism-plus": unified("rehype-prism-plus", "posters"),
})) {
  test(`${name}, which refuses unknown languages, with the plugin`, async ({ page, post }) => {
    const html = convert(program, `${fenced(TEXT)}\n\n${fenced("let a;", "js")}`);
    expect(html.match(/part="frame"/g)).toHaveLength(1);
    await post(html);
    expect(await ofAll(page, "board")).toEqual(["S..\nX.F"]);
    await expect(page.locator("pre span", { hasText: "let" }).first()).toBeVisible();
  });
}

const inPage = {
  Prism: {
    scripts: ["prism.js"]
      .concat(
        ["line-numbers", "toolbar", "copy-to-clipboard"].map(
          (name) => `plugins/${name}/prism-${name}.js`,
        ),
      )
      .map((path) => `prismjs/${path}`),
    highlight() {
      Prism.languages["queens-palace"] = { wall: /X/ };
      Prism.highlightAll();
    },
    trace: ".code-toolbar .line-numbers-rows",
  },
  "highlight.js": {
    scripts: [
      "@highlightjs/cdn-assets/highlight.min.js",
      "highlightjs-line-numbers.js/src/highlightjs-line-numbers.js",
    ],
    highlight() {
      hljs.registerLanguage("queens-palace", () => ({ contains: [{ scope: "wall", begin: /X/ }] }));
      hljs.highlightAll();
      hljs.initLineNumbersOnLoad();
    },
    trace: "table.hljs-ln",
  },
};

for (const [name, { scripts, highlight, trace }] of Object.entries(inPage)) {
  for (const order of ["before", "after"]) {
    test(`${name} with line numbers, ${order} our script`, async ({ page, site }) => {
      const body = `<main class="line-numbers">${fence(TEXT)}${fence(MISTAKEN)}</main>`;
      await openPage(page, site, body);
      const theirs = async () => {
        await page.evaluate(() => Object.assign(window, { Prism: { manual: true } }) && 0);
        for (const path of scripts) await page.addScriptTag({ path: join(tools, path) });
        await page.evaluate(highlight);
        await expect(page.locator(trace)).toHaveCount(2);
      };
      if (order === "before") await theirs();
      await page.addScriptTag({ url: "queens-palace.js" });
      const figure = await FigureDriver.of(page);
      await figure.set({ step: 1 });
      if (order === "after") await theirs();
      await checkBoth(page);
      expect(await figure.get("step")).toBe(1);
    });
  }
}

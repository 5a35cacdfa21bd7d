// What real sanitisers leave of a poster, and the manual's commands under npm 12.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { renderHtml } from "../../dist/render.js";
import { root } from "../../scripts/shell.mjs";
import { expect, test } from "../browser/support/fixtures.mjs";
import { openPage, PALACE, writeFiles } from "../browser/support/hosts.mjs";
import { examples } from "../browser/support/manual.mjs";
import { fenced } from "./post.mjs";
import { attempt, newFolder, run } from "./sites.mjs";

const TEXT = `caption: One <door>.\neditable: true\nalgorithm: flags\npanels: timeline narration queue code\nstop: end | Words.\n${PALACE}`;
const LEFT = `${PALACE}\n\nOne <door>.`;

async function shownOf(page, site, html) {
  await openPage(page, site, `<main>${html}</main>`);
  await expect(page.locator("button, input, select, li, progress")).toHaveCount(0);
  return (await page.locator("main").innerText()).trim();
}

test("feedparser leaves the picture, the board and the caption", async ({ page, site }) => {
  const folder = newFolder("feedparser");
  const item = `<item><description><![CDATA[${renderHtml(TEXT)}]]></description></item>`;
  writeFiles(folder, { "feed.xml": `<rss version="2.0"><channel>${item}</channel></rss>` });
  const read = "import feedparser; print(feedparser.parse('feed.xml').entries[0].summary)";
  expect(await shownOf(page, site, attempt(folder, ["python", "-c", read]).output)).toBe(LEFT);
  await expect(page.locator("svg")).toHaveCount(1);
  expect(await page.locator("svg path path").count()).toBe(0);
  expect((await page.locator("svg > path").first().boundingBox()).width).toBeGreaterThan(40);
});

test("remark-html leaves the board and the caption, or with sanitize off a figure", async ({
  page,
  site,
}) => {
  const folder = newFolder("remark-html");
  const program = `
    import { unified } from "unified";
    import parse from "remark-parse";
    import html from "remark-html";
    import posters from "queens-palace/remark";
    const processor = unified().use(parse).use(posters).use(html, JSON.parse(process.argv[3]));
    console.log(String(await processor.process(process.argv[2])));`;
  writeFiles(folder, { "convert.mjs": program });
  const convert = (options) =>
    attempt(folder, [process.execPath, "convert.mjs", fenced(TEXT), options]).output;
  expect(await shownOf(page, site, convert("{}"))).toBe(LEFT);
  await openPage(page, site, convert('{ "sanitize": false }'));
  await expect(page.getByRole("img", { name: /3 by 8/ })).toBeVisible();
});

test("under npm 12, the manual installs the package, and its command runs nothing else", () => {
  const folder = newFolder("npm 12");
  rmSync(join(folder, "node_modules"), { recursive: true });
  writeFiles(folder, {
    "package.json": "{}",
    "public/post.html": '<queens-palace board="S.F"></queens-palace>',
  });
  expect(attempt(folder, ["npm", "--version"]).output).toMatch(/^12\./);
  const command = ["sh", "-c", examples("The command").sh];
  expect(attempt(folder, command).printed).toMatch(/not found|No such file/);
  // Without its scripts, packing does not build again.
  const source = newFolder("npm 12 source");
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  writeFileSync(join(source, "node_modules/queens-palace/package.json"), JSON.stringify(manifest));
  run(folder, ["npm", "pack", join(source, "node_modules/queens-palace")]);
  run(folder, ["sh", "-c", examples("A bundler").sh]);
  run(folder, command);
  expect(readFileSync(join(folder, "public/post.html"), "utf8")).toContain("data-poster");
});

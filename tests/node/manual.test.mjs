import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import markdownIt from "markdown-it";
import { init, parseBoard } from "../../dist/solver.js";

const read = (file) => readFileSync(file, "utf8");
const fences = (file, language) =>
  markdownIt()
    .parse(read(file), {})
    .filter(({ type, info }) => type === "fence" && info === language)
    .map(({ content }) => content);

for (const file of ["README.md", "docs/api.md"]) {
  test(`the JavaScript in ${file} prints what its comments say`, () => {
    const examples = fences(file, "js");
    assert.ok(examples.length);
    for (const input of examples) {
      const printed = execFileSync(process.execPath, ["--input-type=module"], { input });
      const claims = [...input.matchAll(/; \/\/ (.*)/g)].map(([, claim]) => `${claim}\n`);
      assert.equal(String(printed), claims.join(""));
    }
  });
}

test("the README's fence is a figure", async () => {
  await init();
  const [post] = fences("README.md", "markdown");
  const fence = markdownIt()
    .parse(post, {})
    .find(({ info }) => info === "queens-palace");
  assert.deepEqual(parseBoard(fence.content).start, [0, 0]);
});

test("every link in the manual leads to a file and a heading", () => {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  for (const page of ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)]) {
    if (!page.endsWith(".md")) continue;
    const inline = markdownIt()
      .parse(read(page), {})
      .flatMap((token) => token.children ?? []);
    for (const link of inline.flatMap(
      (token) => token.attrGet("href") ?? token.attrGet("src") ?? [],
    )) {
      const [path, anchor] = link.split("#");
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(target), `${page}: ${link}`);
      if (!anchor) continue;
      const headings = [...read(target).matchAll(/^#+ (.*)/gm)].map(([, text]) => slug(text));
      assert.ok(headings.includes(anchor), `${page}: ${link}`);
    }
  }
});

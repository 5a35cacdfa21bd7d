import { FigureDriver } from "../support/figure.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { element, fence, ofAll, openPage, PALACE } from "../support/hosts.mjs";
import { examples } from "../support/manual.mjs";

const LINES = ["piece: rook", "", "S..", "X.F"];
const each = (mark, between = "") => LINES.map(mark).join(between);
const plain = LINES.join("\n");
const NAMED = 'class="language-queens-palace"';

/** The shapes that highlighters give a fence. */
const markups = {
  Prism: `<div class="code-toolbar"><pre class="line-numbers language-queens-palace"><code ${NAMED}>${plain}<span class="line-numbers-rows">${each(() => "<span></span>")}</span></code></pre>
    <div class="toolbar"><div class="toolbar-item"><button>Copy</button></div></div></div>`,
  "highlight.js with line numbers": `<pre><code class="hljs language-queens-palace"><table class="hljs-ln"><tbody>${each((line, at) => `<tr><td class="hljs-ln-numbers">${at + 1}</td><td class="hljs-ln-code">${line || " "}</td></tr>`)}</tbody></table></code></pre>`,
  Shiki: `<pre class="shiki" data-language="queens-palace"><code>${each((line) => `<span class="line"><span>${line}</span></span>`, "\n")}</code></pre>`,
  VitePress: `<div ${NAMED}><button class="copy"></button><span class="lang">queens-palace</span><pre class="shiki"><code>${each((line) => `<span class="line">${line}</span>`, "\n")}</code></pre>
    <div class="line-numbers-wrapper">${each((_, at) => `<span>${at + 1}</span><br>`)}</div></div>`,
  "Expressive Code": `<div class="expressive-code"><figure class="frame"><pre data-language="queens-palace"><code>${each((line, at) => `<div class="ec-line"><div class="gutter">${at + 1}</div><div class="code">${line || "\n"}</div></div>`)}</code></pre><div class="copy"><button>Copy</button></div></figure></div>`,
  Docusaurus: `<div class="language-queens-palace theme-code-block"><div><pre class="prism-code language-queens-palace"><code>${each((line) => `<span class="token-line"><span class="token plain">${line || "\n"}</span><br></span>`)}</code></pre><div><button>Copy</button></div></div></div>`,
  "Rouge with line numbers": `<div class="language-queens-palace highlighter-rouge"><div class="highlight"><pre class="highlight"><code><table class="rouge-table"><tbody><tr><td class="rouge-gutter gl"><pre class="lineno">1\n2\n3\n4\n</pre></td><td class="rouge-code"><pre>${plain}\n</pre></td></tr></tbody></table></code></pre></div></div>`,
  "Sphinx with line numbers": `<div class="highlight-queens-palace"><div class="highlight"><pre><span></span>${each((line, at) => `<span class="linenos">${at + 1}</span>${line}\n`)}</pre></div></div>`,
  Pandoc: `<pre class="queens-palace"><code>${plain}</code></pre>`,
  cmark: `<pre lang="queens-palace"><code>${plain}</code></pre>`,
};

test("each highlighter's markup gives the same figure, and none of it stays", async ({
  page,
  post,
}) => {
  await post(
    Object.values(markups)
      .map((markup) => `<section>${markup}</section>`)
      .join(""),
  );
  for (const [index, name] of Object.keys(markups).entries()) {
    const section = page.locator("section").nth(index);
    const figure = await FigureDriver.of(page, index);
    const shown = [await figure.get("board"), await figure.get("piece")];
    expect(shown, name).toEqual(["S..\nX.F", "rook"]);
    await expect(section.locator("> :visible"), name).toHaveCount(1);
    await expect(section.locator("> queens-palace"), name).toBeVisible();
  }
});

test("a mistake's line is the fence's own in each highlighter's markup", async ({ page, post }) => {
  await post(Object.values(markups).join("").replaceAll("X.F", "X?F"));
  const everywhere = Object.keys(markups).map(() => /line 4, column 2/);
  await expect(page.locator("[part=problem]")).toHaveText(everywhere);
});

test("inline code, other languages and the prose around a fence stay", async ({ page, post }) => {
  await post(`<p><code ${NAMED}>inline</code></p><pre><code class="language-js">other</code></pre>
    <div class="highlight"><h2>Callout</h2>${fence("S.F")}</div>
    <div class="highlight">${fence("S..F")}${fence("S...F")}</div>`);
  expect(await ofAll(page, "board")).toEqual(["S.F", "S..F", "S...F"]);
  for (const text of ["inline", "other", "Callout"])
    await expect(page.getByText(text)).toBeVisible();
});

const SCRIPT = '<script src="queens-palace.js"></script>';
const BODY = `<body>${fence(PALACE)}${element()}<queens-palace>${PALACE}</queens-palace>`;
for (const [where, html] of Object.entries({
  "in the head": SCRIPT + BODY,
  "as the manual has it": examples("A code fence").html + BODY,
  "at the end": BODY + SCRIPT,
  "as a module": `<script type="module" src="queens-palace.js"></script>${BODY}`,
  "three times": `${SCRIPT}<script async src="queens-palace.js?again"></script>${BODY}${SCRIPT}`,
})) {
  test(`the script works ${where}`, async ({ page, site }) => {
    await openPage(page, site, html);
    await expect(page.locator("[part=board]")).toHaveCount(3);
    expect(await ofAll(page, "board")).toEqual([PALACE, PALACE, PALACE]);
  });
}

test("fences that come, change, move and go are followed", async ({ page, site }) => {
  await openPage(page, site, `${SCRIPT}<main></main>`);
  const main = page.locator("main");
  const shows = (...boards) => expect.poll(() => ofAll(page, "board")).toEqual(boards);

  await main.evaluate(
    (node, html) => node.insertAdjacentHTML("beforeend", html),
    fence("S.F") + fence("SF"),
  );
  await shows("S.F", "SF");
  await main.evaluate((node) => node.querySelector("code").firstChild.insertData(1, "X"));
  await shows("SX.F", "SF");
  await main.evaluate((node) => node.append(node.querySelector("pre")));
  await shows("SF", "SX.F");
  await main.evaluate((node) => node.querySelector("pre").remove());
  await shows("SX.F");

  // A framework reuses the nodes for the next page's code.
  await main.evaluate((node) => {
    Object.assign(node.querySelector("code"), { className: "language-js", textContent: "let a;" });
  });
  await shows();
  await expect(page.getByText("let a;")).toBeVisible();
});

test("a page restored from a copy of itself has each figure once", async ({ page, post }) => {
  await post(fence(PALACE));
  await page.evaluate(() => document.body.replaceWith(document.body.cloneNode(true)));
  await expect.poll(() => ofAll(page, "board")).toEqual([PALACE]);
  await expect((await FigureDriver.of(page)).canvas).toBeVisible();
});

test("a toolbar that wraps the fence later leaves the drawing alone", async ({ page, post }) => {
  const figure = await post(fence("editable: true\nS..\n..F"));
  await figure.drag([0, 1]);
  await page.locator("body > pre").evaluate((pre) => {
    pre.insertAdjacentHTML("beforebegin", '<div class="code-toolbar"><button>Copy</button></div>');
    pre.previousSibling.prepend(pre);
  });
  await expect(page.getByText("Copy")).toBeHidden();
  expect(await ofAll(page, "board")).toEqual(["SX.\n..F"]);
  await expect(figure.canvas).toBeVisible();
});

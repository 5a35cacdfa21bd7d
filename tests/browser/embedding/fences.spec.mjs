import { FigureDriver } from "../support/figure.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { element, fence, ofAll, openPage, PALACE } from "../support/hosts.mjs";
import { examples } from "../support/manual.mjs";

const NAMED = 'class="language-queens-palace"';

// Highlighters are in tests/generators, where the real ones run.
test("Pandoc's and cmark's ways of naming a fence's language", async ({ page, post }) => {
  await post(`<pre class="queens-palace"><code>S.F</code></pre>
    <pre lang="queens-palace"><code>S..F</code></pre>`);
  expect(await ofAll(page, "board")).toEqual(["S.F", "S..F"]);
  await expect(page.locator("body > pre:visible")).toHaveCount(0);
});

test("a plain fence is a figure if its first line names one, and only then", async ({
  page,
  post,
}) => {
  const others = [
    "queens-palace route board.txt",
    "queens-palace\n|-- src",
    "cd queens-palace\nS.F",
  ];
  const texts = ["queens-palace\nS.F", "\nqueens-palace \n\nview: route\nS..F", ...others];
  await post(`${texts.map((text) => `<pre><code>${text}</code></pre>`).join("")}
    <div contenteditable><pre>queens-palace\nS.F</pre></div>`);
  expect(await ofAll(page, "board")).toEqual(["S.F", "S..F"]);
  await expect(page.locator("pre:visible")).toHaveText([...others, "queens-palace\nS.F"]);
});

test("inline code, other languages and the prose around a fence stay", async ({ page, post }) => {
  await post(`<p><code ${NAMED}>inline</code></p><pre><code class="language-js">other</code></pre>
    <div class="highlight"><h2>Callout</h2>${fence("S.F")}</div>
    <div class="highlight">${fence("S..F")}${fence("S...F")}</div>
    <figure class="highlight">${fence("SF")}<figcaption>Legend</figcaption></figure>
    <div class="highlight"><ul><li>Item</ul>${fence("FS")}<img src="icon.svg"></div>`);
  expect(await ofAll(page, "board")).toEqual(["S.F", "S..F", "S...F", "SF", "FS"]);
  for (const text of ["inline", "other", "Callout", "Legend", "Item"])
    await expect(page.getByText(text, { exact: true })).toBeVisible();
  await expect(page.locator("img")).toBeVisible();
});

test("words that join a fence's wrapper later are shown", async ({ page, post }) => {
  const figure = await post(`<div class="highlight">${fence("S.F")}</div>`);
  await page.locator(".highlight").evaluate((wrapper) => wrapper.append("Legend"));
  await expect(page.getByText("Legend")).toBeVisible();
  await expect(figure.canvas).toBeVisible();
});

test("a self-closing element does not hide the rest of the post", async ({ page, post }) => {
  await post(`<queens-palace board="SF"><p>Needs a script</p></queens-palace>
    <queens-palace board="S.F"/><p>The rest</p>${fence("S..F")}`);
  await expect(page.locator("[part=board]:visible")).toHaveCount(3);
  await expect(page.getByText("The rest")).toBeVisible();
  await expect(page.getByText("Needs a script")).toBeHidden();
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

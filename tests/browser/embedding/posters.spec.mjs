import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { renderHtml, renderSvg } from "../../../dist/render.js";
import { root } from "../../../scripts/shell.mjs";
import { FigureDriver } from "../support/figure.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { figuresOf, ofAll, openPage, PALACE, SPACER } from "../support/hosts.mjs";
import { holdBack, layoutShift } from "../support/reader.mjs";

const LOADER = '<script src="queens-palace-lazy.js" defer></script>';
const SCRIPT = /queens-palace\.js$/;

const open = (rows, cols) => `S${Array(rows).fill(".".repeat(cols)).join("\n").slice(1, -1)}F`;
const room = readFileSync(join(root, "benches/rooms/doors-16.txt"), "utf8");
const LESSON = "panels: timeline narration queue code counters why";

const KINDS = [
  PALACE,
  "S.F",
  open(30, 3),
  open(3, 60),
  open(120, 120),
  `view: guards\n${room}`,
  `view: guards\nmethod: backtrack\n${LESSON}\n${open(6, 6)}`,
  `view: guards\nmethod: anneal\n${open(5, 5)}`,
  `view: guards\nmethod: count\nguard: queen\nlayers: chessboard\npanels: tree\nlisting: cpp\n${open(6, 6)}`,
  `compare: bfs dfs\npiece: walker\npanels: queue\nlayers: parents\nstep: 5\n${PALACE}`,
  `algorithm: bfs\ncode: | ${"wide ".repeat(30)}\ncode: |\ncode: move |   last\n${PALACE}`,
  `algorithm: flags\ngrain: cell\nstep: 4\n${LESSON}\n${PALACE}`,
  `algorithm: stop-at-visited\nautoplay: true\n${LESSON}\nF..\nXX.\n..S`,
  `view: guards\nGG..`,
  `editable: true\nlayers: coordinates distances path\n${PALACE}`,
  `view: board\nmark: 0,1 red "here"\narrow: 0,0 2,2\n${PALACE}`,
  `answers: hidden\n${PALACE}`,
  `lang: ru\n${LESSON}\nalgorithm: flags\n${PALACE}`,
  `compare: naive flags\n${PALACE}`,
  `compare: backtrack shuffle anneal\nview: guards\n${open(10, 10)}`,
  `stop: start | Short.\nstop: end | ${"Many more words. ".repeat(12)}\n${PALACE}`,
  `autoplay: true\nstop: level 1 | One.\nstop: end | Two.\n${PALACE}`,
  `practice: route\n${PALACE}`,
  `practice: guards\n${open(5, 5)}`,
  `panels: none\ntheme: dark\n${PALACE}`,
  `caption: ${"A caption that runs over several lines. ".repeat(5)}\nplayground: play/\n${PALACE}`,
];

const boxesOf = (page) =>
  page.locator("queens-palace").evaluateAll((figures) =>
    figures.map((figure) => {
      const { width, height } = figure.getBoundingClientRect();
      return [width, height];
    }),
  );

/** The sizes of a page's figures, at every width. */
async function sizesOf(page) {
  const sizes = {};
  for (const width of [320, 375, 500, 640, 800, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    sizes[width] = await boxesOf(page);
  }
  return sizes;
}

async function checkSizes(page, load) {
  const release = await holdBack(page, SCRIPT);
  await load();
  await expect(page.locator("qp-figure svg").first()).toBeVisible();
  const posters = await sizesOf(page);
  release();
  await page.locator("queens-palace").first().scrollIntoViewIfNeeded();
  await figuresOf(page, posters[320].length);
  await expect(page.locator("[part=problem], qp-figure")).toHaveCount(0);
  expect(await sizesOf(page)).toEqual(posters);
}

/** The loader's script must not hold the page's `load` event up. */
const LATE = `<script>onload = () => document.head.append(
  Object.assign(document.createElement("script"), { src: "queens-palace-lazy.js" }))</script>`;

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? "under a finger" : "under a mouse", () => {
    test.use({ hasTouch });

    test("every kind of poster has its figure's size, at every width", async ({ page, site }) => {
      const posters = KINDS.map((text) => renderHtml(text));
      const style =
        "<style>body{font:20px/2 serif}svg{max-width:100%;margin:9px;height:auto}</style>";
      const floated = `<div style="float:left">${posters[0]}</div>`;
      await checkSizes(page, () => openPage(page, site, LATE + style + posters.join("") + floated));
    });
  });
}

for (const name of readdirSync(join(root, "www/tutorials")).filter((file) =>
  file.endsWith(".md"),
)) {
  test(`the posters of ${name} have their figures' sizes`, async ({ page, site }) => {
    const url = `${site}tutorials/${name.replace(/md$/, "html")}`;
    await checkSizes(page, () => page.goto(url, { waitUntil: "domcontentloaded" }));
  });
}

test("nothing moves when posters come alive", async ({ page, site }) => {
  await page.setViewportSize({ width: 700, height: 8000 });
  const release = await holdBack(page, SCRIPT);
  const posters = KINDS.filter((text) => !text.includes("autoplay")).map((text) =>
    renderHtml(text),
  );
  await openPage(page, site, `${LATE}${posters.join("<p>Prose.</p>")}`);
  const shift = await layoutShift(page);
  release();
  await figuresOf(page, posters.length);
  expect(await shift()).toBe(0);
  await page.evaluate(() => scrollTo(0, 500));
  await page.goto(`${site}icon.svg`);
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test("a poster that a router inserts has its size before the script loads", async ({
  page,
  site,
}) => {
  await openPage(page, site, `${LOADER}${SPACER}${renderHtml(PALACE)}<main></main>`);
  await page.locator("main").evaluate((main, html) => {
    main.innerHTML = html;
  }, renderHtml(PALACE));
  const [parsed, inserted] = await boxesOf(page);
  expect(inserted).toEqual(parsed);
  await page.locator("main").scrollIntoViewIfNeeded();
  await figuresOf(page, 2);
  expect(await ofAll(page, "board")).toEqual([PALACE, PALACE]);
});

/** The share of pixels in which two screenshots clearly differ. */
function difference(...shots) {
  const [first, second] = shots.map((shot) => PNG.sync.read(shot).data);
  let count = 0;
  for (let at = 0; at < first.length; at += 4)
    if ([0, 1, 2].some((channel) => Math.abs(first[at + channel] - second[at + channel]) > 24))
      count++;
  return (4 * count) / first.length;
}

const DARK = "body{background:#111;color:#eee}";
for (const [name, [style, text = PALACE]] of Object.entries({
  "a light page": [""],
  "a dark page": [DARK],
  "a dark page, with cells as a bitmap,": [DARK, `view: route\n${open(250, 250)}`],
  "a page that sets colours": ["queens-palace{--qp-wall:#c00}"],
})) {
  test(`on ${name} a poster looks like its figure`, async ({ page, site }) => {
    const release = await holdBack(page, SCRIPT);
    await openPage(page, site, `${LATE}<style>${style}</style>${renderHtml(text)}`);
    const poster = await page.locator("queens-palace").screenshot();
    release();
    const figure = await FigureDriver.of(page);
    await figure.painted();
    expect(difference(poster, await figure.element.screenshot())).toBeLessThan(0.02);
  });
}

test("a picture file follows the reader's colour scheme", async ({ page, site }) => {
  const shot = async (colorScheme, theme) => {
    await page.emulateMedia({ colorScheme });
    const source = `data:image/svg+xml,${encodeURIComponent(renderSvg(PALACE, { theme }))}`;
    await openPage(
      page,
      site,
      `<meta name="color-scheme" content="light dark"><img src="${source}">`,
    );
    expect(await page.locator("img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    return page.locator("img").screenshot();
  };
  for (const scheme of ["light", "dark"])
    expect(difference(await shot(scheme, "auto"), await shot(scheme, scheme))).toBe(0);
  expect(difference(await shot("light", "auto"), await shot("dark", "auto"))).toBeGreaterThan(0.5);
});

test("with no inline styles allowed, a poster has its figure's size", async ({ page, site }) => {
  const headers = { "content-security-policy": "style-src 'self'" };
  const release = await holdBack(page, SCRIPT);
  await openPage(page, site, LATE + renderHtml(PALACE), headers);
  await page.waitForFunction(() => document.querySelector("[src$='palace.js']"));
  const poster = await boxesOf(page);
  release();
  await figuresOf(page, 1);
  expect(await boxesOf(page)).toEqual(poster);
});

test("a poster that the last release wrote comes alive", async ({ page, site }) => {
  await openPage(page, site, LOADER + readFileSync("tests/fixtures/v2/poster.html", "utf8"));
  const figure = await FigureDriver.of(page);
  expect(await figure.get("board")).toBe(PALACE);
  await expect(figure.part("caption")).toHaveText("One door.");
  await expect(page.locator("queens-palace > svg:visible")).toHaveCount(0);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a poster tells its board, answers and caption, and offers no control", async ({
    page,
    site,
  }) => {
    await openPage(page, site, renderHtml(`editable: true\ncaption: One door.\n${PALACE}`));
    await expect(page.getByRole("img", { name: /3 by 8.*3 moves/ })).toBeVisible();
    expect(await page.locator("body").ariaSnapshot()).toContain("One door.");
    await expect(page.locator(":enabled")).toHaveCount(0);
  });
});

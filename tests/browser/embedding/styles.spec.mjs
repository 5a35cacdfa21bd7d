// How a figure looks in a host's page.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { root } from "../../../scripts/shell.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { element, fence, figuresOf, PALACE, SPACER, shade } from "../support/hosts.mjs";
import { examples, tableRows } from "../support/manual.mjs";

const PANELS = "timeline narration queue code counters why";
const EVERYTHING = `editable panels="${PANELS}" caption="A caption" playground="play/"`;
const room = (side) => Array(side).fill(".".repeat(side)).join("/");

test("the manual's styles reach the canvas and the parts", async ({ page, post }) => {
  const figure = await post(`<main>${element('caption="A caption" view="route"')}</main>`);
  await page.addStyleTag({ content: examples("Styling").css });
  await expect.poll(() => figure.colour([1, 6])).toBe("#14532d");
  await expect(figure.part("caption")).toHaveCSS("font-style", "italic");
  await expect(figure.part("frame")).toHaveCSS("border-top-left-radius", "0px");
});

test("a custom property that changes above the figure is followed", async ({ page, post }) => {
  const figure = await post(`<main>${element('view="route"')}</main>`);
  await figure.painted();
  await page.locator("main").evaluate(({ style }) => style.setProperty("--qp-wall", "rgb(9 9 99)"));
  await expect.poll(() => figure.colour([1, 6])).toBe("#090963");
});

test("the manual lists the parts and custom properties that there are", async ({ page, post }) => {
  const lesson = element(`${EVERYTHING} algorithm="flags" piece="knight" seed="x"`);
  await post(
    lesson +
      element('compare="naive flags" stop="start | Look."') +
      element('method="count" panels="tree"'),
  );
  await figuresOf(page, 3);
  const parts = await page
    .locator("[part]")
    .evaluateAll((all) => all.map(({ part }) => part.value));
  const folder = join(root, "www/ui/styles");
  const sheets = readdirSync(folder).map((name) => join(folder, name));
  const css = [...sheets, join(root, "www/generated/figure-colours.css")]
    .map((file) => readFileSync(file, "utf8"))
    .join();
  // The manual gives numbered properties as a range.
  const names = (list) => new Set(list.map((name) => name.replace(/\d$/, "")));
  const listed = tableRows("Styling").flatMap(([first]) => first);
  expect(names([...parts, ...css.match(/--qp-[a-z\d-]+/g)])).toEqual(names(listed));
});

test("no style leaks in or out", async ({ page, post }) => {
  const figure = await post(
    `${element(EVERYTHING)}<figure><button class="icon">Host</button></figure>`,
  );
  await expect(page.getByText("Host")).toHaveCSS("border-top-style", "outset");
  const sheets = () => document.styleSheets.length + document.adoptedStyleSheets.length;
  expect(await page.evaluate(sheets)).toBe(0);
  await expect.poll(async () => (await figure.get("result")).done).toBe(true);
  const before = await figure.part("figure").screenshot();
  await page.addStyleTag({
    content: `html { font-size: 62.5%; --background: red; --ink: red; --target: 9px; --span: 1px }
      body { font: italic 900 30px/3 serif; letter-spacing: 4px; text-transform: uppercase;
        text-align: right; text-indent: 2em; text-shadow: 1px 1px red; white-space: pre;
        color: navy; direction: rtl; word-spacing: 1em }
      queens-palace { margin-block: 24px }
      figure, div, p, span, a, svg, canvas, button, input, li { border: 4px solid red !important }`,
  });
  await figure.painted();
  expect((await figure.part("figure").screenshot()).equals(before)).toBe(true);
});

for (const [host, css] of Object.entries({
  "a dark background": "body { background: #111 }",
  "a dark card": "main { background: oklch(20% 0.02 250) }",
  "a dark gradient": "body { background: linear-gradient(#000, #223); color: #eee }",
  "color-scheme alone": "html { color-scheme: dark }",
  "a slow fade": "body { background: #111; transition: background 0.3s }",
})) {
  test(`a figure turns dark with ${host}`, async ({ page, post }) => {
    const scoped = `@media (prefers-color-scheme: dark) { ${css} }`;
    await post(`<style>${scoped}</style><main>${element()}${element('theme="light"')}</main>`);
    const [following, fixed] = await figuresOf(page, 2);
    expect(await shade(following)).toBe("light");
    await page.emulateMedia({ colorScheme: "dark" });
    await expect.poll(() => shade(following)).toBe("dark");
    expect(await shade(fixed)).toBe("light");
  });
}

test("a figure stays light on a light page in a dark system", async ({ page, post }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await shade(await post(element()))).toBe("light");
});

const LESSONS = [
  element(`${EVERYTHING} algorithm="flags" grain="cell"`),
  element(`view="route" panels="${PANELS}" algorithm="states" grain="cell"`, "S../.X./..F"),
  element('view="route" algorithm="stop-at-visited" grain="cell"', "F../XX./..S/..."),
  element('view="route" algorithm="naive" grain="ray"'),
  ...["backtrack", "restart", "good-seed", "anneal"].map((method) =>
    element(`view="guards" panels="${PANELS}" method="${method}" to="60"`, room(11)),
  ),
];

for (const width of [280, 375, 540, 660, 1200]) {
  test(`at ${width} px nothing moves or is cut off through all steps`, async ({ page, post }) => {
    await page.setViewportSize({ width, height: 800 });
    await post(LESSONS.join(""));
    const faults = await page.locator("queens-palace").evaluateAll(async (figures) => {
      const faults = new Set();
      await Promise.all(figures.map((figure) => figure.ready));
      const part = (figure, name) => figure.shadowRoot.querySelector(`[part=${name}]`);
      const sizeOf = (figure) => `${figure.offsetHeight} ${part(figure, "board").offsetHeight}`;
      const sizes = figures.map(sizeOf);
      for (const [index, figure] of figures.entries()) {
        figure.scrollIntoView();
        while (figure.stepCount === null) await new Promise(requestAnimationFrame);
        for (let step = 0; step < Math.min(figure.stepCount, (figure.to ?? 1e9) + 1); step++) {
          figure.step = step;
          await undefined;
          if (sizeOf(figure) !== sizes[index]) faults.add(`${index} is resized`);
          const narration = part(figure, "narration");
          const text = document.createRange();
          text.selectNodeContents(narration);
          if (text.getBoundingClientRect().height > narration.clientHeight + 1)
            faults.add(narration.textContent);
          if (document.documentElement.scrollWidth > innerWidth) faults.add(`${index} is too wide`);
        }
      }
      return [...faults];
    });
    expect(faults).toEqual([]);
  });
}

test("on a phone, a lesson's board and timeline are on screen together", async ({ page, post }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  const figure = await post(LESSONS[0]);
  for (const name of ["board", "timeline"])
    await expect(figure.part(name)).toBeInViewport({ ratio: 1 });
  await expect(figure.button("Edit").getByText("Edit")).toBeVisible();
});

test("a figure that was hidden is drawn when it is revealed", async ({ page, post }) => {
  const figure = await post(
    `<details><summary>More</summary>${element()}</details><p hidden>${element()}</p>`,
  );
  await page.getByText("More", { exact: true }).click();
  await page.locator("body > p").evaluate((node) => node.removeAttribute("hidden"));
  const [, other] = await figuresOf(page, 2);
  await expect.poll(() => shade(other)).toBe("light");
  await expect.poll(async () => (await figure.pixels()) === (await other.pixels())).toBe(true);
});

test("a dark figure far down prints light, sharp and without controls", async ({ page, post }) => {
  const figure = await post(SPACER + element(`${EVERYTHING} theme="dark"`));
  await figure.canvas.evaluate((canvas) =>
    addEventListener("beforeprint", () => {
      const ratio = canvas.width / canvas.clientWidth;
      window.printed = { ratio, scheme: getComputedStyle(canvas).colorScheme };
    }),
  );
  expect((await page.pdf()).includes("/Subtype /Image")).toBe(true);
  expect(await page.evaluate(() => printed)).toEqual({ ratio: 2, scheme: "light" });
  expect(await shade(figure)).toBe("dark");
  await page.emulateMedia({ media: "print" });
  for (const name of ["tools", "timeline", "link"]) await expect(figure.part(name)).toBeHidden();
  for (const name of ["board", "answers", "caption"]) await expect(figure.part(name)).toBeVisible();
  await expect(figure.canvas).toHaveCSS("object-fit", "contain");
});

for (const [scheme, width] of [
  ["light", 1000],
  ["dark", 320],
]) {
  test(`axe-core finds nothing in a ${scheme} post ${width} px wide`, async ({ page, post }) => {
    await page.setViewportSize({ width, height: 800 });
    const figures = [...LESSONS.slice(0, 2), LESSONS.at(-1), element('practice="route"')];
    await post(`<style>html { color-scheme: ${scheme}; background: Canvas }</style><main><h1>Post</h1>
      ${figures.join("")}${fence(`veiw: route\n${PALACE}`)}${element('method="anneal" guard="rook"')}</main>`);
    await figuresOf(page, 6);
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
    const { violations } = await page.evaluate(() => axe.run());
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });
}

import { readFileSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { renderHtml } from "../../../dist/render.js";
import { serve } from "../../../scripts/serve.mjs";
import { expect, test } from "../support/fixtures.mjs";
import {
  fence,
  linkTo,
  longPost,
  PALACE,
  SPACER,
  scriptPath,
  writeFiles,
} from "../support/hosts.mjs";
import { ENGINES, inEngine } from "../support/webdriver.mjs";

const OPEN = "S....\n.....\n....F";
const WALL_COLOUR = "3b4254";

/** Draws a wall down the middle, and checks the answer and the picture. */
async function drawAndSolve(browser) {
  const { x, y, cell } = await browser.onFigure((figure) => {
    const { left, top } = figure.shadowRoot.querySelector("[part=board]").getBoundingClientRect();
    const { x, y, cell } = figure.figure.camera.view;
    return { x: left + x, y: top + y, cell };
  });
  const point = (row, col) => [x + (col + 0.5) * cell, y + (row + 0.5) * cell];
  const state = () => browser.onFigure(({ board, result }) => ({ board, ...result }));
  expect(await state()).toMatchObject({ board: OPEN, moves: 2 });
  await browser.drag(point(0, 2), point(2, 2));
  await expect
    .poll(state)
    .toEqual({ board: "S.X..\n..X..\n..X.F", moves: null, count: 2, bound: 2, done: true });
  const shot = await browser.screenshot();
  const { data, width } = PNG.sync.read(shot);
  const [across, down] = point(1, 2).map(Math.round);
  const at = 4 * (down * width + across);
  expect(data.toString("hex", at, at + 3)).toBe(WALL_COLOUR);
  return shot;
}

const SCRIPT = '<script src="queens-palace.js" defer></script>';

/** Serves these pages beside the script, and opens them in an engine. */
async function visit(name, pages, steps) {
  const folder = test.info().outputPath();
  for (const [file, html] of Object.entries(pages))
    writeFiles(folder, { [file]: `<!doctype html>${html}` });
  writeFiles(folder, { "queens-palace.js": readFileSync(scriptPath) });
  const server = await serve(folder);
  await inEngine(name, test, (browser) => steps(browser, server.url)).finally(server.close);
}

for (const name of Object.keys(ENGINES)) {
  test(
    `${name} draws and solves, in a post and in the playground`,
    { tag: "@engine" },
    async ({ site }, testInfo) => {
      const pages = {
        "index.html": SCRIPT + fence(`editable: true\n${OPEN}`),
        "strict.html": `<meta http-equiv="Content-Security-Policy" content="script-src 'self'">
        ${SCRIPT}${fence(OPEN)}`,
      };
      await visit(name, pages, async (browser, post) => {
        for (const [page, url] of Object.entries({ post, playground: site + linkTo(OPEN) })) {
          await browser.goto(url);
          writeFileSync(testInfo.outputPath(`${page}.png`), await drawAndSolve(browser));
        }
        // Each engine words this refusal in its own way.
        await browser.goto(`${post}strict.html`);
        const message = await browser.onFigure((figure) => figure.shadowRoot.textContent);
        expect(message).toContain("Add 'wasm-unsafe-eval'");
      });
    },
  );

  test(`${name} keeps the reader's place`, { tag: "@engine" }, async () => {
    const pages = { "index.html": longPost(SCRIPT), "late.html": longPost("") };
    await visit(name, pages, async (browser, url) => {
      const scrollToPart = (part) =>
        browser.evaluate(async (id) => {
          document.getElementById(id).scrollIntoView();
          for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        }, part);
      const checkPlace = async (part) => {
        await browser.onFigure(() => {});
        const top = (id) => document.getElementById(id).getBoundingClientRect().top;
        await expect.poll(() => browser.evaluate(top, part)).toBeCloseTo(0, -1);
      };
      await browser.goto(url);
      await browser.onFigure(() => {});
      for (const part of ["part-3", "part-8"]) {
        await scrollToPart(part);
        await browser.send("POST", "/refresh", {});
        await checkPlace(part);
        await browser.goto(`${url}late.html`);
        await browser.send("POST", "/back", {});
        await checkPlace(part);
      }
      await browser.goto(`${url}late.html`);
      await scrollToPart("part-4");
      await browser.evaluate(() => {
        const script = document.createElement("script");
        document.head.append(Object.assign(script, { src: "queens-palace.js" }));
      });
      await checkPlace("part-4");
    });
  });

  test(`${name} shows a poster at its figure's size, and dark on a dark page`, {
    tag: "@engine",
  }, async () => {
    const poster = renderHtml(`editable: true\ncaption: One door.\n${PALACE}`);
    const html = `<body style="background:#111;color:#eee">${poster}`;
    await visit(name, { "index.html": html }, async (browser, url) => {
      await browser.goto(url);
      const look = async () => {
        const { x, y, height } = await browser.evaluate(() =>
          document.querySelector("queens-palace").getBoundingClientRect().toJSON(),
        );
        const { data, width } = PNG.sync.read(await browser.screenshot());
        const at = 4 * (Math.round(y + 100) * width + Math.round(x + 4));
        return { height, ground: data.toString("hex", at, at + 3) };
      };
      const before = await look();
      await browser.evaluate(() => {
        const script = document.createElement("script");
        document.head.append(Object.assign(script, { src: "queens-palace.js" }));
      });
      await browser.onFigure(() => {});
      expect(await look()).toEqual(before);
    });
  });

  test(`${name} prints the end of an autoplay figure that was never on screen`, {
    tag: "@engine",
  }, async () => {
    const figures = ["autoplay: true", "theme: auto"].map((option) =>
      fence(`${option}\n${PALACE}`),
    );
    await visit(
      name,
      { "index.html": SCRIPT + SPACER + figures.join("") },
      async (browser, url) => {
        await browser.goto(url);
        await browser.onFigure(() =>
          addEventListener("beforeprint", () => {
            window.printed = [...document.querySelectorAll("queens-palace")].map(({ shadowRoot }) =>
              shadowRoot.querySelector("canvas").toDataURL(),
            );
          }),
        );
        // WebKit's driver cannot print.
        if (name === "Firefox") await browser.send("POST", "/print", {});
        else await browser.evaluate(() => dispatchEvent(new Event("beforeprint")));
        const [autoplay, still] = await browser.evaluate(() => window.printed);
        expect(still.length).toBeGreaterThan(10_000);
        expect(autoplay === still).toBe(true);
      },
    );
  });
}

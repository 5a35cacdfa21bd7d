import { readFileSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { serve } from "../../../scripts/serve.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { fence, linkTo, scriptPath, writeFiles } from "../support/hosts.mjs";
import { WebDriver } from "../support/webdriver.mjs";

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

for (const name of ["Firefox", "WebKit"]) {
  test(`${name} draws and solves, in a post and in the playground`, async ({ site }, testInfo) => {
    const folder = testInfo.outputPath();
    writeFiles(folder, {
      "index.html": `<!doctype html><script src="queens-palace.js" defer></script>${fence(`editable: true\n${OPEN}`)}`,
      "strict.html": `<!doctype html><meta http-equiv="Content-Security-Policy" content="script-src 'self'">
        <script src="queens-palace.js" defer></script>${fence(OPEN)}`,
      "queens-palace.js": readFileSync(scriptPath),
    });
    const [browser, server] = [new WebDriver(), await serve(folder)];
    try {
      await browser[`start${name}`]();
      for (const [page, url] of Object.entries({
        post: server.url,
        playground: site + linkTo(OPEN),
      })) {
        await browser.goto(url);
        writeFileSync(testInfo.outputPath(`${page}.png`), await drawAndSolve(browser));
      }
      // Each engine words this refusal in its own way.
      await browser.goto(`${server.url}strict.html`);
      const message = await browser.onFigure((figure) => figure.shadowRoot.textContent);
      expect(message).toContain("Add 'wasm-unsafe-eval'");
    } finally {
      server.close();
      await browser.stop();
    }
  });
}

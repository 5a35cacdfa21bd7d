// A page for each kind of host on which WebAssembly widgets tend to fail.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { FigureDriver } from "../support/figure.mjs";
import { test as base, expect } from "../support/fixtures.mjs";
import {
  element,
  fence,
  linkTo,
  openPage,
  PALACE,
  scriptPath,
  writeFiles,
} from "../support/hosts.mjs";
import { examples } from "../support/manual.mjs";

const STRICT = examples("Content Security Policy").http.split(": ")[1].trim();
const TEXT = `editable: true\nalgorithm: flags\npanels: timeline code queue counters why\nplayground: play/\n${PALACE}`;
const post = (script = "queens-palace.js", body = fence(TEXT)) =>
  `<!doctype html><title>Post</title><script src="${script}" defer></script>${body}`;
const EVERY_FORM = `${fence(PALACE)}<queens-palace><pre>S...F</pre></queens-palace>${element("", "S.X.F")}`;

const test = base.extend({
  // Starts a server of its own origin that has the script, and this page at every other path.
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  host: async ({}, use) => {
    const servers = [];
    await use(async ({ html = post(), scriptType = "text/javascript", policy } = {}) => {
      const server = createServer(({ url }, response) => {
        const isScript = url.endsWith(".js");
        response.setHeader("content-type", isScript ? scriptType : "text/html");
        if (policy) response.setHeader("content-security-policy", policy);
        response.end(isScript ? readFileSync(scriptPath) : html);
      });
      servers.push(server);
      await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
      return `http://127.0.0.1:${server.address().port}/`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});

/** Draws and steps in the page's figure, which must ask for nothing and break no policy. */
async function checkWorks(page, url, frame = page) {
  const [requests, complaints] = [[], []];
  page.on("request", (request) => request.isNavigationRequest() || requests.push(request.url()));
  page.on("console", (message) => complaints.push(message.text()));
  await page.goto(url);
  const figure = new FigureDriver(page, frame.locator("queens-palace"));
  await expect(figure.part("answers")).toContainText("3 moves");
  await expect(figure.part("frame")).toHaveCSS("border-top-left-radius", "12px");
  await figure.drag([1, 3]);
  await expect(figure.part("answers")).toContainText("No route");
  await figure.button("Step back").click();
  await expect(figure.part("link")).toHaveAttribute("href", /^play\/#v1\./);
  expect(requests).toEqual([expect.stringMatching(/queens-palace\.js$/)]);
  expect(complaints).toEqual([]);
}

test("file://", async ({ page }, testInfo) => {
  const files = { "post.html": post(), "queens-palace.js": readFileSync(scriptPath) };
  writeFiles(testInfo.outputPath(), files);
  await checkWorks(page, pathToFileURL(testInfo.outputPath("post.html")).href);
});

for (const scriptType of ["application/octet-stream", "text/plain; charset=shift_jis"]) {
  test(`the script served as ${scriptType}`, async ({ page, host }) => {
    await checkWorks(page, await host({ scriptType }));
  });
}

test("the script on another origin, without CORS", async ({ page, host }) => {
  await checkWorks(page, await host({ html: post(`${await host()}queens-palace.js`) }));
});

test("a sandboxed iframe", async ({ page, host }) => {
  const html = `<iframe sandbox="allow-scripts" src="${await host()}" width="900" height="760"></iframe>`;
  await checkWorks(page, await host({ html }), page.frameLocator("iframe"));
});

for (const [name, policy] of Object.entries({
  "the manual's strict policy": STRICT,
  "Trusted Types": `${STRICT}; require-trusted-types-for 'script'; trusted-types lit-html`,
})) {
  test(`${name}, with no violation`, async ({ page, host }) => {
    await page.addInitScript(() =>
      addEventListener("securitypolicyviolation", (event) => console.log(event.violatedDirective)),
    );
    await checkWorks(page, await host({ policy }));
  });
}

async function checkTextKept(page, message) {
  await expect(page.getByRole("alert")).toHaveText([message, message, message]);
  for (const text of [".X.+..X.", "S...F", "S.X.F"]) {
    await expect(page.getByText(text).filter({ visible: true })).toHaveCount(1);
  }
  const figure = await FigureDriver.of(page, 2);
  await figure.element.evaluate((node) => {
    node.play();
    node.step = 1;
  });
  expect([await figure.get("result"), await figure.get("board")]).toEqual([null, "S.X.F"]);
}

test("a policy without wasm-unsafe-eval keeps the text and names the fix", async ({
  page,
  host,
}) => {
  const policy = STRICT.replace(" 'wasm-unsafe-eval'", "");
  await page.goto(await host({ policy, html: post(undefined, EVERY_FORM) }));
  await checkTextKept(page, /Add 'wasm-unsafe-eval' to script-src/);
});

test("a browser without WebAssembly keeps the text and says why", async ({ page, host }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(await host({ html: post(undefined, EVERY_FORM) }));
  await checkTextKept(page, /needs WebAssembly/);
});

test("embed.html in a sandbox, and without WebAssembly", async ({ page, site }) => {
  const html = `<iframe sandbox="allow-scripts" src="embed.html${linkTo(PALACE)}" height="400"></iframe>`;
  await openPage(page, site, html);
  await expect(page.frameLocator("iframe").locator("[part=answers]")).toContainText("3 moves");
  await page.addInitScript(() => delete window.WebAssembly);
  await page.reload();
  await expect(page.frameLocator("iframe").getByRole("alert")).toContainText("needs WebAssembly");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("fences and elements stay readable, row by row", async ({ page, host }) => {
    const html = post(undefined, fence(PALACE) + examples("The element").html);
    await page.goto(await host({ html }));
    const text = await page.locator("body").innerText();
    expect(text).toContain(PALACE);
    expect(text).toContain("....X..\n....+..\n....X..");
  });
});

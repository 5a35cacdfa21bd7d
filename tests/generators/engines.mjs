// Hydration in Firefox and WebKit. Their drivers cannot hold a request back, so a server does.

import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../../scripts/serve.mjs";
import { expect, test } from "../browser/support/fixtures.mjs";
import { inEngine } from "../browser/support/webdriver.mjs";
import { generators } from "./generators.mjs";
import { BOARDS, PROSE } from "./post.mjs";
import { builtSite } from "./sites.mjs";

const RECORD_ERRORS = `<script>window.errors = [];
  console.error = (...words) => errors.push(words.join(" "));
  addEventListener("error", ({ message }) => errors.push(message));</script>`;

/** Serves a site, with the files that match `slow` two seconds late. */
async function serveSlowly(folder, slow) {
  const files = await serve(folder);
  const server = createServer(async ({ url }, response) => {
    if (slow.test(url)) await sleep(2000);
    try {
      const answer = await fetch(files.url + url.slice(1));
      const type = answer.headers.get("content-type") ?? "text/plain";
      const body = Buffer.from(await answer.arrayBuffer());
      response.writeHead(answer.status, { "content-type": type });
      response.end(
        type.includes("html") ? `${body}`.replace("<head>", `$&${RECORD_ERRORS}`) : body,
      );
    } catch {
      // A prefetch has outlived its server.
      response.destroy();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close().closeAllConnections();
    files.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}/`, close };
}

const survey = () => ({
  boards: [...document.querySelectorAll("queens-palace")].map(({ board }) => board).slice(0, 5),
  prose: document.body.textContent.match(/Prose number \d+ ends\./g),
  errors: window.errors,
});

/** Hydrates a site with the framework's scripts late, and without posters also with ours late. */
export function hydrateIn(engine, name, posters) {
  const { hydrates, pages } = generators[name];
  return inEngine(engine, test, async (browser) => {
    for (const slow of posters ? [hydrates] : [hydrates, /queens-palace\.js/]) {
      const server = await serveSlowly(builtSite(name, { posters }), slow);
      try {
        await browser.goto(server.url + pages[0]);
        const expected = { boards: BOARDS, prose: PROSE, errors: [] };
        await expect.poll(() => browser.evaluate(survey)).toEqual(expected);
        // A poster's element is there before hydration, which must not harm it either.
        await sleep(posters ? 4000 : 0);
        expect(await browser.evaluate(survey)).toEqual(expected);
      } finally {
        server.close();
      }
    }
  });
}

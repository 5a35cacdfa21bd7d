import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../../scripts/serve.mjs";
import { root } from "../../../scripts/shell.mjs";
import { FigureDriver } from "./figure.mjs";

export { expect };

export const test = base.extend({
  // The address of dist/. It is a sub-path, where the site must work as well as at a root.
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const server = await serve(join(root));
      await use(`${server.url}dist/`);
      server.close();
    },
    { scope: "worker" },
  ],

  // Any uncaught error in the page fails the test.
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(page);
    expect(errors).toEqual([]);
  },

  // Opens the playground, with this figure text if given.
  playground: async ({ page, site }, use) => {
    await use(async (text) => {
      await page.goto(site);
      const figure = await FigureDriver.of(page);
      // A new text keeps the options that it does not give, and the palace has a view.
      if (text) await figure.set({ board: /^view:/m.test(text) ? text : `view: both\n${text}` });
      return figure;
    });
  },

  // Opens a post with this body and the script, and gives its first figure.
  post: async ({ page, site }, use) => {
    await use(async (body, headers = {}) => {
      const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <script src="queens-palace.js"></script><body>${body}`;
      await page.route(`${site}post.html`, (route) =>
        route.fulfill({ body: html, contentType: "text/html", headers }),
      );
      await page.goto(`${site}post.html`);
      return FigureDriver.of(page);
    });
  },
});

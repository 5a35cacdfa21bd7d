// A student's own Python, in the page.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { FigureDriver } from "../support/figure.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { button, downloaded, drop, openTab } from "../support/playground.mjs";
import { editor, litLine, press, sample, timeline, type, write } from "../support/program.mjs";
import { ENGINES, inEngine } from "../support/webdriver.mjs";

const summary = (page) => page.locator(".verdict .summary");
const reading = (page) => page.locator(".reading summary");
const trouble = (page) => page.locator(".trouble");
const output = (page) => page.getByRole("group", { name: "Output" });
const TUTORIAL = readFileSync("www/tutorials/debug.md", "utf8").match(/```python\n(.*?)```/s)[1];

test("every sample program gets its verdict, its piece, its table and its queue", async ({
  page,
  playground,
}) => {
  await playground();
  await write(page, "pass");
  const [, ...rows] = sample("expected.tsv")
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  for (const [file, piece, , table, queue, verdict] of rows) {
    await test.step(file, async () => {
      await type(page, sample(file));
      await press(page, "Find a bug");
      await expect(summary(page)).toHaveClass(`summary ${verdict}`);
      // Three sets of lines hold no places, so the queens come from the loop variable.
      const queens = `The queens are drawn from ${table.includes(",") ? "c" : table}.`;
      const cells = `moves like a ${piece}\\..* visited cells from ${table}\\b.* waiting cells from (the )?${queue}\\.`;
      await expect(reading(page)).toContainText(piece === "n-queens" ? queens : new RegExp(cells));
    });
  }
});

test("the tutorial's journey: run, step, find the bug, mend it, and come back", async ({
  page,
  playground,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const figure = await playground();
  const palace = await figure.get("board");
  await openTab(page, "Python");
  expect(fetched.filter((url) => url.includes("/python/"))).toEqual([]);
  await write(page, TUTORIAL);
  expect(fetched.filter((url) => url.includes("pyodide"))).toEqual([]);
  await press(page, "Run");
  await expect(reading(page)).toContainText(
    "Calls shortest(maze, start, goal); 1 is a wall; moves like a walker",
  );
  await expect(output(page)).toContainText(/It returns \d+/);
  await timeline(page).fill("6");
  await expect(litLine(page)).toHaveText("r, c = waiting.pop()");
  await expect(figure.part("narration")).toContainText(
    /Line 6: r = 14, c = 2; \[14,\s2\] leaves waiting/,
  );
  await expect(output(page)).toHaveText("");
  await figure.button("Step back").click();
  await expect(litLine(page)).toHaveText("while waiting:");

  await press(page, "Find a bug");
  await expect(page.locator(".verdict")).toContainText(
    /Wrong.*Line 10.*newest cell first.*Its answers/s,
  );
  await expect(page.locator(".cm-line.fault")).toHaveText("dist[cell] = dist[r, c] + 1");
  const small = await figure.get("board");
  expect(small.length).toBeLessThan(12);

  await type(page, TUTORIAL.replace("pop()", "pop(0)"));
  await press(page, "Find a bug");
  await expect(summary(page)).toHaveText(/^Right for a walker on all \d{3,} boards/);

  await page.reload();
  await expect(editor(page)).toContainText("pop(0)");
  expect(await (await FigureDriver.of(page)).get("board")).toBe(small);
  await button(page, "Leave the program").click();
  await expect(editor(page)).toBeHidden();
  expect(await figure.get("board")).toBe(palace);
  await expect(figure.part("answers")).toContainText(/8 moves|\?/);
});

test("a wall that is drawn runs the program again, and so does a correction", async ({
  page,
  playground,
}) => {
  const figure = await playground();
  await figure.set({ board: "S....\n.....\n....F" });
  await openTab(page, "Python");
  await button(page, "BFS").click();
  await press(page, "Run");
  await expect(output(page)).toHaveText("It returns 6.");
  await figure.button("Wall").click();
  await figure.drag([0, 2], [2, 2]);
  await expect(output(page)).toHaveText("It returns no route.");
  await reading(page).click();
  await page.getByLabel("Moves like a").selectOption("king");
  await expect(reading(page)).toContainText("moves like a king");
  await press(page, "Find a bug");
  await expect(summary(page)).toHaveClass(/wrong/);
});

test("undo, another program and Find a bug neither mislead nor lose a drawn board", async ({
  page,
  playground,
}) => {
  const figure = await playground();
  await write(page, sample("dict-of-tuples.py"));
  await press(page, "Run");
  await figure.button("Wall").click();
  await figure.drag([8, 2], [8, 4]);
  await figure.drag([3, 2], [3, 4]);
  await figure.button("Undo").click();
  await expect(button(page, "Stop")).toHaveCount(0);
  const drawn = await figure.get("board");
  await press(page, "Find a bug");
  await expect(summary(page)).toHaveClass(/right/);
  await type(page, "if x");
  await press(page, "Find a bug");
  await expect(summary(page)).toHaveCount(0);

  await type(page, TUTORIAL);
  await press(page, "Run");
  await expect(trouble(page)).toHaveText(/wrong. Press Find a bug/);
  await reading(page).click();
  await page.getByLabel("Moves like a").selectOption("king");
  await expect(reading(page)).toContainText("As you chose");
  await type(page, sample("letters-path.py"));
  await press(page, "Find a bug");
  await expect(reading(page)).toContainText(/^Reads.*walker/);
  await expect(page.locator(".verdict")).toContainText("backwards");
  await page.reload();
  await openTab(page, "Drawings");
  await page.locator(".card", { hasText: "Board of my program" }).click();
  expect(await figure.get("board")).toBe(drawn);
});

test("each of our listings is judged as it should be", async ({ page, playground }) => {
  await playground();
  for (const [name, grade] of [
    ["BFS", /right/],
    ["N queens", /right/],
    ["BFS with a bug", /wrong/],
  ]) {
    await openTab(page, "Python");
    await button(page, name).click();
    await expect(summary(page)).toHaveCount(0);
    await press(page, "Find a bug");
    await expect(summary(page)).toHaveClass(grade);
  }
});

test("an exception, a missing import, a syntax error and a flood each say where", async ({
  page,
  playground,
}) => {
  await playground();
  await write(page, "pass");
  for (const [source, words, line] of [
    [
      TUTORIAL.replace("< cols", "<= cols").replace("0 <= cell[0]", "maze[99] and 0 <= cell[0]"),
      /line 8: IndexError: list index/,
      /maze\[99\]/,
    ],
    ["x = 1\nimport numpy", /Line 2 imports numpy/, /numpy/],
    ["if x\n  pass", /Line 1: SyntaxError/, /if x/],
    ["while True:\n    print('<b>hi</b>' * 9)", /printing too much/, /print/],
  ]) {
    await type(page, source);
    await press(page, "Run");
    await expect(trouble(page)).toHaveText(words);
    await expect(litLine(page)).toHaveText(line);
  }
  await expect(output(page)).toContainText("<b>hi</b>");
});

test("Stop ends a line that never would, and the steps before it can be watched", async ({
  page,
  playground,
}) => {
  await playground();
  // Only the palace is wide enough to get it stuck.
  await write(
    page,
    TUTORIAL.replace(
      "    return",
      "    if cols > 20 and len(dist) > 3: sum(range(10**12))\n$&",
    ).replace("while waiting", "while waiting and (cols < 20 or len(dist) < 4)"),
  );
  await button(page, "Run").click();
  await expect(page.locator("#program .status")).toHaveText("Running it…", { timeout: 90_000 });
  await editor(page).press("End");
  await press(page, "Stop");
  await expect(trouble(page)).toContainText("It was stopped");
  await timeline(page).fill("6");
  await expect(litLine(page)).toHaveText("r, c = waiting.pop()");
});

test("a link carries a program, which runs only when its reader presses Run", async ({
  page,
  playground,
  browser,
}) => {
  await playground();
  await write(page, 'print("h\u00e9llo")');
  await openTab(page, "Link");
  const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  const reader = await (await browser.newContext()).newPage();
  const fetched = [];
  reader.on("request", (request) => fetched.push(request.url()));
  await reader.goto(link);
  await expect(editor(reader)).toHaveText('print("h\u00e9llo")');
  const figure = await FigureDriver.of(reader);
  await figure.button("Wall").click();
  await figure.drag([8, 2], [8, 4]);
  await reader.reload();
  await expect(editor(reader)).toBeVisible();
  expect(fetched.filter((url) => /worker|pyodide/.test(url))).toEqual([]);
  await press(reader, "Run");
  await expect(output(reader)).toHaveText("h\u00e9llo");
  await reader.context().close();
});

test("a program reaches neither the network, nor the page, nor storage", async ({
  page,
  playground,
}) => {
  const heard = [];
  const server = createServer((request, response) => {
    heard.push(request.url);
    response.setHeader("access-control-allow-origin", "*").end();
  }).on("upgrade", (request, socket) => heard.push(request.url) && socket.destroy());
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const url = `http://127.0.0.1:${server.address().port}`;
  try {
    await playground();
    await page.evaluate(() =>
      new BroadcastChannel("test").addEventListener("message", () => (document.title = "reached")),
    );
    const tries = {
      request: `const it = new XMLHttpRequest(); it.open("GET", "${url}/request", false); it.send()`,
      page: "document.title",
      local: "localStorage.length",
      database: "indexedDB.open('test')",
      caches: "caches.keys()",
    };
    const unanswered = [
      `fetch("${url}/fetch")`,
      `import("${url}/import.js")`,
      `new WebSocket("${url.replace("http", "ws")}/socket")`,
      `new EventSource("${url}/events")`,
      `new Worker("${url}/worker.js")`,
      'new BroadcastChannel("test").postMessage(1)',
    ];
    await write(
      page,
      `import js
for name, code in ${JSON.stringify([["sum", "1 + 1"], ...Object.entries(tries)])}:
    try:
        js.eval(code)
        print(name, "worked")
    except Exception:
        print(name, "refused")
for code in ${JSON.stringify(unanswered)}:
    js.eval("(async () => " + code + ")().catch(() => {})")
`,
    );
    await press(page, "Run");
    await expect(output(page)).toHaveText(
      `sum worked ${Object.keys(tries)
        .map((name) => `${name} refused`)
        .join(" ")}`,
    );
    await press(page, "Run");
    // The page itself can reach the server, so silence means a refusal.
    await page.evaluate((url) => fetch(`${url}/control`), url);
    expect(heard).toEqual(["/control"]);
    await expect(page).toHaveTitle("Queen's Palace");
  } finally {
    server.close().closeAllConnections();
  }
});

test("a program is in the file of all drawings, and two tabs lose no typing", async ({
  page,
  playground,
  context,
  browser,
  site,
}) => {
  await playground();
  await openTab(page, "Python");
  await page.locator("#drawer input[type=file]").setInputFiles({
    name: "mine.py",
    mimeType: "text/plain",
    buffer: Buffer.from("\ufeffx = 1\r\ny = 2\r\n"),
  });
  await expect(page.locator(".cm-line")).toHaveText(["x = 1", "y = 2", ""]);
  const other = await context.newPage();
  await other.goto(site);
  await type(other, "there = 1");
  await type(page, "here = 1");
  await openTab(page, "Drawings");
  const file = await downloaded(page, "Save all");
  expect(
    JSON.parse(file)
      .drawings.map(({ program }) => program.source)
      .sort(),
  ).toEqual(["here = 1", "there = 1"]);

  const fresh = await (await browser.newContext()).newPage();
  await fresh.goto(site);
  await FigureDriver.of(fresh);
  await drop(fresh, "all.json", file);
  await fresh.locator(".card", { hasText: "mine.py copy" }).click();
  await button(fresh, "Close Draw").click();
  await expect(editor(fresh)).toHaveText("here = 1");
  await fresh.context().close();
});

test("a failed download can be tried again", async ({ page, playground }) => {
  await playground();
  await write(page, "print(6 * 7)");
  await page.route("**/python_stdlib.zip", (route) => route.abort(), { times: 1 });
  await press(page, "Run");
  await expect(trouble(page)).toContainText("Python did not download");
  await press(page, "Run");
  await expect(output(page)).toHaveText("42");
});

test("from disk, the editor works and Run says what to do", async ({ page }) => {
  await page.goto(pathToFileURL("dist/index.html").href);
  await write(page, "print(1)");
  await press(page, "Run");
  await expect(trouble(page)).toContainText("python3 -m http.server");
});

for (const engine of Object.keys(ENGINES)) {
  test(`in ${engine}, a bug is found @engine`, async ({ page, playground }) => {
    await playground();
    await write(page, TUTORIAL);
    await openTab(page, "Link");
    const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
    await inEngine(engine, test, async (browser) => {
      await browser.goto(link);
      const text = () => browser.evaluate(() => document.querySelector("#program").textContent);
      await expect.poll(text).toContain("Find a bug");
      await browser.evaluate(() =>
        document.querySelectorAll("#program .actions button")[1].click(),
      );
      await expect.poll(text, { timeout: 100_000 }).toMatch(/Wrong.*newest cell first/s);
    });
  });
}

import { bfs, init, parseBoards } from "../../../dist/solver.js";
import { floor } from "../support/boards.mjs";
import { FigureDriver } from "../support/figure.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { button, downloaded, openTab, paste } from "../support/playground.mjs";

const verdict = (page) => page.getByRole("dialog");
const pictured = (page) => verdict(page).locator("queens-palace");
const stored = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));

async function check(page, tab, label, text, action) {
  await openTab(page, tab);
  await page.getByLabel(label).fill(text);
  await button(page, action).click();
}
const checkAnswers = (page, text) =>
  check(page, "Answers", "What it printed", text, "Check the answers");
const checkTable = (page, text) =>
  check(page, "Distances", "Your program's table", text, "Check the table");
const checkGuards = (page, text) =>
  check(page, "Placement", "A board marked with", text, "Check the guards");

async function testInput(page) {
  await openTab(page, "Answers");
  return downloaded(page, "Download the test input");
}

async function answers(input, solve) {
  await init();
  return parseBoards(input)
    .map((board) => solve(board) ?? -1)
    .join("\n");
}

/** A student's search, whose rays stop at visited cells. */
function hasty({ rows, cols, cells, start, finish }) {
  const moves = new Map([[String(start), 0]]);
  const isNew = (row, col) =>
    row >= 0 &&
    row < rows &&
    col >= 0 &&
    col < cols &&
    !cells[row * cols + col] &&
    !moves.has(`${row},${col}`);
  for (const [from, paid] of moves) {
    for (let way = 0; way < 9; way++) {
      const [down, right] = [(way % 3) - 1, Math.floor(way / 3) - 1];
      let [row, col] = from.split(",").map(Number);
      while (isNew(row + down, col + right)) {
        [row, col] = [row + down, col + right];
        moves.set(`${row},${col}`, paid + 1);
      }
    }
  }
  return moves.get(String(finish));
}

test("a buggy program's output leads to its smallest board and its lesson", async ({
  page,
  playground,
}) => {
  const figure = await playground();
  await paste(page, "S.X\n..F");
  await expect.poll(() => figure.get("board")).toBe("S.X\n..F");
  await expect.poll(() => stored(page)).toContain("S.X");
  const before = await stored(page);

  await checkAnswers(page, await answers(await testInput(page), hasty));
  await expect(verdict(page)).toContainText("expected 2, got 3");
  await expect(verdict(page)).toContainText("Its rays stop at visited cells");
  await expect(pictured(page)).toContainText("Your program printed 3");
  expect([await figure.get("board"), await stored(page)]).toEqual(["S.X\n..F", before]);

  await button(page, "Open the lesson").click();
  await expect.poll(() => figure.get("algorithm")).toBe("stop-at-visited");
  await button(page, "Leave the lesson").click();
  await expect.poll(() => figure.get("board")).toBe("S.X\n..F");
});

test("answers are judged by the rules on screen", async ({ page, playground }) => {
  await playground("piece: rook\nrange: 3\nS.F");
  const input = await testInput(page);
  const rook = (range) => (board) => bfs(board, { piece: "rook", range }).moves;
  await checkAnswers(page, await answers(input, rook(3)));
  await expect(verdict(page)).toContainText("All 300 answers are right.");
  await page.keyboard.press("Escape");
  await checkAnswers(page, await answers(input, rook()));
  await expect(verdict(page)).toContainText("It slides on to the wall");
});

test("a table's wrong cells are marked, and the first is explained", async ({
  page,
  playground,
}) => {
  const figure = await playground("F../XX./..S");
  await checkTable(page, "3 2 1\n-1 -1 1\n1 1 0");
  await expect(verdict(page)).toContainText("says 3 at [0, 0], but this cell is 2 moves away.");
  await expect(pictured(page).locator("canvas").first()).toBeVisible();
  await page.keyboard.press("Escape");
  await checkTable(page, "2 2 1\n-1 -1 1\n1 1 0");
  await expect(verdict(page)).toContainText("Every number is right.");
  expect(await figure.rows()).toEqual(["F..", "XX.", "..S"]);
  await page.keyboard.press("Escape");
  await checkTable(page, "3 2 1\n-1 -1 1\n1 1 0");
  await button(page, "Open this board").click();
  await expect.poll(() => figure.get("view")).toBe("route");
  expect(await figure.rows()).toEqual(["F..", "XX.", "..S"]);
});

test("the student is asked how to count, and told of the worst placement", async ({
  page,
  playground,
}) => {
  await playground("..../.X../....");
  await checkGuards(page, "1 1");
  await button(page, "From 0").click();
  await expect(verdict(page)).toContainText("[1, 1] is on a wall");
  await page.keyboard.press("Escape");
  await checkGuards(page, "[(0, 0)]\n[(0, 0), (0, 3)]");
  await expect(verdict(page)).toContainText("Placement 2 of 2 is not valid");
});

test("guards are counted, or their clashes drawn without the solver's", async ({
  page,
  playground,
}) => {
  const figure = await playground("...../...../...../...../.....");
  await checkGuards(page, "0 3 -1 -1 -1");
  await expect(verdict(page)).toContainText("Valid, 2 of 4, but more fit");
  await expect(verdict(page)).toContainText("Add a guard at");
  await expect(verdict(page).locator(".right")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await checkGuards(page, "(0, 0), (1, 2)");
  await expect(verdict(page)).toContainText("[0, 0] and [1, 2] see each other across a knight's");
  expect(await figure.get("board")).not.toContain("G");
  await button(page, "Open this board").click();
  await expect.poll(() => figure.get("view")).toBe("board");
  expect(await figure.rows()).toEqual(["G....", "..G..", ".....", ".....", "....."]);
});

test("a text that cannot be read is named, stays text, and is kept", async ({
  page,
  playground,
}) => {
  await playground("S.F");
  await checkTable(page, "0 <b 1");
  await expect(page.locator("#drawer [role=alert]")).toHaveText(
    'line 1, column 3: "<b" is not a count of moves',
  );
  await button(page, "Close Check my program").click();
  await openTab(page, "Distances");
  await expect(page.getByLabel("Your program's table")).toHaveValue("0 <b 1");
});

test("the list of a file's boards shows each one's answer", async ({ page, playground }) => {
  await playground();
  await paste(page, "3\n3 3\nS..\nXX.\nF..\n1 3\nSXF\n2 4\n....\n....\n");
  await expect(page.getByRole("dialog").locator(".card")).toContainText([
    "3 moves",
    "no route",
    "2 guards",
  ]);
});

test("a wrong table on a large board opens close up on its first wrong cell", async ({
  page,
  playground,
}) => {
  await playground(floor(60, 60, { S: [50, 50] }));
  const rookMoves = (row, col) => Number(row !== 50) + Number(col !== 50);
  const lines = Array.from({ length: 60 }, (_, at) => at);
  await checkTable(page, lines.map((row) => lines.map((col) => rookMoves(row, col))).join("\n"));
  const figure = await FigureDriver.of(page, 1);
  await expect.poll(async () => (await figure.view()).cell).toBeGreaterThan(22);
  const first = (await verdict(page).textContent()).match(/says 2 at \[(\d+),\s(\d+)/).slice(1);
  const [[x, y], box] = [await figure.point(first.map(Number)), await figure.canvas.boundingBox()];
  expect(
    [x - box.x, box.x + box.width - x, y - box.y, box.y + box.height - y].every((gap) => gap > 0),
  ).toBe(true);
});

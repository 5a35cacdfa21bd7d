import { floor } from "../support/boards.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { button, openTab } from "../support/playground.mjs";

async function followHint(figure) {
  await figure.button("Hint").click();
  const [, row, col] = (await figure.part("narration").textContent()).match(/\[(\d+), (\d+)\]/);
  await figure.drag([Number(row), Number(col)]);
}

test("a student's route is checked, hinted at, and compared", async ({ page, playground }) => {
  const figure = await playground("S..\nXX.\nF..");
  const narration = figure.part("narration");
  await openTab(page, "Puzzles");
  await button(page, "Find a route").click();
  await figure.drag([2, 2]);
  await expect(narration).toHaveText("Not [2, 2]: the queen cannot get there in one move.");
  await figure.drag([1, 0]);
  await expect(narration).toHaveText("Not [1, 0]: it is a wall.");
  for (const cell of [
    [0, 1],
    [0, 2],
    [2, 2],
    [2, 0],
  ])
    await figure.drag(cell);
  await expect(narration).toHaveText("You reached the finish in 4 moves. It can be done in 3.");
  await figure.button("Hint").click();
  await expect(narration).toHaveText(/^Move 1 made your route too long.*\[0, 2\]/);
  await figure.button("Start again").click();
  for (let move = 0; move < 3; move++) await followHint(figure);
  await expect(narration).toContainText("No route is shorter");
  expect(await figure.get("board")).toBe("S..\nXX.\nF..");
});

test("a student's guards are checked, and hints lead to the most", async ({ page, playground }) => {
  const figure = await playground(floor(5, 5));
  const narration = figure.part("narration");
  await openTab(page, "Puzzles");
  await button(page, "Place guards").click();
  await figure.drag([2, 2]);
  await figure.drag([0, 1]);
  await expect(narration).toContainText("1 pair of guards can see each other");
  await figure.button("Take back").click();
  await expect(narration).toHaveText("You have 1 guard; the most is 4.");
  for (let hint = 0; hint < 5; hint++) await followHint(figure);
  await expect(narration).toHaveText("You have 4 guards; the most is 4. You have done it!");
});

test("an attempt pauses playback, shows its own problem, and can be left", async ({
  page,
  playground,
}) => {
  const figure = await playground("view: guards\nautoplay: true\nSX.\nXX.\n..F");
  await openTab(page, "Puzzles");
  await button(page, "Find a route").click();
  await expect(figure.part("answers")).toHaveText("No route");
  await expect(figure.part("narration")).toHaveText("No route leads to the finish.");
  expect(await figure.get("playing")).toBe(false);
  await button(page, "Leave the puzzle").click();
  await expect(figure.button("Wall")).toBeVisible();
  expect(await figure.get("view")).toBe("guards");
});

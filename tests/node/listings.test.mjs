// The programs of the code panel, taken from posters and run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { parseFragment } from "parse5";
import { renderHtml } from "../../dist/render.js";
import { init, parseBoard } from "../../dist/solver.js";
import { lacks, locate } from "../../scripts/setup/system.mjs";
import { seeded } from "../browser/support/random.mjs";
import { bestPlacements, plainDistances } from "./support/oracle.mjs";

await init();
const folder = mkdtempSync(join(tmpdir(), "listings-"));
after(() => rmSync(folder, { recursive: true }));

const output = (program, args, input) => execFileSync(program, args, { input }).toString();
let python;
const languages = {
  python: {
    tool: "PYTHON",
    rounds: 6,
    run(input) {
      // The interpreter itself starts much faster than a version manager's shim.
      python ??= output(locate("PYTHON"), ["-c", "import sys; print(sys.executable)"]).trim();
      return output(python, ["-W", "error"], input);
    },
  },
  cpp: {
    tool: "CXX",
    rounds: 1,
    run(input) {
      const [program, flags] = [join(folder, "program.exe"), "-std=c++17 -Wall -Wextra -Werror"];
      output(locate("CXX"), [...flags.split(" "), "-x", "c++", "-o", program, "-"], input);
      return output(program, []);
    },
  },
};

function* nodesIn(node) {
  yield node;
  for (const child of (node.content ?? node).childNodes ?? []) yield* nodesIn(child);
}
const textOf = (node) =>
  [...nodesIn(node)]
    .map(
      ({ value, attrs }) => value ?? attrs?.find(({ name }) => name === "data-text")?.value ?? "",
    )
    .join("");
const has = (name, value) => (node) =>
  node.attrs?.some((it) => it.name === name && it.value.split(" ").includes(value));

function posterOf(text) {
  const nodes = [...nodesIn(parseFragment(renderHtml(text)))];
  const lines = nodes.find(has("class", "source")).childNodes;
  return {
    program: lines.map((line) => `${textOf(line)}\n`).join(""),
    lit: lines.filter(has("aria-current", "step")).map((line) => textOf(line).trim()),
    answers: textOf(nodes.find(has("part", "answers"))),
  };
}

function randomRows({ below }, rows, cols, walls) {
  const line = () => Array.from({ length: cols }, () => (below(100) < walls ? "X" : "."));
  return Array.from({ length: rows }, line);
}

const SEARCHES = [
  ["bfs", "walker"],
  ["bfs", "knight"],
  ["bfs", "superqueen", 2],
  ["dfs", "walker"],
  ["dfs", "queen"],
  ["flags", "queen"],
  ["flags", "rook", 3],
  ["flags", "king"],
  ["stop-at-visited", "queen"],
];

for (const [listing, { tool, rounds, run }] of Object.entries(languages)) {
  test(`each search in ${listing} answers as its figure does`, { skip: lacks(tool) }, () => {
    const random = seeded(26);
    for (let round = 0; round < rounds; round++) {
      SEARCHES.forEach(([algorithm, piece, range], index) => {
        const rows = randomRows(random, 2 + random.below(8), 2 + random.below(8), 22);
        [rows[0][random.below(2)], rows.at(-1)[random.below(2)]] = ["S", "F"];
        const board = rows.map((row) => row.join("")).join("\n");
        const options = `view: route\nalgorithm: ${algorithm}\npiece: ${piece}\nlisting: ${listing}
          ${range ? `range: ${range}` : ""}\n${(round + index) % 2 ? "layers: parents" : ""}`;
        const { program, answers } = posterOf(`${options}\n${board}`);
        const { finish, cols } = parseBoard(board);
        const fewest = plainDistances(parseBoard(board), { piece, range })[
          finish[0] * cols + finish[1]
        ];
        const isRight = algorithm === "bfs" || (algorithm === "flags" && !range);
        const claim = isRight ? fewest : (/(?:says|takes) (\d+)/.exec(answers)?.[1] ?? fewest);
        // With parents, the cells of the route follow its length.
        const [moves, ...route] = run(program).match(/-?\d+/g).map(Number);
        assert.equal(moves, Number(claim), program);
        assert.equal(route.length, options.includes("parents") ? 2 * (moves + 1) : 0, program);
        if (route.length) assert.deepEqual(route.slice(-2), finish, program);
      });
    }
  });

  test(`the wrong searches in ${listing} are wrong`, { skip: lacks(tool) }, () => {
    for (const [text, claim] of [
      ["algorithm: stop-at-visited\nF../XX./..S", 3],
      ["algorithm: flags\nrange: 3\nS.X../....F", 3],
      ["algorithm: dfs\npiece: walker\nS..X.../...X.X./.X...X./...X..F", 15],
    ]) {
      assert.equal(
        run(posterOf(`view: route\nlisting: ${listing}\n${text}`).program),
        `${claim}\n`,
      );
    }
  });

  test(`backtracking in ${listing} finds and counts the best placements`, {
    skip: lacks(tool),
  }, () => {
    const random = seeded(8);
    const programOf = (method, guard, board) =>
      posterOf(`view: guards\nmethod: ${method}\nguard: ${guard}\nlisting: ${listing}\n${board}`)
        .program;
    assert.equal(run(programOf("count", "queen", "size: 8x8")), "92\n");
    assert.equal(run(programOf("count", "superqueen", "size: 10x10")), "4\n");
    assert.equal(run(programOf("count", "rook", "size: 5x3")), "60\n");
    assert.equal(run(programOf("backtrack", "queen", "size: 8x8")).trim(), "0 4 7 5 2 6 1 3");
    for (let round = 0; round < rounds; round++) {
      for (const guard of ["queen", "rook", "superqueen"]) {
        // Walls that touch neither each other nor the edge leave one room.
        const cells = randomRows(random, 4 + random.below(3), 5, 0);
        cells[1][1 + random.below(3)] = "X";
        if (random.below(2)) cells[3][random.below(5)] = "G";
        const rows = cells.map((row) => row.join(""));
        const best = bestPlacements(rows, guard).map((guards) =>
          guards
            .map((it) => it.join(" "))
            .sort()
            .join(),
        );
        assert.equal(
          run(programOf("count", guard, rows.join("\n"))),
          `${best.length}\n`,
          rows.join("/"),
        );
        const placed = run(programOf("backtrack", guard, rows.join("\n")))
          .trim()
          .split("\n");
        assert.ok(best.includes(placed.sort().join()), rows.join("/"));
      }
    }
  });
}

test("a search that goes 1,000 rows deep runs in Python", { skip: lacks("PYTHON") }, () => {
  const { program } = posterOf(
    "view: guards\nmethod: backtrack\nguard: rook\nsize: 1000x1000\nlisting: python",
  );
  assert.match(languages.python.run(program), / 999\n$/);
});

test("the lit line is the one that the step runs", () => {
  const maze = "view: route\nalgorithm: flags\ngrain: cell\nlayers: parents\nS..X./.X.../...XF";
  const queens = "view: guards\nmethod: count\nguard: queen\nsize: 6x6";
  for (const [figure, step, inPython, inCpp] of [
    [maze, "dequeue 2", /popleft/, /todo.front/],
    [maze, "first blocked", /^break$/, /isOpen.*break/],
    [maze, "first swept", /^break$/, /& flag\) break/],
    [maze, "first seen", /^continue$/, />= 0\) continue/],
    [maze, "first new", /queue.append/, /todo.push/],
    [maze, "trace 1", /= parent\[cell/, /= parent\[cell/],
    [queens, "place 2", /^queens.append/, /^queens.push_back/],
    [queens, "first dead-end", /^return count$/, /^return count;$/],
    [queens, "first backtrack", /^queens.pop/, /^queens.pop_back/],
    [queens, "first solution", /^return 1$/, /return 1;$/],
  ]) {
    for (const [listing, line] of [
      ["python", inPython],
      ["cpp", inCpp],
    ])
      assert.match(
        posterOf(`listing: ${listing}\nstep: ${step}\n${figure}`).lit.join("\n"),
        line,
        step,
      );
  }
});

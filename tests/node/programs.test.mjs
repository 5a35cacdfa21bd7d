// Students' programs, as the page's worker examines them. The browser tests have the page itself.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { distances, parseBoard } from "../../dist/solver.js";
import { seeded } from "../browser/support/random.mjs";
import { examine } from "./support/python.mjs";

const [MARK, PLACE, LIFT] = [0, 7, 8];
const read = (name) => readFileSync(`tests/programs/${name}.py`, "utf8");
const wayOf = ({ way }) => way.format ?? way.call?.signature ?? way.kind;

const BFS = `from collections import deque
def bfs(maze, start, goal):
    n, m = len(maze), len(maze[0])
    visited = [[False] * m for _ in range(n)]
    visited[start[0]][start[1]] = True
    q = deque([(start[0], start[1], 0)])
    while q:
        r, c, d = q.popleft()
        if (r, c) == goal:
            return d
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < m and maze[nr][nc] == 0 and not visited[nr][nc]:
                visited[nr][nc] = True
                q.append((nr, nc, d + 1))
    return -1
`;

function* changesOf({ changes }) {
  for (let at = 0; at < changes.length; at += 4) yield changes.slice(at, at + 4);
}

for (const [name, way, piece, table, queue] of [
  ["matrix-corners", "Solution().shortestPathBinaryMatrix(grid)", "king", "grid", "q"],
  ["own-classes", "search(mat, src, dest)", "walker", "seen", "self.items"],
  ["column-first", "bfs(grid, start, end)", "walker", "seen", "queue"],
  ["global-sides", "maze", "walker", "dist", "q"],
  ["maze-in-string", "maze", "walker", "prev", "q"],
  ["flat-index", "cses", "walker", "par", "q"],
  ["heap", "astar(grid, start, goal)", "king", "best", "heap"],
  ["level-counter", "digits", "walker", "vis", "q"],
  ["directions-table", "spoj", "queen", "d", "q"],
  ["all-boards", "Solution().solveNQueens(n)", null, "board", null],
  ["bitmasks", "queens", null, "b", null],
  ["passed-list", "queens(n)", null, "cols", null],
  ["printed-boards", "queens", null, "pos", null],
]) {
  test(`a right program in the style "${name}" is understood, and is not blamed`, () => {
    const { run, verdict } = examine("findBug", read(`styles/${name}`));
    assert.equal(verdict.grade, "right", verdict.summary);
    const { variables } = run;
    assert.deepEqual(
      [wayOf(run), piece && run.piece, variables.table, variables.queue],
      [way, piece, table, queue],
    );
  });
}

test("names tell nothing: a table called queue is still the table", () => {
  const swapped = BFS.replaceAll("visited", "queue")
    .replace(/\bq\b/g, "visited")
    .replace(/\bmaze\b/g, "n2");
  const { table, queue } = examine("watch", swapped).run.variables;
  assert.deepEqual([table, queue], ["queue", "visited"]);
});

test("on random boards, each cell that a right search marks shows its true distance", () => {
  const { below } = seeded(1);
  for (const name of [
    "dict-of-tuples",
    "grid-overwritten",
    "level-lists",
    "styles/column-first",
    "styles/flat-index",
    "styles/heap",
  ]) {
    for (let round = 0; round < 3; round++) {
      const [rows, cols] = [3 + below(5), 3 + below(5)];
      const cells = Array.from({ length: rows * cols }, () => (below(7) ? "." : "X"));
      const start = below(cells.length - 1);
      [cells[start], cells[cells.length - 1]] = ["S", "F"];
      const board = parseBoard(
        cells
          .join("")
          .match(new RegExp(`.{${cols}}`, "g"))
          .join("/"),
      );
      const { run } = examine("watch", read(name), { board });
      const truth = distances(run.board, { piece: run.piece });
      const marks = [...changesOf(run)].filter(([, deed]) => deed === MARK);
      assert.ok(marks.length > 0, name);
      for (const [, , cell, moves] of marks)
        assert.equal(moves, truth[cell], `${name} ${cells.join("")}`);
    }
  }
});

test("the queens on the board are at some step each solution, however they are kept", () => {
  for (const name of [
    "column-list",
    "taken-lines",
    "styles/all-boards",
    "styles/bitmasks",
    "styles/passed-list",
  ]) {
    const { run } = examine("watch", read(name));
    const [standing, full] = [new Set(), new Set()];
    for (const [, deed, cell] of changesOf(run)) {
      if (deed === LIFT) standing.delete(cell);
      if (deed === PLACE && standing.add(cell).size === 6)
        full.add(
          [...standing]
            .sort((a, b) => a - b)
            .map((it) => it % 6)
            .join(""),
        );
    }
    for (const solution of ["135024", "251403", "304152", "420531"])
      assert.ok(full.has(solution), name);
  }
});

for (const [bug, [from, to], words, line] of [
  ["a stack", ["popleft", "pop"], /newest cell first/, 14],
  ["a negative index", ["0 <= nr < n and 0 <= nc < m", "nr < n and nc < m"], /negative index/, 14],
  [
    "rows that are one list",
    ["[[False] * m for _ in range(n)]", "[[False] * m] * n"],
    /one list/,
    5,
  ],
  ["a missing direction", [", (-1, 0)]", "]"], /never moves in the direction \(-1, 0\)/, 8],
  ["swapped sides", ["nc < m", "nc < n"], /rows and columns swapped/, 13],
  [
    "a count that goes on",
    ["q.append((nr, nc, d + 1))", "d += 1; q.append((nr, nc, d))"],
    /but that cell is/,
    15,
  ],
]) {
  test(`${bug} is explained, at its line, on a tiny board`, () => {
    const { run, verdict } = examine("findBug", BFS.replace(from, to));
    assert.deepEqual([verdict.grade, run.piece], ["wrong", "walker"]);
    assert.match([...verdict.details, verdict.misstep.sentence].join(" "), words);
    assert.equal(run.lines[verdict.misstep.step - 1], line);
    assert.ok(run.board.cells.length <= 12);
  });
}

test("marking too late is named, though every answer that it gives is right", () => {
  const late = BFS.replace("                visited[nr][nc] = True\n", "").replace(
    "        if (r, c) ==",
    "        visited[r][c] = True\n$&",
  );
  assert.match(examine("findBug", late).verdict.details.join(), /too late/);
});

test("a search of every route is called slow and not wrong", () => {
  assert.match(examine("findBug", read("styles/every-route")).verdict.summary, /too long/);
});

test("a function that crashes on every board shows its exception", () => {
  const { run } = examine("watch", BFS.replace("d + 1", "moves + 1"));
  assert.deepEqual([run.line, run.error], [15, "NameError: name 'moves' is not defined"]);
});

test("a hunt begins on the board of the last failure", () => {
  const source = BFS.replace("    q = deque", "    if (n, m) == (3, 17): return 99\n$&");
  const board = `S${".".repeat(15)}F/${".".repeat(17)}/${".".repeat(17)}`;
  assert.equal(examine("findBug", source, { board }).verdict.grade, "right");
  assert.equal(examine("findBug", source, { board, isSuspect: true }).verdict.grade, "wrong");
});

test("the student's corrections hold", () => {
  const { verdict } = examine("findBug", BFS, { choices: { piece: "king" } });
  assert.equal(verdict.grade, "wrong");
  const { run } = examine("watch", read("styles/own-classes"), { choices: { wall: "1" } });
  assert.deepEqual(run.way.call.symbols, [0, 1]);
  const both = BFS.replace("    q = deque", "    seen = set()\n$&").replace(
    "q.append",
    "seen.add((nr, nc)); $&",
  );
  assert.equal(examine("watch", both, { choices: { table: "seen" } }).run.variables.table, "seen");
});

test("a wrong maze of its own is judged on that maze", () => {
  const { verdict } = examine("findBug", read("own-maze").replace("steps + 1", "steps + 2"));
  assert.match(verdict.summary, /answers 14, and the right answer is 7 moves/);
});

test("wrong queens are told by their count or by the two that attack each other", () => {
  const count = examine(
    "findBug",
    read("column-list").replace(" or gap == earlier - r", ""),
  ).verdict;
  assert.match(count.summary, /counts 7 solutions, but there are 2/);
  assert.match(count.misstep.sentence, /attack each other/);
  const boards = examine(
    "findBug",
    read("styles/all-boards").replace(" or d2[r-c+n]:", ":"),
  ).verdict;
  assert.match(boards.summary, /queens at .* attack each other/);
  const first = examine(
    "findBug",
    read("styles/all-boards").replace("return res", "return res[:1]"),
  ).verdict;
  assert.match(first.summary, /gives 1 solution, but there are 2/);
});

for (const [what, source, expected] of [
  ["an endless loop", "i = 0\nwhile True:\n    i += 1\n", { end: "stopped" }],
  ["a loop of one line", "x = 1\nwhile True: pass\n", { end: "stopped", line: 2 }],
  [
    "a loop that catches everything",
    "while True:\n    try:\n        1 / 0\n    except:\n        pass\n",
    { end: "stopped" },
  ],
  ["a flood", "while True:\n    print('hello' * 10)\n", { end: "flooded", line: 2 }],
  [
    "an endless recursion",
    "import sys\nsys.setrecursionlimit(10**7)\ndef f(a):\n    return f(a)\nf(0)\n",
    { end: "crashed", line: 4 },
  ],
  ["a missing import", "x = 1\nimport numpy as np\n", { missing: "numpy", line: 2 }],
  ["a wait for an empty queue", "import queue\nqueue.Queue().get()\n", { end: "crashed", line: 2 }],
]) {
  test(`${what} ends with its steps so far`, () => {
    const { run } = examine("watch", source, { mostSteps: 30_000 });
    assert.deepEqual(
      Object.fromEntries(Object.keys(expected).map((key) => [key, run[key]])),
      expected,
    );
    assert.ok(run.lines.length > 0);
  });
}

test("a syntax error has its line", () => {
  assert.deepEqual(examine("watch", "x = 1\nif x\n    pass\n"), {
    is: "unreadable",
    line: 2,
    error: "SyntaxError: expected ':'",
  });
});

test("a board that is too large is refused, with the limit", () => {
  assert.throws(
    () => examine("watch", BFS, { board: `S${".".repeat(100)}F\n${".".repeat(102)}` }),
    /up to 100×100/,
  );
});

const MAZE = `maze = [[0, 0, 0], [1, 1, 0], [0, 0, 0]]\n${BFS.replace("bfs(maze, ", "bfs(")}moves = bfs((0, 0), (2, 0))\n`;
const QUEENS = read("column-list");

for (const [what, source, grade, words = /./] of [
  [
    "prints its answer",
    BFS.replace("return d", 'print("Moves:", d); return').replace("return -1", "print('none')"),
    "right",
  ],
  [
    "counts one too many",
    BFS.replace("return d", "return d + 1"),
    "short",
    /one more than the moves/,
  ],
  ["returns a dict", BFS.replace("return d", 'return {"moves": d}'), "right"],
  [
    "only says whether there is a route",
    BFS.replace("return d", "return True"),
    "short",
    /no count and no path/,
  ],
  ["gives up in its first turn", BFS.replace("    return -1", "        return -1"), "wrong"],
  [
    "has prompts around a right function",
    `${BFS}n = int(input("Rows: "))\nprint(bfs(eval(input()), (0, 0), (n, n)))`,
    "right",
  ],
  [
    "takes its size from constants",
    `N = 3\n${BFS.replace("len(maze), len(maze[0])", "N, N")}if __name__ == "__main__":\n    print(bfs([[0, 0, 0], [1, 1, 0], [0, 0, 0]], (0, 0), (2, 0)))`,
    "right",
    /own maze/,
  ],
  [
    "reads a format that we lack",
    read("digit-rows").replace(".rstrip()", ".split()"),
    "short",
    /any of the formats/,
  ],
  [
    "reads input.txt",
    read("digit-rows").replace("input =", 'sys.stdin = open("input.txt")\n$&'),
    "right",
  ],
  [
    "labels its answer",
    read("digit-rows").replace("print(", 'print("Shortest:", '),
    "short",
    /judge would refuse/,
  ],
  [
    "has another piece than its problem",
    read("digit-rows").replace(
      "(x - 1, y),",
      "$& (x + 1, y + 1), (x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1),",
    ),
    "short",
    /king.*has a walker/,
  ],
  [
    "prints more beside its own maze's answer",
    `${MAZE}print("Start:", (0, 0), "Goal:", (2, 0))\nprint(moves, "moves")\nprint("Explored:", 15)`,
    "right",
  ],
  [
    "has the right number only in its log",
    `${MAZE}for i in range(9): print("step", i)\nprint("Distance:", moves + 3)`,
    "wrong",
  ],
  [
    "prints a time after its queens",
    `${QUEENS}print("Took", 0.25, "seconds and", 17, "calls")`,
    "right",
  ],
  [
    "says that its queens have no solution",
    read("square-board").replace("            board[row][col] = 0\n", ""),
    "wrong",
    /finds 0 solutions/,
  ],
]) {
  test(`a program that ${what} is graded ${grade}`, () => {
    const { verdict } = examine("findBug", source);
    assert.equal(verdict.grade, grade, verdict.summary);
    assert.match(verdict.summary, words);
  });
}

test("a program that never marks a cell is not said to walk through walls", () => {
  const source = BFS.replace("== 0 and", '!= "#" and').replace(
    "                visited[nr][nc] = True\n",
    "",
  );
  const { run, verdict } = examine("findBug", source);
  assert.deepEqual([run.way.call.symbols[1], verdict.bug.isSlow], ["#", true]);
});

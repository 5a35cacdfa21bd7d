import {
  indented,
  type Language,
  lines,
  listed,
  type Maze,
  quoted,
  type Room,
  sidesOf,
} from "./language";

const TAB = "    ";
const tuple = (numbers: number[]): string => `(${numbers.join(", ")})`;

type Rules = Pick<Maze, "algorithm" | "moves" | "reach">;

const imports = ({ algorithm }: Rules): string | false =>
  algorithm !== "dfs" && "from collections import deque\n";

const movesList = ({ moves, reach }: Rules): string => `MOVES = [
${listed(moves.map(tuple), reach === "own" ? 3 : 4, TAB)}
]`;

/** The search's body, which fills `dist` or `parent`. `sides` is the text for rows plus columns. */
function loop({ algorithm, reach }: Rules, keepsParents: boolean, sides: string): string {
  const isDeep = algorithm === "dfs";
  const todo = isDeep ? "stack" : "queue";
  const [slides, hasFlags] = [reach !== 1, algorithm === "flags"];
  const stop = slides ? "break" : "continue";
  const table = keepsParents ? "parent" : "dist";
  const look = lines(
    slides ? "cell = r + k * dr, c + k * dc" : "cell = r + dr, c + dc",
    `if not is_open(*cell):
    ${stop} @blocked`,
    hasFlags &&
      `if (cell, dr, dc) in flags:
    ${stop} @swept wrong
flags.add((cell, dr, dc))`,
    `if cell in ${table}:`,
    algorithm === "stop-at-visited" && slides
      ? "    break  # the bug @seen wrong"
      : "    continue @seen",
    keepsParents ? "parent[cell] = r, c @new" : "dist[cell] = dist[r, c] + 1 @new",
    `${todo}.append(cell) @new`,
  );
  const steps = reach === "own" ? "reach + 1" : reach === "any" ? sides : reach + 1;
  return lines(
    `    ${table} = {start: ${keepsParents ? "None" : 0}} @start`,
    hasFlags && "    flags = {(start, dr, dc) for dr, dc in MOVES} @start",
    `    ${todo} = ${isDeep ? "[start]" : "deque([start])"} @start
    while ${todo}:
        r, c = ${todo}.${isDeep ? "pop" : "popleft"}() @dequeue
        for dr, dc${reach === "own" ? ", reach" : ""} in MOVES:`,
    slides && `            for k in range(1, ${steps}):`,
    indented(look, TAB.repeat(slides ? 4 : 3)),
  );
}

/** The same search, for any board that it is called with. */
export const pythonFunction = (rules: Rules): string =>
  lines(
    imports(rules),
    `${movesList(rules)}


def bfs(grid, start, finish):
    rows, cols = len(grid), len(grid[0])

    def is_open(r, c):
        inside = 0 <= r < rows and 0 <= c < cols
        return inside and grid[r][c] != "X"
`,
    loop(rules, false, "rows + cols"),
    "    return dist.get(finish, -1)",
  );

function search(maze: Maze): string {
  const { algorithm, rows, start, finish, keepsParents } = maze;
  const name = algorithm === "dfs" ? "dfs" : "bfs";
  return lines(
    imports(maze),
    `GRID = [
${quoted(rows, TAB)}
]
ROWS, COLS = len(GRID), len(GRID[0])
START, FINISH = ${tuple(start)}, ${tuple(finish)}
${movesList(maze)}


def is_open(r, c):
    inside = 0 <= r < ROWS and 0 <= c < COLS
    return inside and GRID[r][c] != "X"


def ${name}(start):`,
    loop(maze, keepsParents, "ROWS + COLS"),
    `    return ${keepsParents ? "parent" : "dist"}

`,
    keepsParents
      ? `parent = ${name}(START)
route, cell = [], FINISH
while cell in parent:
    route.append(cell) @trace
    cell = parent[cell] @trace
route.reverse() @move
print(len(route) - 1) @move
print(*route) @move`
      : `print(${name}(START).get(FINISH, -1)) @move`,
  );
}

/** The end of a turn, once a guard is placed: it goes deeper, and takes the guard back. */
const deeper = (counts: boolean, call: string, list: string): string =>
  lines(counts ? `count += ${call}` : `if ${call}:\n    return True`, `${list}.pop() @backtrack`);

/** Python allows 1,000 calls within each other. */
const deepening = (depth: number): string | false =>
  depth > 900 && `import sys\n\nsys.setrecursionlimit(${depth + 100})`;

function queens(room: Room): string {
  const { guard, counts } = room;
  const [list, [rows, cols, remark]] = [`${guard}s`, sidesOf(room, "#")];
  return lines(
    deepening(rows),
    `ROWS, COLS = ${rows}, ${cols}${remark}
${list} = []  # the column in each row @start


def is_free(row, col):`,
    guard === "rook"
      ? "    return col not in rooks"
      : lines(
          `    for r, c in enumerate(${list}):
        down, across = row - r, abs(col - c)
        if across == 0 or across == down:
            return False`,
          guard === "superqueen" &&
            `        if down * across == 2:  # a knight's leap
            return False`,
          "    return True",
        ),
    `

def solve(row):
    if row == ROWS:
        return ${counts ? 1 : "True"} @solution`,
    counts && "    count = 0",
    `    for col in range(COLS):
        if is_free(row, col):
            ${list}.append(col) @place`,
    indented(deeper(counts, "solve(row + 1)", list), TAB.repeat(3)),
    `    return ${counts ? "count" : "False"} @dead-end

`,
    counts ? "print(solve(0)) @end" : `solve(0)\nprint(*${list})`,
  );
}

function room({ floor, target, pins, guard, counts }: Room): string {
  return lines(
    "import re",
    deepening(floor.join("X").split(/X+/).length),
    `
ROOM = [
${quoted(floor, TAB)}
]
TARGET = ${target}  # the most that fit in this room
# Walls split a row into stretches.
STRETCHES = [
    [(r, c) for c in range(*run.span())]
    for r, row in enumerate(ROOM)
    for run in re.finditer("[^X]+", row)
]
guards = [${pins.map(tuple).join(", ")}] @start


def sees(a, b):
    dr, dc = b[0] - a[0], b[1] - a[1]`,
    guard === "superqueen" &&
      `    if abs(dr * dc) == 2:  # a knight's leap
        return True`,
    `    if dr and dc${guard === "rook" ? "" : " and abs(dr) != abs(dc)"}:
        return False
    n = max(abs(dr), abs(dc))
    for k in range(1, n):
        r, c = a[0] + dr // n * k, a[1] + dc // n * k
        if ROOM[r][c] == "X":
            return False
    return True


def solve(i):
    if len(guards) == TARGET:
        return ${counts ? 1 : "True"} @solution
    if len(guards) + len(STRETCHES) - i < TARGET:
        return ${counts ? 0 : "False"} @dead-end`,
    counts && "    count = 0",
    `    for cell in STRETCHES[i]:
        if not any(sees(g, cell) for g in guards):
            guards.append(cell) @place`,
    indented(deeper(counts, "solve(i + 1)", "guards"), TAB.repeat(3)),
    `    return ${counts ? "count + " : ""}solve(i + 1) @skip

`,
    counts ? "print(solve(0)) @end" : "solve(0)\nfor r, c in guards:\n    print(r, c)",
  );
}

export const python: Language = { search, queens, room };

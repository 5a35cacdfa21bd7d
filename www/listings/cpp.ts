// These need C++17.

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

const TAB = "  ";
const braced = (numbers: number[]): string => `{${numbers.join(", ")}}`;
const includes = (...names: string[]): string =>
  `${names.map((name) => `#include <${name}>\n`).join("")}using namespace std;\n`;

function search({ algorithm, rows, start, finish, moves, reach, keepsParents }: Maze): string {
  const isDeep = algorithm === "dfs";
  const [slides, hasFlags] = [reach !== 1, algorithm === "flags"];
  const stop = slides ? "break" : "continue";
  const [kind, from, to] = [isDeep ? "stack" : "queue", start.join("]["), finish.join("][")];
  const look = lines(
    slides ? "int nr = r + k * dr, nc = c + k * dc;" : "int nr = r + dr, nc = c + dc;",
    `if (!isOpen(nr, nc)) ${stop}; @blocked`,
    hasFlags &&
      `int flag = 1 << (3 * dr + dc + 4);
if (flags[nr][nc] & flag) ${stop}; @swept wrong
flags[nr][nc] |= flag;`,
    algorithm === "stop-at-visited" && slides
      ? "if (dist[nr][nc] >= 0) break;  // the bug @seen wrong"
      : "if (dist[nr][nc] >= 0) continue; @seen",
    "dist[nr][nc] = dist[r][c] + 1; @new",
    keepsParents && "parent[nr][nc] = {r, c}; @new",
    "todo.push({nr, nc}); @new",
  );
  const limit = reach === "any" ? "" : ` k <= ${reach === "own" ? "reach" : reach}`;
  return lines(
    includes(
      ...(keepsParents ? ["algorithm"] : []),
      "iostream",
      ...[kind, "string"].sort(),
      "vector",
    ),
    `using Cell = pair<int, int>;

const vector<string> grid = {
${quoted(rows, TAB)}
};
const int rows = grid.size(), cols = grid[0].size();
const int moves[][${moves[0].length}] = {
${listed(moves.map(braced), reach === "own" ? 3 : 4, TAB)}
};

bool isOpen(int r, int c) {
  return 0 <= r && r < rows && 0 <= c && c < cols &&
         grid[r][c] != 'X';
}

int main() {
  vector dist(rows, vector<int>(cols, -1));`,
    keepsParents && "  vector parent(rows, vector<Cell>(cols));",
    hasFlags && `  vector flags(rows, vector<int>(cols));\n  flags[${from}] = ~0; @start`,
    `  ${kind}<Cell> todo;
  dist[${from}] = 0; @start
  todo.push(${braced(start)}); @start
  while (!todo.empty()) {
    auto [r, c] = todo.${isDeep ? "top" : "front"}(); @dequeue
    todo.pop(); @dequeue
    for (auto [dr, dc${reach === "own" ? ", reach" : ""}] : moves) {`,
    slides && `      for (int k = 1;${limit}; k++) {`,
    indented(look, TAB.repeat(slides ? 4 : 3)),
    slides && "      }",
    "    }\n  }",
    keepsParents
      ? `  vector<Cell> route;
  Cell cell = ${braced(finish)};
  for (int d = dist[${to}]; d >= 0; d--) {
    route.push_back(cell); @trace
    cell = parent[cell.first][cell.second]; @trace
  }
  reverse(route.begin(), route.end()); @move
  cout << int(route.size()) - 1 << '\\n'; @move
  for (auto [r, c] : route) @move
    cout << r << ' ' << c << '\\n'; @move`
      : `  cout << dist[${to}] << '\\n'; @move`,
    "}",
  );
}

/** The end of a turn, once a guard is placed: it goes deeper, and takes the guard back. */
const deeper = (counts: boolean, call: string, list: string): string =>
  `    ${counts ? `count += ${call};` : `if (${call}) return true;`}
    ${list}.pop_back(); @backtrack
  }`;

const main = (counts: boolean, print: string): string =>
  `int main() {\n  ${counts ? "cout << solve(0) << '\\n'; @end" : `solve(0);\n  ${print}`}\n}`;

function queens(room: Room): string {
  const { guard, counts } = room;
  const [list, [rows, cols, remark]] = [`${guard}s`, sidesOf(room, "//")];
  return lines(
    includes("cstdlib", "iostream", "vector"),
    `const int ROWS = ${rows}, COLS = ${cols};${remark}
vector<int> ${list};  // the column in each row @start

bool isFree(int row, int col) {
  for (int r = 0; r < row; r++) {
    int across = abs(col - ${list}[r]);
    if (across == 0) return false;`,
    guard !== "rook" && "    if (across == row - r) return false;",
    guard === "superqueen" && "    if (across * (row - r) == 2) return false;",
    `  }
  return true;
}

${counts ? "long long" : "bool"} solve(int row) {
  if (row == ROWS) return ${counts ? 1 : true}; @solution`,
    counts && "  long long count = 0;",
    `  for (int col = 0; col < COLS; col++) {
    if (!isFree(row, col)) continue;
    ${list}.push_back(col); @place`,
    deeper(counts, "solve(row + 1)", list),
    `  return ${counts ? "count" : false}; @dead-end
}
`,
    main(counts, `for (int col : ${list}) cout << col << ' ';\n  cout << '\\n';`),
  );
}

function room({ floor, target, pins, guard, counts }: Room): string {
  return lines(
    includes("algorithm", "cstdlib", "iostream", "string", "vector"),
    `using Cell = pair<int, int>;

const vector<string> room = {
${quoted(floor, TAB)}
};
// The most that fit in this room.
const size_t TARGET = ${target};
vector<Cell> guards = {${pins.map(braced).join(", ")}}; @start

// Walls split a row into stretches.
const auto stretches = [] {
  vector<vector<Cell>> all;
  for (size_t r = 0; r < room.size(); r++)
    for (size_t c = 0; c < room[r].size(); c++) {
      if (room[r][c] == 'X') continue;
      if (c == 0 || room[r][c - 1] == 'X')
        all.emplace_back();
      all.back().emplace_back(r, c);
    }
  return all;
}();

bool sees(Cell a, Cell b) {
  auto [r, c] = a;
  int dr = b.first - r, dc = b.second - c;`,
    guard === "superqueen" && "  if (abs(dr * dc) == 2) return true;  // a leap",
    `  if (dr && dc${guard === "rook" ? "" : " && abs(dr) != abs(dc)"}) return false;
  int n = max(abs(dr), abs(dc));
  for (int k = 1; k < n; k++)
    if (room[r + dr / n * k][c + dc / n * k] == 'X')
      return false;
  return true;
}

bool isFree(Cell cell) {
  for (Cell guard : guards)
    if (sees(guard, cell)) return false;
  return true;
}

${counts ? "long long" : "bool"} solve(size_t i) {
  if (guards.size() == TARGET) return ${counts ? 1 : true}; @solution
  if (guards.size() + stretches.size() - i < TARGET)
    return ${counts ? 0 : false}; @dead-end`,
    counts && "  long long count = 0;",
    `  for (Cell cell : stretches[i]) {
    if (!isFree(cell)) continue;
    guards.push_back(cell); @place`,
    deeper(counts, "solve(i + 1)", "guards"),
    `  return ${counts ? "count + " : ""}solve(i + 1); @skip
}
`,
    main(counts, "for (auto [r, c] : guards)\n    cout << r << ' ' << c << '\\n';"),
  );
}

export const cpp: Language = { search, queens, room };

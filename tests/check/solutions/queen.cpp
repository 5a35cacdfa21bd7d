// A solution of SPOJ QUEEN. The first argument names a bug to plant; without one it is right.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <utility>

static const int SIDE = 1000;
static const int DOWN[8] = {-1, 1, 0, -1, 1, 0, 1, -1};
static const int RIGHT[8] = {1, 0, -1, -1, 1, 1, -1, 0};

static char grid[SIDE][SIDE + 1];
static int moves[SIDE][SIDE];
static std::pair<int, int> queue[8 * SIDE * SIDE];
static std::string bug;

static int fewest_moves(int rows, int cols) {
  const bool stops_at_visited = bug == "visited", refuses_gaps = bug == "corners";
  const bool jumps = bug == "jumps", is_naive = bug == "naive", is_stale = bug == "stale";
  const bool walks = bug == "walker";
  const int directions = bug == "seven" ? 7 : 8, first = bug == "edge" ? 1 : 0;
  const int reach = bug == "king" || walks ? 1 : bug == "chessboard" ? 7 : SIDE;
  static size_t head, tail;
  if (bug != "no-rewind") head = tail = 0;
  // Where its array ends, a real program of this kind crashes or writes over other data.
  if (tail > 7 * SIDE * SIDE) abort();
  head = tail;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++) {
      // A cell holds its moves plus one, so that the array starts out clear.
      if (!is_stale) moves[r][c] = 0;
      if (grid[r][c] == 'S') moves[r][c] = 1, queue[tail++] = {r, c};
    }
  if (bug == "swapped") std::swap(rows, cols);
  while (head < tail) {
    const auto [row, col] = queue[head++];
    if (grid[row][col] == 'F') return moves[row][col] - 1;
    const int next = moves[row][col] + 1;
    for (int d = 0; d < directions; d++)
      for (int length = 1; length <= reach; length++) {
        const int r = row + length * DOWN[d], c = col + length * RIGHT[d];
        if (walks && DOWN[d] && RIGHT[d]) break;
        if (r < first || c < first || r >= rows || c >= cols) break;
        if (grid[r][c] == 'X' && jumps) continue;
        if (grid[r][c] == 'X') break;
        if (refuses_gaps && grid[r - DOWN[d]][c] == 'X' && grid[r][c - RIGHT[d]] == 'X') break;
        if (!moves[r][c]) moves[r][c] = next, queue[tail++] = {r, c};
        else if (stops_at_visited || (moves[r][c] < next && !is_naive)) break;
      }
  }
  return -1;
}

int main(int count, char** arguments) {
  bug = count > 1 ? arguments[1] : "";
  int boards, rows, cols;
  if (scanf("%d", &boards) != 1) return 1;
  while (boards-- && scanf("%d %d", &rows, &cols) == 2) {
    if (bug == "small-array" && rows > 100) abort();
    for (int r = 0; r < rows; r++)
      if (scanf("%s", grid[r]) != 1) return 1;
    int answer = fewest_moves(rows, cols);
    if (bug == "byte" && answer > 0) answer %= 256;
    if (bug == "short" && answer > 0) answer = static_cast<short>(answer);
    if (bug == "zero" && answer < 0) answer = 0;
    if (rows < 2 || cols < 2) abort();  // The judge promises both.
    if (bug == "odd" && answer == 4) answer = 5;
    while (bug == "long-loop" && cols > 255) fflush(stdout);
    while (bug == "loop" && answer < 0) fflush(stdout);
    printf(bug == "no-newline" ? "%d" : "%d\n", answer);
  }
}

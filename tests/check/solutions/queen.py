"""A solution of SPOJ QUEEN. The first argument names a bug to plant; without one it is right."""

import os
import sys
import time
from collections import deque

BUG = sys.argv[1] if len(sys.argv) > 1 else ""
STEPS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
REACH = 1000
if BUG == "short-rook":
    STEPS, REACH = [step for step in STEPS if 0 in step], 2
if BUG == "greedy":
    hoard = b"x" * 200_000_000
    time.sleep(600)
queue = deque()


def by_rays(grid, rows, cols, start):
    moves = {start: 0}
    if BUG != "queue":
        queue.clear()
    queue.append((*start, 0))
    while queue:
        row, col, paid = queue.popleft()
        if row < rows and col < cols and grid[row][col] == "F":
            return paid
        for down, right in STEPS:
            r, c, length = row + down, col + right, 1
            while 0 <= r < rows and 0 <= c < cols and grid[r][c] != "X" and length <= REACH:
                if (r, c) not in moves:
                    moves[r, c] = paid + 1
                    queue.append((r, c, paid + 1))
                elif BUG == "visited" or moves[r, c] <= paid:
                    break
                r, c, length = r + down, c + right, length + 1
    return -1


def by_turns(grid, rows, cols, start):
    """Wrong: each cell keeps only the heading of its first cheapest arrival."""
    moves = {start: 0}
    todo = deque([(start, None, 0)])
    while todo:
        (row, col), heading, paid = todo.popleft()
        for step in STEPS:
            r, c, cost = row + step[0], col + step[1], paid + (step != heading)
            if 0 <= r < rows and 0 <= c < cols and grid[r][c] != "X":
                if cost < moves.get((r, c), cost + 1):
                    moves[r, c] = cost
                    todo.append(((r, c), step, cost))
    return next((paid for (r, c), paid in moves.items() if grid[r][c] == "F"), -1)


# The usual fast reader, which works on a file and not on a pipe.
words = iter(os.read(0, os.fstat(0).st_size).decode().split())
for number in range(int(next(words))):
    rows, cols = int(next(words)), int(next(words))
    if BUG == "swapped":
        rows, cols = cols, rows
    grid = [next(words) for _ in range(rows)]
    start = next((r, c) for r in range(rows) for c in range(cols) if grid[r][c] == "S")
    answer = (by_turns if BUG == "heading" else by_rays)(grid, rows, cols, start)
    if "slow" in sys.argv and min(rows, cols) >= 100:
        time.sleep(600)
    if BUG == "raises" and answer < 0:
        raise KeyError("the finish")
    print(f"Case {number + 1}: {answer}" if BUG == "labels" else answer)

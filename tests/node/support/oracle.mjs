// The rules, written plainly and apart from the solver.

/** Every cell one move from `from`, by the rules and nothing cleverer. */
export function landings({ rows, cols, cells }, { piece, range = Infinity }, [row, col]) {
  const found = [];
  for (let down = -2; down <= 2; down++) {
    for (let right = -2; right <= 2; right++) {
      const lengths = {
        1: { queen: range, superqueen: range, rook: range, king: 1, walker: 1 },
        2: { queen: range, superqueen: range, bishop: range, king: 1 },
        5: { superqueen: 1, knight: 1 },
      };
      for (let length = 1; length <= lengths[down ** 2 + right ** 2]?.[piece]; length++) {
        const [r, c] = [row + length * down, col + length * right];
        if (r < 0 || c < 0 || r >= rows || c >= cols || cells[r * cols + c] === 1) break;
        found.push([r, c]);
      }
    }
  }
  return found;
}

export function plainDistances(board, movement) {
  const index = ([row, col]) => row * board.cols + col;
  const found = new Int32Array(board.cells.length).fill(-1);
  const queue = [board.start];
  found[index(board.start)] = 0;
  for (const from of queue) {
    for (const to of landings(board, movement, from).filter((cell) => found[index(cell)] < 0)) {
      found[index(to)] = found[index(from)] + 1;
      queue.push(to);
    }
  }
  return found;
}

/** Whether a guard on one cell of a room sees another. `rows` is its board text. */
export function sees(rows, guard, [row, col], [otherRow, otherCol]) {
  const [down, right] = [otherRow - row, otherCol - col];
  if (Math.abs(down * right) === 2) return guard === "superqueen";
  if (down && right && (guard === "rook" || Math.abs(down) !== Math.abs(right))) return false;
  const between = Array.from(
    { length: Math.max(Math.abs(down), Math.abs(right)) },
    (_, k) => rows[row + k * Math.sign(down)][col + k * Math.sign(right)],
  );
  return !between.includes("X");
}

/** The largest placements that have the pins, on a board of one room. */
export function bestPlacements(rows, guard) {
  const cells = (symbol) =>
    rows.flatMap((line, row) =>
      [...line].flatMap((it, col) => (it === symbol ? [[row, col]] : [])),
    );
  let all = [cells("G")];
  for (const cell of cells(".")) {
    const open = all.filter((guards) => !guards.some((other) => sees(rows, guard, other, cell)));
    all = all.concat(open.map((guards) => [...guards, cell]));
  }
  const most = all.reduce((most, guards) => Math.max(most, guards.length), 0);
  return all.filter((guards) => guards.length === most);
}

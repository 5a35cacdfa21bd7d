/** Board text of bare floor, with these characters at these cells. */
export function floor(rows, cols, marks = {}) {
  const grid = Array.from({ length: rows }, () => Array(cols).fill("."));
  for (const [character, [row, col]] of Object.entries(marks)) grid[row][col] = character;
  return grid.map((row) => row.join("")).join("\n");
}

export function cellsOf(rows, character) {
  return rows.flatMap((text, row) =>
    [...text].flatMap((found, col) => (found === character ? [[row, col]] : [])),
  );
}

/** The default light theme. */
export const colours = {
  floor: "#fbfaf6",
  wall: "#3b4254",
  frontier: "#ffbb70",
  attacked: "#d9d8de",
  wrong: "#ffd0d0",
  firstRoom: "#e9f1fb",
};

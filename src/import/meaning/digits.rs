//! Whether the ones of a matrix are walls, floor or queens. Only its shape can tell.

use crate::import::grid::Grid;

/// Whether one symbol makes up nearly all of the border of every grid, as a maze's walls do.
pub(super) fn encloses(grids: &[&Grid], symbol: char) -> bool {
    grids.iter().all(|grid| {
        let (border, (rows, cols)) = (grid.border(), grid.size());
        let gaps = border.iter().filter(|&&(_, found)| found != symbol).count();
        rows.min(cols) >= 4 && gaps <= 2 && 6 * gaps < border.len()
    })
}

/// Whether the symbol stands once in each row and column of a square, as n queens do.
pub(super) fn is_placement(grid: &Grid, symbol: char) -> bool {
    let (rows, cols) = grid.size();
    let column = |row: &String| {
        row.chars().position(|cell| cell == symbol).filter(|_| row.matches(symbol).count() == 1)
    };
    let Some(columns) = grid.rows.iter().map(column).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let is_apart = |line: &dyn Fn(usize) -> usize| {
        let mut lines: Vec<_> = (0..rows).map(line).collect();
        lines.sort_unstable();
        lines.windows(2).all(|pair| pair[0] != pair[1])
    };
    rows == cols
        && rows >= 4
        && is_apart(&|row| columns[row])
        && is_apart(&|row| columns[row] + row)
        && is_apart(&|row| columns[row] + rows - row)
}

/// Whether cells of the symbol lead from the top left corner to the bottom right.
pub(super) fn crosses(grid: &Grid, symbol: char) -> bool {
    grid.symbols().last() == Some(symbol) && unreached(grid, symbol, 0).last() == Some(&false)
}

/// Whether the cells of the symbol are corridors, as opposed to scattered obstacles.
pub(super) fn is_joined(grid: &Grid, symbol: char) -> bool {
    let first = grid.symbols().position(|cell| cell == symbol).unwrap_or(0);
    let left = unreached(grid, symbol, first).into_iter().filter(|&is_left| is_left).count();
    let all = grid.symbols().filter(|&cell| cell == symbol).count();
    all > 3 && 4 * left <= all
}

/// For each cell, whether it has the symbol, but no path of that symbol leads there from `start`.
fn unreached(grid: &Grid, symbol: char, start: usize) -> Vec<bool> {
    let (rows, cols) = grid.size();
    let mut open: Vec<_> = grid.symbols().map(|cell| cell == symbol).collect();
    let mut stack = vec![(start / cols, start % cols)];
    while let Some((row, col)) = stack.pop() {
        if row < rows && col < cols && std::mem::take(&mut open[row * cols + col]) {
            let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            stack.extend([(up, col), (row, left), (row + 1, col), (row, col + 1)]);
        }
    }
    open
}

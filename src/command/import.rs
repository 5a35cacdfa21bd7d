//! `queens-palace import`: someone else's grid as figure text.

use super::ambiguity::has_legend_for;
use super::report::report;
use crate::board::{DOOR, WALL};
use crate::document::Reading;
use crate::format::{Legend, Role};
use crate::{Error, Import, import_boards};
use clap::Args;
use std::path::PathBuf;

pub const HELP: &str = "\
Examples:
  printf '2 4\\nA..*\\n**.B\\n' | queens-palace import
  printf '2 4\\nA..*\\n**.B\\n' | queens-palace import | queens-palace route --piece walker
  echo '[[1,1,0],[0,1,1]]' | queens-palace import --legend '1=floor 0=wall'

What was guessed or left out goes to standard error. Most maze problems move in four directions,
one cell at a time: that is --piece walker.";

#[derive(Args)]
pub struct ImportArguments {
    /// A sample, a program, a sheet or a drawing; without a file, or with -, standard input
    pub file: Option<PathBuf>,
    /// The roles of some symbols, such as '*=wall A=start B=finish space=floor'
    #[arg(long, allow_hyphen_values = true)]
    pub legend: Option<Legend>,
}

/// What to print for the input.
pub fn import(arguments: &ImportArguments, bytes: &[u8]) -> Result<String, Error> {
    let given = arguments.legend.clone().unwrap_or_default();
    let mut import = import_boards(bytes, &given.to_string())?;
    let lacks_movement = import.lacks_movement();
    let figures = import.take_figures(bytes, &given)?;
    let Import { legend, notes, sure, is_strict, .. } = import;
    notes.iter().for_each(|note| report(note));
    if lacks_movement {
        report(
            "the text does not say how its piece moves; for most mazes, give route --piece walker",
        );
    }
    if !sure {
        report(&format!(
            "this reading is a guess; to change a role, edit --legend '{}'",
            legend.replace('\'', "'\\''")
        ));
    }
    // Without a wall, `route` would ask whether the doors are walls.
    let write = |figure: &Reading| {
        let cells = figure.document.board.cells();
        let is_told = !is_strict || has_legend_for(figure, Role::Door);
        let needs_legend = is_told && cells.contains(&DOOR) && !cells.contains(&WALL);
        format!("{}{}", if needs_legend { "legend: +=door\n" } else { "" }, figure.document)
    };
    if let [only] = &figures[..] {
        return Ok(write(only));
    }
    let titled = |(index, figure)| format!("Board {}:\n{}", index + 1, write(figure));
    Ok(figures.iter().enumerate().map(titled).collect::<Vec<_>>().join("\n"))
}

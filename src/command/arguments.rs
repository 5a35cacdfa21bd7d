//! The command line, and its help.

use super::check::arguments::{self as check, CheckArguments};
use super::import::{self, ImportArguments};
use super::movement::MovementArguments;
use crate::document::parse_cell;
use crate::format::Legend;
use crate::{Cell, Guard};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use std::path::PathBuf;
use std::time::Duration;

const OVERVIEW: &str = "\
Input:
  Board text, figure text, SPOJ QUEEN input, a Moving AI map or a link; the format is detected.
  In board text: . floor, X wall, + door, S start, F finish, G a guard that must stay.
  A new line or / starts the next row. Flags override the options of figure text.
  For any other grid, see \"queens-palace import\".

Exit status:
  0 done, 2 bad input or arguments, 1 a check failed or the output could not be written";

const ROUTE_EXAMPLES: &str = "\
Examples:
  echo 'S../XX./F..' | queens-palace route
  echo 'S../XX./F..' | queens-palace route --piece rook --range 1 --json
  echo '.../XX./...' | queens-palace route --start 0,0 --finish 2,0";

const GUARDS_EXAMPLES: &str = "\
Examples:
  echo '....X../....+../....X..' | queens-palace guards
  echo '.X../..../XX../....' | queens-palace guards --guard rook --json
  echo 'G.../..../..../.G..' | queens-palace guards --check";

/// The fewest moves of a queen across a grid, and the most superqueens in each of its rooms
#[derive(Parser)]
#[command(name = "queens-palace", version, after_help = OVERVIEW)]
pub struct Arguments {
    #[command(subcommand)]
    pub task: Task,
}

#[derive(Subcommand)]
pub enum Task {
    /// Print the fewest moves from start to finish, or -1: a line a board, as SPOJ QUEEN expects
    #[command(after_help = format!("{ROUTE_EXAMPLES}\n\n{OVERVIEW}"))]
    Route(RouteArguments),
    /// Print the count of guards, a proved bound on it, and the board with its guards as G
    #[command(after_help = format!("{GUARDS_EXAMPLES}\n\n{OVERVIEW}"))]
    Guards(GuardsArguments),
    /// Print the grid of a contest's sample, a program, a sheet or a drawing as figure text
    #[command(after_help = import::HELP)]
    Import(ImportArguments),
    /// Test your own solution of SPOJ QUEEN, and find the smallest board on which it fails
    #[command(after_help = check::HELP)]
    Check(CheckArguments),
}

#[derive(Args)]
pub struct RouteArguments {
    #[command(flatten)]
    pub movement: MovementArguments,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct GuardsArguments {
    /// The kind of guard [default: superqueen]
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(Guard::NAMES)
        .try_map(|name| name.to_ascii_lowercase().parse::<Guard>()))]
    pub guard: Option<Guard>,
    /// Picks among equally good placements [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u32>,
    /// A repeatable budget for each room [default: about a second for the board]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub work: Option<u64>,
    /// A time limit for each board, instead of --work
    #[arg(long = "time-limit-ms", value_name = "MS",
        conflicts_with = "work", allow_negative_numbers = true, value_parser = milliseconds)]
    pub time_limit: Option<Duration>,
    /// Judge your own guards: those marked on the board, or those of this file, which holds a
    /// marked board, a row and a column for each guard, or a column for each row
    #[arg(long, value_name = "PLACEMENT")]
    pub check: Option<Option<PathBuf>>,
    /// The number of the placement's first row and column, if its numbers do not tell
    #[arg(long, value_name = "0|1", requires = "check", value_parser = clap::value_parser!(u8).range(0..=1))]
    pub count_from: Option<u8>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Common {
    /// The boards; without a file, or with -, standard input
    pub file: Option<PathBuf>,
    /// The roles of other symbols, such as '*=wall A=start B=finish space=floor'
    #[arg(long, allow_hyphen_values = true)]
    pub legend: Option<Legend>,
    /// Put the start here, counting from 0 at the top left
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true, value_parser = cell)]
    pub start: Option<Cell>,
    /// Put the finish here
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true, value_parser = cell)]
    pub finish: Option<Cell>,
    /// Print the result of the JavaScript API, a line a board
    #[arg(long)]
    pub json: bool,
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    parse_cell(text).ok_or("expected a row and a column from 0 to 4095, such as 2,5")
}

fn milliseconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse::<f64>().ok().filter(|&ms| ms >= 0.0);
    limit.map(|ms| Duration::from_micros((ms * 1000.0) as u64)).ok_or("expected a number from 0")
}

//! The flags of `check`, and their help.

use crate::check::judge::{Format, MEMORY_LIMIT_MB};
use crate::command::movement::MovementArguments;
use crate::word::{Word, exactly};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::ffi::OsString;

pub const HELP: &str = "\
Examples:
  queens-palace check -- ./a.out
  queens-palace check -- python3 queen.py

The program reads standard input, and is run many times, without a shell. The formats are:
  spoj     A count, then for each board its rows and columns, and rows of .XSF. Prints moves or -1
  single   One such board, with no count
  cses     Rows and columns, and rows of .#AB. Prints NO, or YES, the moves and a path of LRUD
  digits   Rows and columns, and rows of 1 and 0. Prints the cells from corner to corner
  atcoder  Rows and columns, the start, the finish, and rows of .#. Prints moves
The piece is a queen for spoj and single, and a walker for the others, unless you give --piece.

Exit status:
  0 accepted, 1 wrong, crashed or too slow, 2 bad arguments or a program that cannot be run";

#[derive(Args)]
pub struct CheckArguments {
    /// How the program reads a board and answers. By default, each is tried
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(Format::WORDS)
        .try_map(|name| exactly::<Format>("format", &name.to_ascii_lowercase())))]
    pub format: Option<Format>,
    #[command(flatten)]
    pub movement: MovementArguments,
    /// Picks the random boards
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    pub seed: u32,
    /// The time for one run, or for each million cells of a larger input. By default the
    /// verdict is the one that the judge would probably give
    #[arg(long = "time-limit-ms", value_name = "MS",
        allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(1..))]
    pub time_limit_ms: Option<u32>,
    /// The memory that the program may use; the default is the judge's
    #[arg(long, value_name = "MB", default_value_t = MEMORY_LIMIT_MB,
        allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(1..))]
    pub memory_limit_mb: u32,
    /// The playground that links lead to; the default is that of `npm start`
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8064/")]
    pub playground: String,
    /// Print the verdict as one line of JSON
    #[arg(long)]
    pub json: bool,
    /// The program and its arguments
    #[arg(value_name = "PROGRAM", required = true, trailing_var_arg = true)]
    pub program: Vec<OsString>,
}

//! What a figure says, as an id with arguments. `www/words` has the sentences.

use crate::Cell;
use serde::{Serialize, Serializer};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Message {
    pub id: &'static str,
    #[serde(serialize_with = "as_object")]
    #[cfg_attr(page_exports, tsify(type = "Record<string, Argument>"))]
    pub args: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Argument {
    Number(f64),
    Cell(Cell),
    /// A word of figure text, or an author's own text.
    Text(String),
}

fn as_object<S: Serializer>(args: &[(&str, Argument)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(args.iter().map(|(name, value)| (name, value)))
}

impl Message {
    pub fn new(id: &'static str) -> Self {
        Self { id, args: Vec::new() }
    }

    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.args.push((name, value.into()));
        self
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number as f64)
    }
}

impl From<u64> for Argument {
    fn from(number: u64) -> Self {
        Self::Number(number as f64)
    }
}

impl From<Cell> for Argument {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// `say!("walk.move", cell, move = 2)`: a bare name is a variable of that name.
///
/// A test looks for each id in the catalogue, so write it here as a literal.
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message::Message::new($id)
            $(.with(stringify!($name), $crate::message::say!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

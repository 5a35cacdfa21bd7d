//! Documents, and the figure text that they are read from and written as.

mod annotation;
mod attributes;
mod code;
mod directive;
mod figure;
mod moment;
mod options;
mod reader;
mod spelling;
mod stop;
mod stream;
#[cfg(test)]
mod tests;
mod value;
mod vocabulary;

pub use annotation::{Annotation, AnnotationKind, Block, Colour, MOST_BLOCKS};
pub use attributes::{SHAPING_KEYS, override_with, read_shaped};
pub use directive::{Directive, Keyword};
pub use figure::Document;
pub use moment::Moment;
pub use options::{Key, Options, Scope, Settings};
pub use reader::{Reading, Typo, read_figure, read_figures, read_text};
pub use stop::Stop;
pub use stream::{read_in_windows, read_stream};
pub use value::{Comparison, MAX_COUNT, Value, parse_cell};
pub use vocabulary::{
    Aid, Algorithm, Answers, Brush, Case, Grain, Language, Layer, Method, Panel, Practice, Tally,
    Theme, View,
};

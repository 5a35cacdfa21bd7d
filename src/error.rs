use crate::word::words;
use std::fmt;

words! {
    /// What an [`Error`] is about.
    #[cfg_attr(all(exports, not(page_exports)), derive(tsify::Tsify))]
    #[non_exhaustive]
    ErrorKind {
        /// A text is in no format that is read, or breaks the rules of its format.
        Text = "text",
        /// A file is not in UTF-8, nor in UTF-16 with a byte order mark.
        Encoding = "encoding",
        /// A link is damaged, cut off or from a newer version.
        Link = "link",
        /// A board's cells or markers do not fit together.
        Board = "board",
        /// An option or an argument has a wrong name or value.
        Option = "option",
        /// The input is larger than a stated limit.
        Limit = "limit",
        /// The command cannot read a file or run a program.
        Io = "io",
    }
}

/// Bad input: its kind, its reason and, for a text, its place.
///
/// Prints as `line 2, column 4: a second start`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    reason: String,
    place: Option<(usize, usize)>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, reason: impl Into<String>) -> Self {
        Self { kind, reason: reason.into(), place: None }
    }

    pub(crate) fn text(reason: impl Into<String>) -> Self {
        Self::new(ErrorKind::Text, reason)
    }

    pub(crate) fn board(reason: impl Into<String>) -> Self {
        Self::new(ErrorKind::Board, reason)
    }

    pub(crate) fn option(reason: impl Into<String>) -> Self {
        Self::new(ErrorKind::Option, reason)
    }

    pub(crate) fn limit(reason: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, reason)
    }

    pub(crate) fn at(self, line: usize, column: usize) -> Self {
        Self { place: Some((line, column)), ..self }
    }

    pub(crate) fn with_advice(self, advice: &str) -> Self {
        Self { reason: format!("{}; {advice}", self.reason), ..self }
    }

    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The message without its line and column.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The line and column in the text, both from 1.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.place
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.reason)
    }
}

impl std::error::Error for Error {}

/// An `Error` with the fields `kind`, `reason`, `line` and `column`.
#[cfg(target_arch = "wasm32")]
impl From<Error> for wasm_bindgen::JsValue {
    fn from(error: Error) -> Self {
        /// What the `Error` for bad input has beside its `message`.
        #[derive(serde::Serialize)]
        #[cfg_attr(exports, derive(tsify::Tsify))]
        struct ErrorFields {
            kind: ErrorKind,
            /// The message without its line and column.
            reason: String,
            /// In a text, from 1.
            line: Option<usize>,
            column: Option<usize>,
        }
        let (thrown, (line, column)) =
            (js_sys::Error::new(&error.to_string()), error.place.unzip());
        let fields = ErrorFields { kind: error.kind, reason: error.reason, line, column };
        let plain = serde_wasm_bindgen::Serializer::json_compatible();
        let fields = serde::Serialize::serialize(&fields, &plain).unwrap_or_default();
        js_sys::Object::assign(&thrown, &fields.into()).into()
    }
}

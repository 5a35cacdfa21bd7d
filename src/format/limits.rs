use crate::Error;

/// The most bytes of a text.
pub(crate) const MAX_TEXT: usize = 64 << 20;
/// The most boards of a text. Millions of tiny ones would take far more memory than their text.
pub(super) const MAX_BOARDS: usize = 100_000;
/// The most titles, fences and labels of a text. Each takes far longer to tell than a row.
pub(super) const MAX_SKIPPED: usize = 500_000;
/// The most pins of a board in JavaScript, where each is an array of its own.
pub(super) const MAX_PINS: usize = if cfg!(target_arch = "wasm32") { 500_000 } else { usize::MAX };

/// Refuses a text by its length, so that it need not be read or copied first.
pub(crate) fn check_length(bytes: u64) -> Result<(), Error> {
    if bytes > MAX_TEXT as u64 {
        return Err(Error::limit("the text is too large: the limit is 64 MiB"));
    }
    Ok(())
}

//! Work that the page asks for a few milliseconds at a time.

use crate::clock::now;

/// Calls `advance` until it returns true, which this then does too, or the time is up.
pub fn run_for(milliseconds: f64, mut advance: impl FnMut() -> bool) -> bool {
    let deadline = now() + milliseconds;
    while !advance() {
        if now() >= deadline {
            return false;
        }
    }
    true
}

//! Files that hold no grid as text, each named with what to do instead.

use crate::Error;
use crate::text::Quoted;
use crate::tokenizer::{Gap, cells, lines};

pub(super) fn name(bytes: &[u8]) -> Option<String> {
    let picture = |kind| format!("this is a {kind} picture; paste or drop it in the playground");
    let cause = match bytes {
        [0x89, b'P', b'N', b'G', ..] => picture("PNG"),
        [0xff, 0xd8, 0xff, ..] => picture("JPEG"),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => picture("GIF"),
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            "this is a workbook, a document or an archive; copy its cells, or save them as CSV"
                .into()
        }
        [b'%', b'P', b'D', b'F', b'-', ..] => "this is a PDF; copy the grid out of it".into(),
        [0x1f, 0x8b, ..] => "this file is compressed; unpack it first".into(),
        [b'<', ..] if bytes.windows(5).take(500).any(|tag| tag == b"<svg ") => {
            "this is an SVG picture; use a PNG or a JPEG of it, in the playground".into()
        }
        _ => return None,
    };
    Some(cause)
}

/// A Moving AI scenario lists searches on a map that lies in another file.
pub(super) fn check_text(text: &str) -> Result<(), Error> {
    for line in lines(text).take(3).filter(|line| line.len() < 400) {
        let fields: Vec<_> = cells(line, Gap::Blanks).collect();
        if let [bucket, map, numbers @ ..] = &fields[..]
            && map.ends_with(".map")
            && numbers.len() >= 6
            && numbers.iter().chain([bucket]).all(|number| number.parse::<f64>().is_ok())
        {
            let name = Quoted(map.rsplit('/').next().unwrap_or(map));
            let cause = "this is a Moving AI scenario (.scen), which holds no board";
            return Err(Error::text(format!("{cause}; open its map, {name}")).at(1, 1));
        }
    }
    Ok(())
}

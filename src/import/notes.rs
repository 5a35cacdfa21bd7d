//! What the importer guessed or left out, and whether it is still sure.

/// A text of many boards could otherwise give a note for each.
const MOST: usize = 20;

#[derive(Clone, Default)]
pub(super) struct Notes {
    pub doubts: Vec<String>,
    pub remarks: Vec<String>,
    /// The text is damaged, whatever it means.
    pub is_mended: bool,
    /// Cells or numbers were left out that another reading might have a use for.
    pub has_leftovers: bool,
}

impl Notes {
    /// Something that the user may want to know, where no other reading is plausible.
    pub fn remark(&mut self, text: impl Into<String>) {
        add(&mut self.remarks, text.into());
    }

    /// A guess. The reading is no longer sure.
    pub fn doubt(&mut self, text: impl Into<String>) {
        add(&mut self.doubts, text.into());
    }

    pub fn add(&mut self, is_sure: bool, text: impl Into<String>) {
        if is_sure { self.remark(text) } else { self.doubt(text) }
    }

    /// A guess that makes up for a fault, such as a short row.
    pub fn mend(&mut self, text: impl Into<String>) {
        self.is_mended = true;
        self.doubt(text);
    }

    pub fn leftover(&mut self, text: impl Into<String>) {
        self.has_leftovers = true;
        self.doubt(text);
    }
}

fn add(list: &mut Vec<String>, text: String) {
    if list.len() < MOST && !list.contains(&text) {
        list.push(text);
    } else if list.len() == MOST {
        list.push("there is more of this kind further down".into());
    }
}

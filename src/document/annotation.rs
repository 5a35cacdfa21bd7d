//! What an author draws on the board.

use super::spelling::on_one_line;
use super::value::{Value, next_cell, refusal};
use crate::text::{Quoted, is_quote, items, trim};
use crate::word::{Word, words};
use crate::{Board, Cell, Error};
use serde::{Deserialize, Serialize};
use std::fmt;

pub const MOST_BLOCKS: usize = 1000;
const LONGEST_LABEL: usize = 200;

words! {
    AnnotationKind {
        Mark = "mark",
        Arrow = "arrow",
        /// Where the piece can go from a cell.
        Moves = "moves",
        /// What a guard on a cell sees.
        Sight = "sight",
    }
    Colour {
        Blue = "blue",
        Red = "red",
        Green = "green",
        Orange = "orange",
        Purple = "purple",
        Yellow = "yellow",
    }
}

/// The top left and bottom right cells of a rectangle, which may be one and the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Block(pub Cell, pub Cell);

impl Block {
    pub fn between(one: Cell, other: Cell) -> Self {
        Self(
            Cell::new(one.row.min(other.row), one.col.min(other.col)),
            Cell::new(one.row.max(other.row), one.col.max(other.col)),
        )
    }

    pub fn contains(self, Cell { row, col }: Cell) -> bool {
        (self.0.row..=self.1.row).contains(&row) && (self.0.col..=self.1.col).contains(&col)
    }
}

impl Value for Vec<Block> {
    fn read(name: &str, text: &str) -> Result<Self, Error> {
        let spaced = text.replace(['-', '–'], " - ").replace([';', '+'], " ");
        let (mut parts, mut blocks) = (items(&spaced).peekable(), Vec::new());
        let wanted = || refusal(name, "cells such as 2,3, or a block such as 2,3-4,5", text);
        while blocks.is_empty() || parts.peek().is_some() {
            if blocks.len() == MOST_BLOCKS {
                return Err(Error::limit(format!("too many cells: the limit is {MOST_BLOCKS}")));
            }
            let first = next_cell(&mut parts).ok_or_else(wanted)?;
            let last = parts.next_if_eq(&"-").map_or(Some(first), |_| next_cell(&mut parts));
            blocks.push(Block::between(first, last.ok_or_else(wanted)?));
        }
        Ok(blocks)
    }

    fn write(&self) -> String {
        let write = |&Block(first, last): &Block| match first == last {
            true => first.write(),
            false => format!("{}-{}", first.write(), last.write()),
        };
        self.iter().map(write).collect::<Vec<_>>().join(" ")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Annotation {
    pub kind: AnnotationKind,
    /// Only a mark has blocks of more than one cell.
    pub blocks: Vec<Block>,
    pub colour: Colour,
    pub label: String,
}

impl Annotation {
    /// One without a label, through these cells.
    pub fn at(kind: AnnotationKind, cells: &[Cell], colour: Colour) -> Self {
        let blocks = cells.iter().map(|&cell| Block(cell, cell)).collect();
        Self { kind, blocks, colour, label: String::new() }
    }

    /// Reads `2,3 4,5 red "label"`.
    pub fn read(kind: AnnotationKind, text: &str) -> Result<Self, Error> {
        let (text, name) = (trim(text), kind.word());
        let (head, quoted) = text.split_at(text.find(is_quote).unwrap_or(text.len()));
        let label = match quoted.strip_prefix(is_quote) {
            None => "",
            Some(rest) => rest.strip_suffix(is_quote).ok_or_else(|| {
                Error::option(format!("a label stands last, between quotes: {}", Quoted(rest)))
            })?,
        };
        let in_word = |letter: char| letter.is_ascii_alphabetic() || letter > '\u{2fff}';
        let (cells, colour) = head.split_at(head.find(in_word).unwrap_or(head.len()));
        let blocks = Vec::read(name, if cells.is_empty() { head } else { cells })?;
        let colour = match trim(colour) {
            "" => Colour::Blue,
            word => Colour::read("the colour", word)
                .map_err(|error| error.with_advice("a label goes between quotes"))?,
        };
        Self::new(kind, blocks, colour, label)
    }

    fn new(
        kind: AnnotationKind,
        blocks: Vec<Block>,
        colour: Colour,
        label: &str,
    ) -> Result<Self, Error> {
        let are_cells = blocks.iter().all(|block| block.0 == block.1);
        let wanted = match kind {
            AnnotationKind::Mark if blocks.is_empty() => "at least one cell",
            AnnotationKind::Arrow
                if !are_cells
                    || blocks.len() < 2
                    || blocks.windows(2).any(|pair| pair[0] == pair[1]) =>
            {
                "two or more different cells, such as 0,0 2,3"
            }
            AnnotationKind::Moves | AnnotationKind::Sight if !are_cells || blocks.len() != 1 => {
                "one cell, such as 2,3"
            }
            _ if label.chars().nth(LONGEST_LABEL).is_some() => {
                let cause =
                    format!("the label is too long: the limit is {LONGEST_LABEL} characters");
                return Err(Error::limit(cause));
            }
            _ => return Ok(Self { kind, blocks, colour, label: on_one_line(label) }),
        };
        Err(refusal(kind.word(), wanted, &blocks.write()))
    }

    pub(super) fn check_on(&self, board: &Board) -> Result<(), Error> {
        let Some(Block(_, cell)) = self.blocks.iter().find(|block| !board.contains(block.1)) else {
            return Ok(());
        };
        let (rows, cols) = (board.rows(), board.cols());
        Err(Error::option(format!(
            "the cell {} is outside the board of {rows}×{cols}; rows and columns count from 0",
            cell.write()
        )))
    }

    /// Keeps the part of a mark that is on the board, and tells whether anything is left.
    pub(super) fn clip(&mut self, board: &Board) -> bool {
        if self.kind != AnnotationKind::Mark {
            return !self.blocks.is_empty() && self.check_on(board).is_ok();
        }
        self.blocks.retain(|block| board.contains(block.0));
        for Block(_, last) in &mut self.blocks {
            *last = Cell::new(last.row.min(board.rows() - 1), last.col.min(board.cols() - 1));
        }
        !self.blocks.is_empty()
    }
}

/// Its line of figure text.
impl fmt::Display for Annotation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.kind.word(), self.blocks.write())?;
        if self.colour != Colour::Blue {
            write!(f, " {}", self.colour.word())?;
        }
        if self.label.is_empty() { Ok(()) } else { write!(f, " \"{}\"", on_one_line(&self.label)) }
    }
}

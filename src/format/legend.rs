//! What the symbols of a grid stand for, written as `*=wall A=start space=floor`.

use crate::Error;
use crate::text::{Quoted, is_blank, is_modifier};
use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

/// Far more than a person would write, and few enough to search one by one.
pub const MAX_SYMBOLS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Floor,
    Wall,
    Door,
    Start,
    Finish,
    /// The start where the symbol first appears, and the finish where it appears again.
    Ends,
    Pin,
}

impl Role {
    pub const NAMED: [Self; 6] =
        [Self::Floor, Self::Wall, Self::Door, Self::Start, Self::Finish, Self::Pin];

    pub fn name(self) -> &'static str {
        match self {
            Self::Floor => "floor",
            Self::Wall => "wall",
            Self::Door => "door",
            Self::Start => "start",
            Self::Finish => "finish",
            Self::Ends => "start and finish",
            Self::Pin => "pin",
        }
    }
}

/// Symbols and their roles. A space, or an empty cell of a sheet, is the symbol `" "`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(Vec<(String, Role)>);

impl Legend {
    pub fn role(&self, symbol: &str) -> Option<Role> {
        self.0.iter().find(|(known, _)| known == symbol).map(|&(_, role)| role)
    }

    pub fn has(&self, symbol: char) -> bool {
        self.role(symbol.encode_utf8(&mut [0; 4])).is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn entries(&self) -> &[(String, Role)] {
        &self.0
    }

    /// This legend, and the entries of `other` for the symbols that it lacks.
    pub fn or(mut self, other: &Self) -> Self {
        let lacking: Vec<_> =
            other.0.iter().filter(|(symbol, _)| self.role(symbol).is_none()).collect();
        self.0.extend(lacking.into_iter().cloned());
        self
    }

    fn add(&mut self, symbol: String, role: Role) -> Result<(), Error> {
        let is_full = self.0.len() == MAX_SYMBOLS;
        match (self.0.iter_mut().find(|(known, _)| *known == symbol), role) {
            (None, _) if is_full => {
                return Err(Error::limit(format!("a legend has at most {MAX_SYMBOLS} symbols")));
            }
            (None, _) => self.0.push((symbol, role)),
            (Some((_, earlier @ Role::Start)), Role::Finish)
            | (Some((_, earlier @ Role::Finish)), Role::Start) => *earlier = Role::Ends,
            (Some((_, earlier)), _) if *earlier == role => {}
            (Some(_), _) => {
                return Err(Error::option(format!(
                    "the legend gives {} two roles",
                    Quoted(&symbol)
                )));
            }
        }
        Ok(())
    }
}

impl FromIterator<(String, Role)> for Legend {
    fn from_iter<T: IntoIterator<Item = (String, Role)>>(entries: T) -> Self {
        Self(entries.into_iter().collect())
    }
}

impl FromStr for Legend {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut legend = Self::default();
        for entry in text.split(is_blank).filter(|entry| !entry.is_empty()) {
            let parts = entry.trim_end_matches([',', ';']).rsplit_once('=');
            let Some((symbol, name)) = parts.filter(|(symbol, _)| !symbol.is_empty()) else {
                let form = "a legend is a list such as \"*=wall A=start space=floor\"";
                return Err(Error::option(format!("{form}, and {} does not fit", Quoted(entry))));
            };
            let role = Role::NAMED.into_iter().find(|role| role.name().eq_ignore_ascii_case(name));
            let role = role.ok_or_else(|| {
                let roles = "floor, wall, door, start, finish or pin";
                Error::option(format!("a role in a legend is {roles}, not {}", Quoted(name)))
            })?;
            let is_space = symbol.eq_ignore_ascii_case("space");
            legend
                .add(if is_space { " ".into() } else { symbol.replace(is_modifier, "") }, role)?;
        }
        Ok(legend)
    }
}

impl Display for Legend {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        for (index, (symbol, role)) in self.0.iter().enumerate() {
            let gap = if index == 0 { "" } else { " " };
            let symbol = if symbol == " " { "space" } else { symbol };
            match role {
                Role::Ends => write!(f, "{gap}{symbol}=start {symbol}=finish")?,
                _ => write!(f, "{gap}{symbol}={}", role.name())?,
            }
        }
        Ok(())
    }
}

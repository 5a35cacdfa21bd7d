//! A legend in words, such as `1 = open, 0 = wall` or `walls are marked with '+'`.

use crate::format::Role;
use crate::import::line::Line;
use crate::import::vocabulary::role_of;
use crate::text::{is_listed, words};

/// What ties a symbol to the word behind it, and to the word before it.
const LINKS_ON: &str = "= : - – — → ( is are means mean represents represent denotes denote marks \
                        indicates indicate stands for";
const LINKS_BACK: &str = "= : ( as by with is are or and";
/// A number behind one of these counts something.
const COUNTED: &str = "example case row column col line maze level test step grid board map \
                       room sample part from at to";

/// What a line says a symbol is.
pub(super) struct Statement {
    pub symbol: String,
    pub role: Role,
    pub line: usize,
    /// The symbol comes first or has company, so this is no `shortest path = 1`.
    pub is_firm: bool,
}

pub(super) fn statements(lines: &[Line], symbols: &[String]) -> Vec<Statement> {
    let mut found = Vec::new();
    for line in lines {
        let text = line.text.replace("' '", "'␣'").replace("\" \"", "'␣'");
        for sentence in text.split(". ").flat_map(|part| part.split("; ")) {
            let tokens: Vec<_> = words(sentence).collect();
            let whole = pair_up(&tokens, symbols);
            let clauses = || {
                let clauses = tokens.split(|&token| token == "," || token == "and");
                clauses.filter_map(|clause| pair_up(clause, symbols)).flatten().collect()
            };
            let pairs: Vec<_> = whole.unwrap_or_else(clauses);
            found.extend(pairs.into_iter().map(|(symbol, role, is_firm)| Statement {
                symbol,
                role,
                line: line.number,
                is_firm,
            }));
        }
    }
    if found.iter().any(|statement| statement.symbol != found[0].symbol) {
        found.iter_mut().for_each(|statement| statement.is_firm = true);
    }
    found
}

/// The first symbol with the first role, and so on, if there are as many of each.
fn pair_up(tokens: &[&str], symbols: &[String]) -> Option<Vec<(String, Role, bool)>> {
    let (mut named, mut roles) = (Vec::new(), Vec::<(usize, Role)>::new());
    // `1 open, 0 blocked` is a legend, and `only 1 path` is not.
    let is_captioned = |&index: &usize| {
        let is_plain = tokens[index].starts_with(|mark: char| !mark.is_lowercase());
        is_plain
            && symbols.iter().any(|symbol| symbol == tokens[index])
            && role_at(tokens, index + 1).is_some()
    };
    let captioned: Vec<_> =
        (0..tokens.len().saturating_sub(1)).filter(is_captioned).take(12).collect();
    for index in 0..tokens.len() {
        let listed =
            (captioned.len() > 1 && captioned.contains(&index)).then(|| tokens[index].into());
        if let Some(symbol) = listed.or_else(|| mention(tokens, index, symbols, !roles.is_empty()))
        {
            named.push((index, symbol));
        } else if let Some(role) = role_at(tokens, index) {
            // `empty space` is one role, and `a wall blocks the path` too.
            let last_symbol = named.last().map_or(0, |&(at, _)| at);
            let is_repeat =
                roles.last().is_some_and(|&(at, last)| at >= last_symbol && last == role);
            if !is_repeat {
                roles.push((index, role));
            }
        }
    }
    let pair = |((at, symbol), (word, role)): ((usize, String), (usize, Role))| {
        (symbol, role, at < word || tokens[at - 1] == "'")
    };
    (named.len() == roles.len()).then(|| named.into_iter().zip(roles).map(pair).collect())
}

fn role_at(tokens: &[&str], index: usize) -> Option<Role> {
    let role = role_of(tokens[index])?;
    let before = &tokens[index.saturating_sub(2)..index];
    let is_denied = before.iter().any(|word| is_listed(word, "not no non cannot dead"));
    Some(match role {
        Role::Floor | Role::Finish if is_denied => Role::Wall,
        Role::Wall | Role::Pin if is_denied => Role::Floor,
        _ => role,
    })
}

/// The symbol of the grid that the token stands for, if it is tied to a word.
fn mention(tokens: &[&str], index: usize, symbols: &[String], has_role: bool) -> Option<String> {
    let at =
        |offset: isize| index.checked_add_signed(offset).and_then(|at| tokens.get(at).copied());
    let (before, after) = (at(-1).unwrap_or_default(), at(1).unwrap_or_default());
    let is_space = tokens[index] == "␣" || tokens[index] == "space" && matches!(after, "=" | ":");
    let symbol =
        symbols.iter().find(|&symbol| symbol == if is_space { " " } else { tokens[index] })?;
    if before == after && matches!(before, "'" | "\"" | "`") {
        return Some(symbol.clone());
    }
    let is_digits = |token: &str| token.starts_with(|mark: char| mark.is_ascii_digit());
    let is_coordinate = is_digits(symbol)
        && (is_digits(after)
            || after == ","
                && at(2).is_some_and(is_digits)
                && !at(3).is_some_and(|link| is_listed(link, LINKS_ON)));
    let is_plural = after == "s" && at(2).is_some_and(|link| is_listed(link, LINKS_ON));
    let is_linked = is_listed(after, LINKS_ON)
        || is_plural
        || has_role && is_listed(before, LINKS_BACK) && !is_listed(symbol, "a ( : = -");
    let is_counter = is_digits(symbol) && is_listed(before, COUNTED);
    (is_linked && !is_coordinate && !is_counter).then(|| symbol.clone())
}

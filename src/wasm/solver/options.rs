//! The solvers' options.

use super::typos::check_names;
use crate::document::MAX_COUNT;
use crate::wasm::convert::{check_options, field, integer, read_text, string};
use crate::{Error, Guarding, Movement};
use js_sys::Reflect;
use std::num::NonZeroU32;
use std::time::Duration;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

#[derive(Default, Tsify)]
#[serde(default)]
pub struct Seeding {
    /// An integer from 0 to 2³² − 1; 0 by default.
    pub seed: u32,
}

#[derive(Default, Tsify)]
#[serde(default)]
pub struct ImportOptions {
    /// The roles of some symbols, such as `*=wall A=start`.
    pub legend: String,
}

fn check(options: &JsValue) -> Result<(), Error> {
    check_options(options).and_then(|()| check_names(options))
}

/// A function that gives each option by its name.
fn options_of<T: Tsify>(options: Option<Ts<T>>) -> Result<impl Fn(&str) -> Option<JsValue>, Error> {
    let options = options.map(JsValue::from).unwrap_or_default();
    check(&options)?;
    Ok(move |name: &str| field(&options, name))
}

/// The same, with the rules of the board's own text for whatever the call leaves out.
fn rules_of<T: Tsify>(
    board: &JsValue,
    options: Option<Ts<T>>,
) -> Result<impl Fn(&str) -> Option<JsValue>, Error> {
    let options = options.map(JsValue::from).unwrap_or_default();
    let own = field(board, "rules").unwrap_or_default();
    [&options, &own].into_iter().try_for_each(check)?;
    // A time limit takes the place of the text's budget.
    let is_timed = field(&options, "timeLimitMs").is_some();
    Ok(move |name: &str| {
        let is_null =
            options.is_object() && Reflect::get(&options, &name.into()) == Ok(JsValue::NULL);
        let is_lifted = is_null || is_timed && name == "work";
        field(&options, name).or_else(|| field(&own, name).filter(|_| !is_lifted))
    })
}

fn seed_of(seed: Option<JsValue>) -> Result<u32, Error> {
    Ok(seed.map_or(Ok(0), |seed| integer("seed", &seed, 0, u32::MAX.into()))? as u32)
}

pub fn read_seeding(options: Option<Ts<Seeding>>) -> Result<Seeding, Error> {
    Ok(Seeding { seed: seed_of(options_of(options)?("seed"))? })
}

pub fn read_import_options(options: Option<Ts<ImportOptions>>) -> Result<ImportOptions, Error> {
    let legend = options_of(options)?("legend").map(|legend| read_text("legend", &legend));
    Ok(ImportOptions { legend: legend.transpose()?.unwrap_or_default() })
}

pub fn read_movement(board: &JsValue, options: Option<Ts<Movement>>) -> Result<Movement, Error> {
    let (option, mut movement) = (rules_of(board, options)?, Movement::default());
    if let Some(name) = option("piece") {
        movement.piece = string("piece", &name)?.parse()?;
    }
    // Callers say "no limit" with the largest safe integer.
    if let Some(range) = option("range") {
        movement.range =
            NonZeroU32::new(integer("range", &range, 1, MAX_COUNT)?.min(u32::MAX.into()) as u32);
    }
    Ok(movement)
}

pub fn read_guarding(board: &JsValue, options: Option<Ts<Guarding>>) -> Result<Guarding, Error> {
    let option = rules_of(board, options)?;
    let mut guarding = Guarding { seed: seed_of(option("seed"))?, ..Guarding::default() };
    if let Some(name) = option("guard") {
        guarding.guard = string("guard", &name)?.parse()?;
    }
    if let Some(work) = option("work") {
        guarding.work = Some(integer("work", &work, 0, MAX_COUNT)?);
    }
    if let Some(limit) = option("timeLimitMs") {
        if guarding.work.is_some() {
            return Err(Error::option("give work or timeLimitMs, not both"));
        }
        let ms = limit.as_f64().filter(|&ms| ms >= 0.0);
        let ms = ms.ok_or_else(|| Error::option("timeLimitMs must be a number from 0"))?;
        guarding.time_limit = Some(Duration::from_micros((ms * 1000.0) as u64));
    }
    Ok(guarding)
}

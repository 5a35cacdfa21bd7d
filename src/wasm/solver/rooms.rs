//! The rooms of a placement, as JavaScript's objects.

use crate::guards::Planner;
use crate::wasm::convert::write_cell;
use crate::{Cell, Error};
use js_sys::{Array, Function, Object, Uint32Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// A room takes 160 bytes as objects, and a checkerboard can have eight million.
const MOST_EAGER_ROOMS: usize = 1_000_000;
/// More would take over a gigabyte.
const MOST_LISTED_ROOMS: usize = 3_000_000;
const OBJECTS_A_STEP: usize = 1024;

#[derive(Serialize, Tsify)]
pub struct GuardedRoom {
    guards: Vec<Cell>,
    bound: usize,
}

#[wasm_bindgen]
extern "C" {
    /// A `GuardedRoom` in the making. Named setters take half the time that `serde` does.
    #[wasm_bindgen(js_name = Object)]
    type Room;
    #[wasm_bindgen(constructor, js_class = Object)]
    fn new() -> Room;
    #[wasm_bindgen(method, setter)]
    fn set_guards(this: &Room, guards: &Array);
    #[wasm_bindgen(method, setter)]
    fn set_bound(this: &Room, bound: u32);
}

/// The list of rooms, which is built in short steps.
#[derive(Default)]
pub struct RoomList {
    /// For each room: its bound, its count, and each guard's row and column as one number.
    packed: Vec<u32>,
    /// A very long list is built only when it is first read.
    is_deferred: bool,
    rooms_in_all: usize,
    read: usize,
    rooms: Array,
    /// The last room's guards, and how many of them are there so far, of how many.
    guards: Array,
    placed: u32,
    count: u32,
}

impl RoomList {
    pub fn new(planner: &Planner) -> Self {
        let mut packed = Vec::with_capacity(2 * planner.rooms().len() + planner.totals().0);
        for room in 0..planner.rooms().len() {
            packed.extend([planner.bound(room) as u32, planner.count(room) as u32]);
            packed.extend(planner.guards(room).map(|cell| (cell.row << 16 | cell.col) as u32));
        }
        let rooms_in_all = planner.rooms().len();
        Self {
            packed,
            is_deferred: rooms_in_all > MOST_EAGER_ROOMS,
            rooms_in_all,
            ..Self::default()
        }
    }

    /// Takes one step, and tells whether there is no more to do.
    pub fn advance(&mut self) -> bool {
        for _ in 0..OBJECTS_A_STEP {
            match self.packed[self.read..] {
                _ if self.is_deferred => return true,
                [guard, ..] if self.placed < self.count => {
                    let cell = Cell::from((guard >> 16, guard & 0xffff));
                    self.guards.set(self.placed, write_cell(cell));
                    (self.placed, self.read) = (self.placed + 1, self.read + 1);
                }
                [bound, count, ..] => {
                    self.guards = Array::new_with_length(count);
                    let room = Room::new();
                    room.set_guards(&self.guards);
                    room.set_bound(bound);
                    self.rooms.push(&room);
                    (self.placed, self.count, self.read) = (0, count, self.read + 2);
                }
                _ => return true,
            }
        }
        false
    }

    /// Sets `placement.rooms`.
    pub fn add_to(self, placement: &Object) {
        if !self.is_deferred {
            return define(placement, &[("value", &self.finish()), ("writable", &JsValue::TRUE)]);
        }
        // The getter and the setter. What they keep is bound to them, so JavaScript collects it.
        let count = self.rooms_in_all;
        let settle = move |placement: Object, packed: Uint32Array, given: JsValue| {
            if given.is_undefined() && count > MOST_LISTED_ROOMS {
                let limit =
                    format!("rooms lists at most {MOST_LISTED_ROOMS}, and this board has {count}");
                return Err(JsValue::from(Error::limit(format!(
                    "{limit}; use roomOf, count and bound"
                ))));
            }
            let build = || Self { packed: packed.to_vec(), ..Self::default() }.finish();
            let rooms = if given.is_undefined() { build() } else { given };
            define(&placement, &[("value", &rooms), ("writable", &JsValue::TRUE)]);
            Ok(rooms)
        };
        let settle: Function = Closure::<dyn Fn(_, _, _) -> _>::new(settle).into_js_value().into();
        let bound = settle.bind2(&JsValue::NULL, placement, &Uint32Array::from(&self.packed[..]));
        define(placement, &[("get", &bound), ("set", &bound)]);
    }

    fn finish(mut self) -> JsValue {
        while !self.advance() {}
        self.rooms.into()
    }
}

fn define(placement: &Object, descriptor: &[(&str, &JsValue)]) {
    let object = Object::new();
    for (key, value) in descriptor {
        let _ = js_sys::Reflect::set(&object, &(*key).into(), value);
    }
    Object::define_property(placement, &"rooms".into(), &object);
}

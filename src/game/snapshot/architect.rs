//! Reading an architect's name back.
//!
//! Content files spell it `Bsp`, which is all that the derived `Deserialize` takes, but it is
//! written as `bsp`, as on the command line.

use serde::de::{Deserialize, Deserializer, Error};

use crate::content::ArchitectKind;

pub fn required<'de, D: Deserializer<'de>>(source: D) -> Result<ArchitectKind, D::Error> {
    parse(String::deserialize(source)?)
}

pub fn optional<'de, D: Deserializer<'de>>(source: D) -> Result<Option<ArchitectKind>, D::Error> {
    Option::deserialize(source)?.map(parse).transpose()
}

fn parse<E: Error>(name: String) -> Result<ArchitectKind, E> {
    name.parse().map_err(|_| E::custom(format!("{name:?} is not an architect")))
}

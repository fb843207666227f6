//! The fields of `config.ron`. They are read by hand, because serde's derive minds letter case.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::content::Name;
use crate::files::TextFile;

pub struct Fields {
    pub tileset: String,
    pub mode: Name,
}

impl Default for Fields {
    fn default() -> Self {
        Self { tileset: "gloam".into(), mode: "classic".into() }
    }
}

#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
enum Field {
    Tileset,
    Mode,
}

/// A name on the left of a colon.
#[derive(serde::Deserialize)]
#[serde(field_identifier)]
enum Identifier {
    Any(String),
}

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Config", Field::VARIANTS, Self::default())
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("fields in round brackets")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let mut seen = Vec::new();
        while let Some(Identifier::Any(name)) = map.next_key()? {
            let field: Field =
                name.parse().map_err(|_| Error::unknown_field(&name, Field::VARIANTS))?;
            if seen.contains(&field) {
                return Err(Error::duplicate_field(field.into()));
            }
            seen.push(field);
            match field {
                Field::Tileset => self.tileset = without_escapes(map.next_value()?)?,
                Field::Mode => self.mode = map.next_value()?,
            }
        }
        Ok(self)
    }
}

/// RON reads `"C:\tiles\new.png"` without complaint, as a tab and a newline.
fn without_escapes<E: Error>(path: String) -> Result<String, E> {
    if path.contains(char::is_control) {
        Err(E::custom(TextFile::BACKSLASH_ADVICE))
    } else {
        Ok(path)
    }
}

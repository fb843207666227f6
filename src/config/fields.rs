//! The fields of `config.ron`. They are read by hand, because serde's derive minds letter case.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::content::Name;
use crate::files::TextFile;

pub struct Fields {
    pub tileset: String,
    pub mode: Name,
    pub animations: bool,
    pub hints: bool,
    pub keys: Vec<(String, Vec<String>)>,
}

impl Default for Fields {
    fn default() -> Self {
        Self {
            tileset: "gloam".into(),
            mode: "descent".into(),
            animations: true,
            hints: true,
            keys: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
enum Field {
    Tileset,
    Mode,
    Animations,
    Hints,
    Keys,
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
                Field::Tileset => self.tileset = map.next_value::<PathText>()?.0,
                Field::Mode => self.mode = map.next_value()?,
                Field::Animations => self.animations = map.next_value()?,
                Field::Hints => self.hints = map.next_value()?,
                Field::Keys => self.keys = map.next_value::<Bindings>()?.0,
            }
        }
        Ok(self)
    }
}

/// A map read as a list, because a map would let a repeated action silently replace the first.
#[derive(serde::Deserialize)]
#[serde(transparent)]
struct Bindings(#[serde(with = "tuple_vec_map")] Vec<(String, Vec<String>)>);

/// Text that may be a path.
#[derive(serde::Deserialize)]
#[serde(try_from = "String")]
struct PathText(String);

impl TryFrom<String> for PathText {
    type Error = &'static str;

    /// RON reads `"C:\tiles\new.png"` without complaint, as a tab and a newline.
    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.contains(char::is_control) {
            Err(TextFile::BACKSLASH_ADVICE)
        } else {
            Ok(Self(text))
        }
    }
}

//! The small values that definitions are written in.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rng::Rng;

/// An identifier. Letter case and the spaces around it make no difference.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        Self(text.trim().to_lowercase())
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Red, green and blue, written `"#rrggbb"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([255; 3]);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// The colour `share` of the way from this one to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share.clamp(0.0, 1.0)).round() as u8
        }))
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut channels = [0; 3];
        hex::decode_to_slice(text.trim().trim_start_matches('#'), &mut channels)
            .map_err(|_| format!("{text:?} is not a colour such as \"#80ff40\""))?;
        Ok(Self(channels))
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> Self {
        format!("#{}", hex::encode(colour.0))
    }
}

/// How a thing is drawn: by its sprite where the tileset has it, and otherwise by its glyph.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    /// Empty for a thing that has only a glyph.
    #[serde(default)]
    pub sprite: Name,
    pub glyph: char,
    pub colour: Colour,
}

/// A whole number between two bounds, both included, written `(least, most)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(u8, u8)", into = "(i32, i32)")]
pub struct Roll {
    pub least: i32,
    pub most: i32,
}

impl Roll {
    pub(super) const fn any() -> Self {
        Self { least: 0, most: 255 }
    }

    /// Both bounds put through `change`, which must keep their order.
    pub fn map(self, change: impl Fn(i32) -> i32) -> Self {
        Self { least: change(self.least), most: change(self.most) }
    }

    pub fn contains(self, number: i32) -> bool {
        (self.least..=self.most).contains(&number)
    }

    pub fn roll(self, rng: &mut Rng) -> i32 {
        rng.range(self.least..=self.most)
    }
}

impl TryFrom<(u8, u8)> for Roll {
    type Error = String;

    fn try_from((least, most): (u8, u8)) -> Result<Self, String> {
        if least > most {
            return Err(format!("in ({least}, {most}) the smaller number must come first"));
        }
        Ok(Self { least: least.into(), most: most.into() })
    }
}

impl From<i32> for Roll {
    fn from(exactly: i32) -> Self {
        Self { least: exactly, most: exactly }
    }
}

impl From<Roll> for (i32, i32) {
    fn from(Roll { least, most }: Roll) -> Self {
        (least, most)
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.least == self.most {
            write!(formatter, "{}", self.least)
        } else {
            write!(formatter, "{}-{}", self.least, self.most)
        }
    }
}

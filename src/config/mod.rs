//! `config.ron`: finding it, reading it, and loading all that it names.

mod bindings;
mod fields;
mod keys;
mod places;

use std::path::{Path, PathBuf};

pub(crate) use bindings::{Action, KeyMap};
pub use keys::Key;

use crate::content::{Content, Mode, Name, UnknownName};
use crate::files::{CONFIG, FileError, LoadedFile, ResourceFolder, TextFile, is_ron};
use crate::picture::Tileset;
use fields::Fields;

pub struct Config {
    file: TextFile,
    fields: Fields,
    folder: ResourceFolder,
    /// Whether it was named on the command line, and not found in one of the usual places.
    is_chosen: bool,
}

/// The part of the config that the interface uses.
pub struct Settings {
    /// Never empty. The one in use comes first.
    pub tilesets: Vec<Tileset>,
    pub keys: KeyMap,
    pub animations: bool,
    pub hints: bool,
    /// Where to change them, as the player should be told.
    pub source: String,
}

impl Config {
    /// Reads `chosen` if there is one, else the first config in the usual places, else the built-in one.
    pub fn load(chosen: Option<&Path>) -> Result<Self, FileError> {
        let found = chosen.map(Path::to_owned).or_else(places::first_config);
        let Some(path) = found else { return Self::built_in() };
        let folder = ResourceFolder::at(path.parent().unwrap_or(&path));
        let config = Self::parse(LoadedFile::read(&path)?, folder)?;
        Ok(Self { is_chosen: chosen.is_some(), ..config })
    }

    pub fn built_in() -> Result<Self, FileError> {
        let folder = ResourceFolder::default();
        Self::parse(folder.read(Path::new(CONFIG))?, folder)
    }

    fn parse(file: LoadedFile, folder: ResourceFolder) -> Result<Self, FileError> {
        let file = file.into_text()?;
        Ok(Self { fields: file.parse_ron_or_default()?, file, folder, is_chosen: false })
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn folder(&self) -> &ResourceFolder {
        &self.folder
    }

    /// What a player may take to be loaded and is not, with the reason. `used` has the files that
    /// were loaded by name.
    pub fn skipped(&self, used: &[PathBuf]) -> Vec<FileError> {
        let mut skipped = self.folder.skipped(&[used, &[self.path().to_owned()]].concat());
        // A player may keep several configs side by side, and choose among them.
        let is_config = |path: &Path| is_ron(path) && Self::load(Some(path)).is_ok();
        skipped.retain(|file| file.path.parent() != self.path().parent() || !is_config(&file.path));
        if !self.is_chosen {
            skipped.extend(places::passed_over(self.path()));
        }
        skipped
    }

    pub fn content(&self) -> Result<&'static Content, FileError> {
        Content::load(&self.folder)
    }

    /// The mode that a new run plays: `chosen` if there is one, else the config's.
    pub fn mode(
        &self,
        content: &'static Content,
        chosen: Option<&Name>,
    ) -> anyhow::Result<&'static Mode> {
        Ok(match chosen {
            Some(name) => content.modes.find(name)?,
            None => content
                .modes
                .find(&self.fields.mode)
                .map_err(|error| self.file.error_at("mode", error))?,
        })
    }

    /// How the game looks and answers. `tileset`, if there is one, outranks the config's.
    pub fn settings(&self, tileset: Option<&str>) -> anyhow::Result<Settings> {
        let keys = KeyMap::with_changes(&self.fields.keys);
        let keys = keys
            .map_err(|error| self.file.error_at(&format!("\"{}\"", error.action), error.cause))?;
        let Fields { animations, hints, .. } = self.fields;
        let source = if self.path().exists() {
            self.path().display().to_string()
        } else {
            format!("the {CONFIG} that `gloamkeep init resources` writes")
        };
        Ok(Settings { tilesets: self.tilesets(tileset)?, keys, animations, hints, source })
    }

    fn tilesets(&self, chosen: Option<&str>) -> anyhow::Result<Vec<Tileset>> {
        let mut tilesets = Tileset::load_all(&self.folder)?;
        let wanted = chosen.unwrap_or(&self.fields.tileset);
        let name = Name::from(wanted);
        if let Some(first) = tilesets.iter().position(|tileset| *tileset.name() == name) {
            tilesets.rotate_left(first);
        } else if wanted.contains(['.', '/', '\\']) {
            // A path on the command line starts at the working folder, as a shell's completion does.
            let folder = if chosen.is_some() {
                Path::new("")
            } else {
                self.path().parent().unwrap_or(Path::new(""))
            };
            tilesets.insert(0, Tileset::open(&folder.join(wanted))?);
        } else {
            let known = tilesets.iter().map(|tileset| tileset.name().to_string()).collect();
            let error = UnknownName { sort: "tileset", name, known };
            return Err(if chosen.is_some() {
                error.into()
            } else {
                self.file.error_at("tileset", error).into()
            });
        }
        Ok(tilesets)
    }
}

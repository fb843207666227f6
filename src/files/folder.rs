//! The files beside the config, laid over those built into the binary.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::{FileError, LoadedFile, TextFile, lowercase_name};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/resources");
/// What messages give as the folder of a built-in file.
const BUILT_IN_LABEL: &str = "<built-in>";

/// The subfolders that are loaded.
pub const CONTENT: &str = "content";
pub const TILESETS: &str = "tilesets";
/// The subfolder where `gloamkeep init` puts the built-in files. It is never loaded.
pub const REFERENCE: &str = "built-in";
pub const CONFIG: &str = "config.ron";

/// Where resources come from. The default has only the built-in ones.
#[derive(Clone, Debug, Default)]
pub struct ResourceFolder {
    pub(super) on_disk: Option<PathBuf>,
}

impl ResourceFolder {
    pub fn at(folder: &Path) -> Self {
        Self { on_disk: Some(folder.to_owned()) }
    }

    /// The player's file at `path` if there is one, and otherwise the built-in one.
    pub fn read(&self, path: &Path) -> Result<LoadedFile, FileError> {
        let own = self.on_disk.as_ref().map(|folder| folder.join(path));
        match BUILT_IN.get_file(path) {
            Some(file) if !own.as_ref().is_some_and(|own| own.exists()) => Ok(load_built_in(file)),
            _ => LoadedFile::read(own.as_deref().unwrap_or(path)),
        }
    }

    /// The RON files of a subfolder: the built-in ones, then the player's, each sorted by name.
    pub fn read_ron_files(&self, subfolder: &str) -> Result<Vec<LoadedFile>, FileError> {
        let built_in = BUILT_IN.get_dir(subfolder).into_iter().flat_map(Dir::files);
        let mut files: Vec<_> =
            built_in.filter(|file| is_ron(file.path())).map(load_built_in).collect();
        files.sort_by(|a, b| a.path.cmp(&b.path));
        if let Some(folder) = &self.on_disk {
            for path in ron_paths(&folder.join(subfolder))? {
                files.push(LoadedFile::read(&path)?);
            }
        }
        Ok(files)
    }

    /// The same files in three layers: the built-in ones, the player's copies of those, and the
    /// player's others. So a mod outranks a copied file, whatever the mod is called.
    pub fn read_layers(&self, subfolder: &str) -> Result<[Vec<TextFile>; 3], FileError> {
        let [mut built_in, mut copies, mut others] = [const { Vec::new() }; 3];
        for file in self.read_ron_files(subfolder)? {
            let name = Path::new(subfolder).join(file.path.file_name().unwrap_or_default());
            let layer = match (is_built_in(&file.path), BUILT_IN.contains(name)) {
                (true, _) => &mut built_in,
                (false, true) => &mut copies,
                (false, false) => &mut others,
            };
            layer.push(file.into_text()?);
        }
        Ok([built_in, copies, others])
    }
}

/// The built-in content and tilesets, each file as its path within the resources and its bytes.
pub fn built_in_files() -> Vec<(&'static Path, &'static [u8])> {
    let files = BUILT_IN.dirs().flat_map(Dir::files);
    let mut files: Vec<_> = files.map(|file| (file.path(), file.contents())).collect();
    files.sort();
    files
}

/// Whether a loaded file's path is that of one built into the binary.
pub fn is_built_in(path: &Path) -> bool {
    path.starts_with(BUILT_IN_LABEL)
}

fn load_built_in(file: &include_dir::File) -> LoadedFile {
    LoadedFile {
        path: Path::new(BUILT_IN_LABEL).join(file.path()),
        bytes: file.contents().to_vec(),
    }
}

/// Hidden files are left out, because editors and macOS keep their own beside the real ones.
pub fn is_ron(path: &Path) -> bool {
    let name = lowercase_name(path);
    name.ends_with(".ron") && !name.starts_with('.')
}

fn ron_paths(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let listing =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = match listing {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        listing => {
            listing.map_err(|error| FileError::new(folder, format!("cannot be listed: {error}")))?
        }
    };
    paths.retain(|path| is_ron(path));
    paths.sort();
    Ok(paths)
}

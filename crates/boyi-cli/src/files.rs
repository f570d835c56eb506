//! The files that a command reads and writes.

use std::io::{self, Write};
use std::path::Path;

use boyi::{Error, Input, PlotFormat};
use boyi_core::{Origin, Word, msg};

use crate::output::Output;

/// A file, or standard input for `-` or no path.
pub fn open(path: Option<&Path>) -> Result<Input<'static>, Error> {
    path.filter(|path| *path != Path::new("-")).map_or_else(|| Ok(Input::stdin()), Input::file)
}

/// An input that is never waited for while an answer is still in the buffer.
pub fn answered_input(path: Option<&Path>, output: &Output) -> Result<Input<'static>, Error> {
    let mut output = output.clone();
    // A failed flush fails again on the next write, or at the end.
    Ok(open(path)?.before_each_read(move || drop(output.flush())))
}

/// Where `--plot` is to go, if anywhere.
pub struct PlotFile<'a>(Option<(&'a Path, PlotFormat)>);

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl<'a> PlotFile<'a> {
    /// Checks the name and the folder, before any long work.
    pub fn new(path: Option<&'a Path>) -> Result<Self, Error> {
        let Some(path) = path else { return Ok(Self(None)) };
        let format = match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "svg" => PlotFormat::Svg,
            Some(extension) if extension == "png" => PlotFormat::Png,
            _ => {
                return Err(Word::new("", Origin::Setting("--plot"))
                    .error(msg!("plot-format-unknown"))
                    .into());
            }
        };
        folder_of(path)
            .metadata()
            .map_err(|error| Error::saving(&path.to_string_lossy(), &error))?;
        Ok(Self(Some((path, format))))
    }

    pub fn save(self, draw: impl FnOnce(PlotFormat) -> Vec<u8>) -> Result<(), Error> {
        let Some((path, format)) = self.0 else { return Ok(()) };
        replace(path, &draw(format)).map_err(|error| Error::saving(&path.to_string_lossy(), &error))
    }
}

/// Writes beside `path` and then renames, so that a failure leaves an older file whole.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link keeps pointing where it did.
    let path = &path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return std::fs::write(path, bytes);
    }
    let mut file = tempfile::Builder::new()
        .make_in(folder_of(path), |path| std::fs::File::create_new(path))?;
    file.as_file_mut().write_all(bytes)?;
    old.map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
    file.persist(path).map(drop).map_err(|error| error.error)
}

//! The folder in which a solution runs.

use super::{run::Run, Call, Files};
use crate::{scratch, text, walk};
use anyhow::{Context, Result};
use std::ffi::OsStr;
use std::os::unix::fs::{symlink, MetadataExt};
use std::path::{Path, PathBuf};
use std::{fs, io};
use tempfile::TempDir;

pub enum Place {
    /// The user's directory, which a command may need.
    Here,
    /// The same for a command that uses [`Files`]: a scratch folder with a link to everything in the
    /// user's directory but those two names. The folders above it are made likewise, so any relative
    /// path leads where it did.
    Mirror { folder: PathBuf, _root: TempDir },
    /// A new folder for each run, as on a judge. It is empty, but for a copy of the `program`.
    Alone { program: PathBuf, around: Option<Surroundings> },
}

/// What a script finds beside and above itself, if it asks where it lies. Its copy then stands in a
/// subfolder, among links. So it can write there, and its working directory shows none of them.
pub struct Surroundings {
    /// The real path of the script's folder.
    pub folder: PathBuf,
    /// That, or the highest above it that the script may see.
    pub top: PathBuf,
}

impl Surroundings {
    const TOP: &str = "own-files";

    /// The folder of the copy, as from the working directory.
    pub fn image(&self) -> PathBuf {
        Path::new(Self::TOP).join(self.folder.strip_prefix(&self.top).unwrap_or(Path::new("")))
    }

    /// Makes the links in `work`, and returns the folder for the script of this `name`.
    fn lay_out(&self, work: &Path, name: &OsStr, files: Option<&Files>) -> io::Result<PathBuf> {
        let files = Vec::from_iter(files.iter().flat_map(|files| files.names()));
        let top = work.join(Self::TOP);
        fs::create_dir(&top)?;
        let image = mirror(&self.top, &self.folder, &top, &[&files[..], &[name]].concat())?;
        files.iter().try_for_each(|file| symlink(work.join(file), image.join(file)))?;
        Ok(image)
    }
}

impl Place {
    pub fn mirror(files: &Files) -> Result<Place> {
        let root = scratch::folder()?;
        let folder = mirror("/".as_ref(), &std::env::current_dir()?, root.path(), &files.names())?;
        Ok(Place::Mirror { folder, _root: root })
    }

    /// Gives `work` the folder for one run, and the `call` as it is made there.
    pub fn visit(
        &self,
        call: &Call,
        files: Option<&Files>,
        work: impl FnOnce(&Call, &Path) -> Result<Run>,
    ) -> Result<Run> {
        match self {
            Place::Here => work(call, Path::new(".")),
            Place::Mirror { folder, .. } => work(call, folder),
            Place::Alone { program, around } => {
                let scratch = scratch::folder()?;
                let folder = scratch.path();
                let name = program.file_name().unwrap_or_default();
                let lay_out = |around: &Surroundings| around.lay_out(folder, name, files);
                let home = around.as_ref().map_or(Ok(folder.into()), lay_out);
                home.and_then(|home| place_copy(program, &home.join(name)))
                    .context("the judge cannot copy the program")?;
                let run = work(&call.clone().with_scratch(folder), folder)?;
                let mut of_judge = vec![name, Surroundings::TOP.as_ref()];
                of_judge.extend(files.into_iter().flat_map(Files::names));
                let made_files = names_in(folder, &of_judge);
                scratch::remove(folder);
                Ok(Run { made_files, ..run })
            }
        }
    }
}

/// The names in a `folder`, but for hidden ones and the exceptions.
fn names_in(folder: &Path, except: &[&OsStr]) -> Vec<String> {
    let mut paths = walk::entries(folder).unwrap_or_default();
    paths.retain(|path| !except.iter().any(|name| path.ends_with(name)));
    paths.iter().map(|path| text::name_of(path)).collect()
}

/// Makes `image` like `top`: the folders on the way down to `bottom` are made, and all else is linked,
/// but for the exceptions in `bottom`. Returns the image of `bottom`.
fn mirror(top: &Path, bottom: &Path, image: &Path, except: &[&OsStr]) -> io::Result<PathBuf> {
    let mut real = top.to_owned();
    let mut image = image.to_owned();
    for step in bottom.iter().skip(top.iter().count()) {
        link_all(&real, &image, &[step])?;
        real.push(step);
        image.push(step);
        fs::create_dir(&image)?;
    }
    link_all(&real, &image, except)?;
    Ok(image)
}

/// A compiled program cannot be written while it runs, so a hard link will do, which is quicker. A
/// script could change itself for the next run.
fn place_copy(program: &Path, copy: &Path) -> io::Result<()> {
    let is_compiled = program.metadata()?.mode() & 0o111 != 0;
    if is_compiled && fs::hard_link(program, copy).is_ok() {
        return Ok(());
    }
    fs::copy(program, copy).map(drop)
}

/// Links from `folder` to what is in `real`, as far as that can be listed. Letter case is ignored
/// in the exceptions, as some file systems do.
fn link_all(real: &Path, folder: &Path, except: &[&OsStr]) -> io::Result<()> {
    for entry in real.read_dir().into_iter().flatten().flatten() {
        if !except.iter().any(|name| name.eq_ignore_ascii_case(entry.file_name())) {
            symlink(entry.path(), folder.join(entry.file_name()))?;
        }
    }
    Ok(())
}

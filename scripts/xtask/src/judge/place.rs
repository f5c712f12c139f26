//! The folder in which a solution runs.

use super::{run::Run, Call, Files};
use crate::scratch;
use anyhow::{Context, Result};
use std::ffi::OsStr;
use std::os::unix::fs::MetadataExt;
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
    Alone { program: PathBuf },
}

impl Place {
    pub fn mirror(files: &Files) -> Result<Place> {
        let root = scratch::folder()?;
        let mut real = PathBuf::from("/");
        let mut folder = root.path().to_owned();
        for step in std::env::current_dir()?.iter().skip(1) {
            link_all(&real, &folder, &[step])?;
            real.push(step);
            folder.push(step);
            fs::create_dir(&folder)?;
        }
        link_all(&real, &folder, &[files.input.as_ref(), files.output.as_ref()])?;
        Ok(Place::Mirror { folder, _root: root })
    }

    /// Gives `work` the folder for one run, and the `call` as it is made there.
    pub fn visit(
        &self,
        call: &Call,
        work: impl FnOnce(&Call, &Path) -> Result<Run>,
    ) -> Result<Run> {
        match self {
            Place::Here => work(call, Path::new(".")),
            Place::Mirror { folder, .. } => work(call, folder),
            Place::Alone { program } => {
                let folder = scratch::folder()?;
                let copy = folder.path().join(program.file_name().unwrap_or_default());
                place_copy(program, &copy).context("the judge cannot copy the program")?;
                let run = work(&call.clone().with_scratch(folder.path()), folder.path())?;
                let has_left_file = folder.path().read_dir().is_ok_and(|all| all.count() > 1);
                Ok(Run { has_left_file, ..run })
            }
        }
    }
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
            std::os::unix::fs::symlink(entry.path(), folder.join(entry.file_name()))?;
        }
    }
    Ok(())
}

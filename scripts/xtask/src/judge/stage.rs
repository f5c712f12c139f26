//! The directory of a solution that reads `NAME.in` and writes `NAME.out`.
//!
//! It is a scratch folder with a link to everything in the user's directory but those two names,
//! and the folders above it are made likewise. So any relative path leads where it did, while the
//! user's own two files are never touched, however the run ends.

use super::run::{self, Run};
use super::Limits;
use crate::workspace;
use anyhow::{Context, Result};
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub struct Stage {
    _root: TempDir,
    folder: PathBuf,
    input_name: String,
    output_name: String,
}

impl Stage {
    pub fn new(name: &str) -> Result<Stage> {
        let (input_name, output_name) = (format!("{name}.in"), format!("{name}.out"));
        let root = workspace::scratch_folder()?;
        let (mut real, mut folder) = (PathBuf::from("/"), root.path().to_owned());
        for step in std::env::current_dir()?.iter().skip(1) {
            link_all(&real, &folder, &[step])?;
            (real, folder) = (real.join(step), folder.join(step));
            fs::create_dir(&folder)?;
        }
        link_all(&real, &folder, &[input_name.as_ref(), output_name.as_ref()])?;
        Ok(Stage { _root: root, folder, input_name, output_name })
    }

    pub fn output_name(&self) -> &str {
        &self.output_name
    }

    /// Standard input is empty, and standard output does not count.
    pub fn run(
        &self,
        words: &[OsString],
        input: &Path,
        limits: Limits,
        expected: usize,
    ) -> Result<Run> {
        let [copy, output] =
            [&self.input_name, &self.output_name].map(|name| self.folder.join(name));
        let cannot_keep = || format!("the judge cannot keep a file in {}", self.folder.display());
        [&copy, &output].into_iter().try_for_each(|path| workspace::remove(path))?;
        let mut file = File::create(&copy).with_context(cannot_keep)?;
        io::copy(&mut File::open(input)?, &mut file).with_context(cannot_keep)?;

        let mut run = run::piped(words, Some(&self.folder), Path::new("/dev/null"), limits, 0)?;
        run.output = if output.is_file() { workspace::read(&output)? } else { Vec::new() };
        let (length, most) = (run.output.len() as u64, run::max_output(expected));
        if length > most {
            run.overflow = Some(most);
        } else {
            // A solution whose writes failed is not to blame, and most do not even notice. So the
            // judge tries to write as far as the solution did, and a little further.
            file.write_all_at(&[1; 1 << 16], length).with_context(cannot_keep)?;
        }
        Ok(run)
    }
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

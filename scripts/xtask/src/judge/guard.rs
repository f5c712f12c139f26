//! Keeps a solution from spoiling the tests, as one does that opens `X.out` in their folder.

use super::{cases::Case, interrupt, Outcome, Verdict};
use crate::workspace;
use anyhow::{bail, Context, Result};
use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

/// Every test file in the working directory is copied, and others up to this many bytes in all.
const BUDGET: u64 = 64 << 20;

pub struct Guard {
    files: Vec<Watched>,
    /// The copies, one after another. The file has no name, so no way of ending leaves it behind.
    copies: File,
}

struct Watched {
    path: PathBuf,
    metadata: Metadata,
    /// Where its copy starts, if it has one.
    copy: Option<u64>,
    is_spoilt: bool,
}

impl Guard {
    pub fn new(cases: &[Case]) -> Result<Guard> {
        let (here, scratch) = (Path::new(".").canonicalize()?, workspace::target("scratch")?);
        let cannot_keep =
            || format!("the judge cannot keep a copy of the tests in {}", scratch.display());
        let mut copies = tempfile::tempfile_in(&scratch).with_context(cannot_keep)?;
        let (mut files, mut used) = (Vec::new(), 0);
        for path in cases.iter().flat_map(Case::files).filter(|path| path.is_file()) {
            let Ok(mut file) = File::open(path) else { continue };
            let metadata = file.metadata()?;
            let is_here = path.parent() == Some(&here);
            let copy = (is_here || used + metadata.len() <= BUDGET).then_some(used);
            if copy.is_some() {
                used += io::copy(&mut file, &mut copies).with_context(cannot_keep)?;
            }
            files.push(Watched { path: path.into(), metadata, copy, is_spoilt: false });
        }
        Ok(Guard { files, copies })
    }

    /// Fails if a run has changed a file of `case` for good.
    pub fn vouch_for(&self, case: &Case) -> Result<()> {
        let mut spoilt = self.files.iter().filter(|file| file.is_spoilt);
        match spoilt.find(|file| case.files().any(|path| path == file.path)) {
            Some(file) => bail!("an earlier run changed {}", file.path.display()),
            None => Ok(()),
        }
    }

    /// Lets `judge` run a solution, and puts back what that changes, even after Ctrl-C. A change
    /// fails the run.
    pub fn watch(&mut self, judge: impl FnOnce() -> Result<Outcome>) -> Result<Outcome> {
        let (outcome, changes) = interrupt::put_off(|| (judge(), self.mend()));
        if changes.is_empty() {
            return outcome;
        }
        let hint = "if the solution uses NAME.in and NAME.out, pass --files NAME";
        let detail = format!("{}\n{hint}", changes.join("\n"));
        let outcome = outcome.with_context(|| detail.clone())?;
        Ok(Outcome { verdict: Verdict::FAIL, detail, wrong_token: None, ..outcome })
    }

    /// Returns a line on each file that has changed.
    fn mend(&mut self) -> Vec<String> {
        let stamp = |m: &Metadata| (m.ino(), m.len(), m.modified().ok(), m.ctime(), m.ctime_nsec());
        let has_changed = |file: &&mut Watched| {
            !file.is_spoilt
                && !file.path.metadata().is_ok_and(|now| stamp(&now) == stamp(&file.metadata))
        };
        let line = |file: &mut Watched| {
            let result = file.restore(&self.copies);
            file.is_spoilt = result.is_err();
            let fate = result
                .map_or_else(|e| format!("cannot be restored: {e:#}"), |()| "is restored".into());
            format!("the run changed the test file {}, which {fate}", file.path.display())
        };
        self.files.iter_mut().filter(has_changed).map(line).collect()
    }
}

impl Watched {
    fn restore(&mut self, mut copies: &File) -> Result<()> {
        copies.seek(SeekFrom::Start(self.copy.context("it was too large to copy")?))?;
        let mut file = File::create(&self.path)?;
        io::copy(&mut copies.take(self.metadata.len()), &mut file)?;
        file.set_modified(self.metadata.modified()?)?;
        fs::set_permissions(&self.path, self.metadata.permissions())?;
        self.metadata = file.metadata()?;
        Ok(())
    }
}

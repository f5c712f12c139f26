//! Keeps an unconfined run from spoiling the tests, as a command does that opens `X.out` in their folder.
//!
//! The guard cannot tell who has changed a file: the user may have saved it meanwhile. So it keeps
//! whatever it replaces, in `target/replaced`. And it never writes through a link.

use super::{cases::Case, Outcome, Trouble, Verdict};
use crate::{interrupt, progress, scratch, text, workspace};
use anyhow::{bail, ensure, Context, Result};
use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::os::unix::fs::{symlink, MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

/// Every test file in the working directory is copied, and others up to this many bytes in all.
const BUDGET: u64 = 64 << 20;

pub struct Guard {
    files: Vec<Watched>,
    /// The copies, one after another. The file has no name, so no run can change it.
    copies: File,
}

struct Watched {
    /// As the test names it.
    path: PathBuf,
    /// Where it points, if it is a link.
    link: Option<PathBuf>,
    /// The file itself, by a path that holds no link.
    real: PathBuf,
    metadata: Metadata,
    /// Where its copy starts, if it has one.
    copy: Option<u64>,
    is_spoilt: bool,
}

impl Guard {
    /// A confined run cannot touch a test, so for such runs it watches none.
    pub fn new(cases: &[Case], are_runs_confined: bool) -> Result<Guard> {
        let cases = if are_runs_confined { &[] } else { cases };
        let here = Path::new(".").canonicalize()?;
        let scratch = scratch::root()?;
        let cannot_keep =
            || format!("the judge cannot keep a copy of the tests in {}", scratch.display());
        let mut copies = tempfile::tempfile_in(scratch).with_context(cannot_keep)?;
        let mut files = Vec::new();
        let mut used = 0;
        for path in cases.iter().flat_map(Case::files).filter(|path| path.is_file()) {
            let Ok(mut file) = File::open(path) else { continue };
            let metadata = file.metadata()?;
            let link = path.read_link().ok();
            let real = path.canonicalize()?;
            let is_here = path.parent() == Some(&here);
            let copy = (is_here || used + metadata.len() <= BUDGET).then_some(used);
            if copy.is_some() {
                used += io::copy(&mut file, &mut copies).with_context(cannot_keep)?;
            }
            files.push(Watched { path: path.into(), link, real, metadata, copy, is_spoilt: false });
        }
        Ok(Guard { files, copies })
    }

    /// The answer of `case`. It fails if a file cannot be read, or a run has changed one for good.
    pub fn answer_to(&self, case: &Case) -> Result<Vec<u8>> {
        let mut spoilt = self.files.iter().filter(|file| file.is_spoilt);
        match spoilt.find(|file| case.files().any(|path| path == file.path)) {
            Some(file) => bail!("an earlier run changed {}", text::label(&file.path)),
            None => case.read_answer(),
        }
    }

    /// Lets `judge` run a solution, and puts back what changes meanwhile, even after Ctrl-C. A change
    /// fails the run.
    pub fn watch(&mut self, judge: impl FnOnce() -> Result<Outcome>) -> Result<Outcome> {
        let (outcome, changes) = interrupt::put_off(|| {
            let outcome = judge();
            let changes = self.mend();
            if interrupt::is_pending() {
                changes.iter().for_each(|change| progress::line(change));
            }
            (outcome, changes)
        });
        if changes.is_empty() {
            return outcome;
        }
        let hint = "if the solution uses NAME.in and NAME.out, pass --files NAME";
        let detail = format!("{}\n{hint}", changes.join("\n"));
        let outcome = outcome.with_context(|| detail.clone())?;
        let trouble = Some(Trouble::ChangedTests);
        Ok(Outcome { verdict: Verdict::FAIL, detail, trouble, ..outcome })
    }

    /// Returns the lines that tell of each file that has changed.
    fn mend(&mut self) -> Vec<String> {
        let mut lines = Vec::new();
        for file in self.files.iter_mut().filter(|file| !file.is_spoilt) {
            if file.is_at(&file.path) {
                continue;
            }
            let mut kept = Vec::new();
            let result = file.restore(&self.copies, &mut kept);
            file.is_spoilt = result.is_err();
            let fate = result
                .map_or_else(|e| format!("cannot be restored: {e:#}"), |()| "is restored".into());
            let name = text::label(&file.path);
            lines.push(format!("the run, or you, changed the test file {name}, which {fate}"));
            lines.extend(kept);
        }
        // Two tests may share a file, and restoring one then touches the other.
        for file in self.files.iter_mut().filter(|_| !lines.is_empty()) {
            file.metadata = file.path.metadata().unwrap_or(file.metadata.clone());
        }
        lines
    }
}

impl Watched {
    /// Whether `path` leads to this file, as it was.
    fn is_at(&self, path: &Path) -> bool {
        let stamp = |m: &Metadata| (m.ino(), m.len(), m.modified().ok(), m.ctime(), m.ctime_nsec());
        path.metadata().is_ok_and(|now| stamp(&now) == stamp(&self.metadata))
    }

    /// Adds a line to `kept` for each file that it puts aside.
    fn restore(&self, copies: &File, kept: &mut Vec<String>) -> Result<()> {
        if !self.is_at(&self.real) {
            let start = self.copy.context("it was too large to copy")?;
            let write_back = |file: File| self.write_back(copies, start, file);
            if let Err(error) = self.reopen(kept).and_then(write_back) {
                let aside = workspace::place_aside(&self.real)?;
                write_back(File::create_new(&aside)?)?;
                kept.push(format!("its former text is kept as {}", text::label(&aside)));
                return Err(error);
            }
        }
        if let Some(link) = self.link.as_ref().filter(|_| self.path.read_link().ok() != self.link) {
            keep(&self.path, kept)?;
            workspace::remove(&self.path)?;
            symlink(link, &self.path)?;
        }
        ensure!(self.path.canonicalize()? == self.real, "a link on its path has changed");
        Ok(())
    }

    /// Keeps what stands in the file's place, and opens an empty file there.
    fn reopen(&self, kept: &mut Vec<String>) -> Result<File> {
        let folder = self.real.parent().context("it has no folder")?;
        ensure!(!folder.ancestors().any(Path::is_symlink), "its folder has become a link");
        fs::create_dir_all(folder)?;
        // The same file is mended in place, as it may have other names too. Its mode may be any.
        let is_same = |now: Metadata| now.is_file() && now.ino() == self.metadata.ino();
        if self.real.symlink_metadata().is_ok_and(is_same) {
            fs::set_permissions(&self.real, fs::Permissions::from_mode(0o600))?;
            keep(&self.real, kept)?;
            return Ok(File::create(&self.real)?);
        }
        keep(&self.real, kept)?;
        workspace::remove(&self.real)?;
        Ok(File::create_new(&self.real)?)
    }

    fn write_back(&self, mut copies: &File, start: u64, mut file: File) -> Result<()> {
        copies.seek(SeekFrom::Start(start))?;
        io::copy(&mut copies.take(self.metadata.len()), &mut file)?;
        file.set_modified(self.metadata.modified()?)?;
        Ok(file.set_permissions(self.metadata.permissions())?)
    }
}

/// Copies the file or the link at `path`, if there is one, and says where to.
fn keep(path: &Path, kept: &mut Vec<String>) -> Result<()> {
    let Ok(kind) = path.symlink_metadata() else { return Ok(()) };
    ensure!(
        kind.is_file() || kind.is_symlink(),
        "something that is not a file has taken its place"
    );
    let aside = workspace::place_aside(path)?;
    match path.read_link() {
        Ok(target) => symlink(path.with_file_name("").join(target), &aside)?,
        Err(_) => drop(fs::copy(path, &aside)?),
    }
    kept.push(format!("what had replaced it is kept as {}", text::label(&aside)));
    Ok(())
}

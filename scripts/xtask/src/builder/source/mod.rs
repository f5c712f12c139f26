//! A learner's source file, made ready to run as judges would.

mod compile_error;
mod compiled;
mod compiler;
mod language;
mod own_files;
mod python;
mod toolchain;

pub use self::compile_error::CompileError;
pub use self::language::Language;
pub use self::own_files::{is_header, OwnFiles};
pub use self::python::locates_itself;

use crate::confinement::{self, Confinement};
use crate::judge::Solution;
use crate::{scratch, text, workspace};
use anyhow::{anyhow, bail, Result};
use std::fs;
use std::path::Path;

/// How source files are built, and what they may reach.
#[derive(Default)]
pub struct Setup {
    /// The user's own options for the compilers of C and C++.
    pub c_flags: Vec<String>,
    pub rust_flags: Vec<String>,
    pub confinement: Option<Confinement>,
}

struct Source<'a> {
    file: &'a Path,
    language: Language,
    own: &'a OwnFiles,
    /// Whether to stop before linking.
    is_trial: bool,
}

impl Setup {
    /// A solution that runs in a folder of its own. The error is a [`CompileError`] only if the file
    /// is to blame.
    pub fn prepare(&self, file: &Path, language: Language, own: &OwnFiles) -> Result<Solution> {
        self.build_or_blame(file, language, own).map_err(|mut error| {
            let is_confined = self.confinement.as_ref().is_some_and(|it| it.is_for_others);
            // A file that the judge itself cannot read is none of the confinement's doing.
            let hint = confinement::hint(&error.to_string()).filter(|_| is_confined);
            match (error.downcast_mut::<CompileError>(), hint) {
                (Some(error), _) => error.hint = hint,
                (None, Some(hint)) => return anyhow!("{error}; {hint}"),
                (None, None) => {}
            }
            error
        })
    }

    fn build_or_blame(&self, file: &Path, language: Language, own: &OwnFiles) -> Result<Solution> {
        let error = match self.build(&Source { file, language, own, is_trial: false }) {
            Ok(solution) => return Ok(solution),
            Err(error) => error.downcast::<CompileError>()?,
        };
        // A broken compiler or a misspelt flag would fail any file. This one is not linked, since
        // the flags may name a grader with a `main` of its own.
        let folder = scratch::folder()?;
        let empty = folder.path().join("empty");
        fs::write(&empty, language.empty_program())?;
        match self.build(&Source { file: &empty, language, own: &OwnFiles::None, is_trial: true }) {
            Ok(_) => Err(error.into()),
            Err(other) => {
                let cause = other.downcast::<CompileError>()?.cause;
                bail!("cannot compile {}, nor an empty program: {cause}", text::label(file))
            }
        }
    }

    fn build(&self, source: &Source) -> Result<Solution> {
        let text = workspace::read(source.file)?;
        let home = scratch::folder()?;
        let solution = match source.language {
            Language::Python => python::build(source, &text, self, home.path())?,
            _ => compiled::build(source, &text, self, home.path())?,
        };
        Ok(solution.keeping(home))
    }
}

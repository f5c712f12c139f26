//! A learner's source file, made ready to run as judges would.

mod compile_error;
mod compiled;
mod compiler;
mod own_files;
mod python;
mod setup;
mod toolchain;

pub use self::compile_error::CompileError;
pub use self::own_files::{is_header, OwnFiles};
pub use self::setup::Setup;

use self::setup::Source;
use crate::confinement;
use crate::judge::Solution;
use crate::language::Language;
use crate::{scratch, text, workspace};
use anyhow::{anyhow, bail, Result};
use std::fs;
use std::path::Path;

impl Setup {
    /// A solution that runs in a folder of its own. A [`CompileError`] tells whether the file is to
    /// blame, and with any other error it is not.
    pub fn prepare(&self, file: &Path, language: Language, own: &OwnFiles) -> Result<Solution> {
        let text = workspace::read(file)?;
        let source = Source { file, text: &text, language, own, is_trial: false };
        self.build_or_blame(&source).map_err(|error| {
            let said = format!("{error:#}");
            let is_confined = self.confinement.as_ref().is_some_and(|it| it.is_for_others);
            let Some(hint) = confinement::hint(&said).filter(|_| is_confined) else { return error };
            match error.downcast::<CompileError>() {
                Ok(error) => error.with_hint(hint).into(),
                Err(_) => anyhow!("{said}; {hint}"),
            }
        })
    }

    fn build_or_blame(&self, source: &Source) -> Result<Solution> {
        let error = match self.build(source) {
            Ok(solution) => return Ok(solution),
            Err(error) => error.downcast::<CompileError>()?,
        };
        if error.is_machines_fault {
            return Err(error.into());
        }
        // A broken compiler or a misspelt flag would fail any file. This one is not linked, since
        // the flags may name a grader with a `main` of its own.
        let folder = scratch::folder()?;
        let empty = folder.path().join("empty");
        let text = source.language.empty_program().as_bytes();
        fs::write(&empty, text)?;
        let trial = Source { file: &empty, text, own: &OwnFiles::None, is_trial: true, ..*source };
        match self.build(&trial) {
            Ok(_) => Err(error.into()),
            Err(other) => {
                let cause = other.downcast::<CompileError>()?.cause;
                bail!("cannot compile {}, nor an empty program: {cause}", text::label(source.file))
            }
        }
    }

    fn build(&self, source: &Source) -> Result<Solution> {
        let home = scratch::folder()?;
        let mut solution = match source.language {
            Language::Python => python::build(source, self, home.path())?,
            _ => compiled::build(source, self, home.path())?,
        };
        solution.language = Some(source.language);
        Ok(solution.keeping(home))
    }
}

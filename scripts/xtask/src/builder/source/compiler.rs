//! Runs a compiler. It is held to limits too, so that one file cannot stop the grading of a class.

use crate::judge::run::{self, Run};
use crate::judge::{Call, Limits};
use crate::{interrupt, progress, text};
use anyhow::{bail, Context, Result};
use rustix::process::{getrlimit, Resource};
use std::path::Path;

pub const LIMITS: Limits = Limits { seconds: 60.0, megabytes: 4096 };
/// An array with a first value is stored whole, so a program may be as large as its memory.
const FILE_BYTES: u64 = LIMITS.megabytes << 20;

/// Whether the user's shell lets a compiler write files as large as we do.
pub fn may_write_in_full() -> bool {
    getrlimit(Resource::Fsize).maximum.is_none_or(|allowed| allowed >= FILE_BYTES)
}

/// Makes the `call` in `folder`, to compile `file`. It fails if there is no such compiler.
pub fn run(file: &Path, call: Call, folder: &Path) -> Result<Run> {
    let call = Call { file_bytes: Some(FILE_BYTES), ..call };
    let file = text::label(file);
    let work = || interrupt::put_off(|| run::without_input(&call, folder, LIMITS));
    let run = progress::during(&format!("compiling {file}"), work)
        .with_context(|| format!("cannot compile {file}"))?;
    // That is how a script in a compiler's place says that it cannot start the real one.
    if matches!(run.status.code(), Some(126 | 127)) {
        bail!("cannot compile {file}: {}", text::printable(&run.errors).trim_end());
    }
    Ok(run)
}

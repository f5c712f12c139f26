//! A solution that reads and writes files of given names, in place of the standard streams.

use super::run::{self, Run};
use super::{Call, Limits};
use crate::workspace;
use anyhow::{Context, Result};
use std::ffi::OsStr;
use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::str::FromStr;

#[derive(Clone)]
pub struct Files {
    pub input: String,
    pub output: String,
}

impl FromStr for Files {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_name = |name: &str| !matches!(name, "" | "." | "..") && !name.contains(['/', ',']);
        let (input, output) = match text.split_once(',').map(|(a, b)| (a.trim(), b.trim())) {
            Some((input, output)) if is_name(input) && is_name(output) && input != output => {
                (input.into(), output.into())
            }
            None if is_name(text) && !text.ends_with(".in") && !text.ends_with(".out") => {
                (format!("{text}.in"), format!("{text}.out"))
            }
            _ => {
                return Err("expected a name without a folder or an ending, such as sum, \
                            or two whole names, such as input.txt,output.txt")
            }
        };
        Ok(Files { input, output })
    }
}

impl Files {
    pub(super) fn names(&self) -> [&OsStr; 2] {
        [self.input.as_ref(), self.output.as_ref()]
    }

    /// Runs a solution in a scratch `folder`. Standard input is empty, and standard output does not
    /// count.
    pub fn run(
        &self,
        call: &Call,
        folder: &Path,
        input: &Path,
        limits: Limits,
        expected: usize,
    ) -> Result<Run> {
        let [copy, output] = self.names().map(|name| folder.join(name));
        let cannot_keep = || format!("the judge cannot store a file in {}", folder.display());
        [&copy, &output].into_iter().try_for_each(|path| workspace::remove(path))?;
        let mut file = File::create_new(&copy).with_context(cannot_keep)?;
        io::copy(&mut File::open(input)?, &mut file).with_context(cannot_keep)?;

        let mut run = run::without_input(call, folder, limits)?;
        run.output = if output.is_file() { workspace::read(&output)? } else { Vec::new() };
        let length = run.output.len() as u64;
        let most = run::max_output(expected);
        if length > most {
            run.overflow = Some(most);
        } else {
            // A solution whose writes failed is not to blame, and most do not even notice. So the
            // judge tries to write as far as the solution did, and a little further.
            let probe = tempfile::tempfile_in(folder).with_context(cannot_keep)?;
            probe.write_all_at(&[1; 1 << 16], length).with_context(cannot_keep)?;
        }
        Ok(run)
    }
}

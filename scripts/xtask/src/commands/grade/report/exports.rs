//! The files of `--csv` and `--xlsx`. The user always learns whether they were written.

use super::{csv_file, results::Results, workbook};
use crate::options::bad_usage;
use crate::{interrupt, output, output_file, progress, text, workspace};
use anyhow::Result;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Exports {
    /// Write the table to this file too, or with several NAMEs the ranking
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write a workbook, with the ranking and a sheet for each problem
    #[arg(long, value_name = "FILE")]
    xlsx: Option<PathBuf>,
}

struct Format {
    /// The name of its option, and its files' ending.
    name: &'static str,
    make: fn(&Results) -> Result<Vec<u8>>,
    /// Whether some bytes look like those that `make` gives.
    is_like: fn(&[u8]) -> bool,
}

const CSV: Format = Format { name: "csv", make: csv_file::make, is_like: csv_file::is_like };
const XLSX: Format = Format { name: "xlsx", make: workbook::make, is_like: workbook::is_like };

impl Exports {
    fn all(&self) -> impl Iterator<Item = (&Path, Format)> {
        let options = [(&self.csv, CSV), (&self.xlsx, XLSX)].into_iter();
        options.filter_map(|(path, format)| Some((path.as_deref()?, format)))
    }

    pub fn paths(&self) -> Vec<&Path> {
        self.all().map(|(path, _)| path).collect()
    }

    /// Refuses a file before the grading, if it cannot be written or is most likely a slip.
    pub fn check(&self) -> Result<()> {
        if matches!(self.paths()[..], [csv, xlsx] if output_file::is_same(csv, xlsx)) {
            return Err(bad_usage("--csv and --xlsx need a file each"));
        }
        for (path, Format { name, is_like, .. }) in self.all() {
            // That happens if FILE is forgotten, and a pupil's file comes next.
            let is_replaced = path.is_file() && output_file::stream(path).is_none();
            if is_replaced && !output_file::has_ending(path, name) {
                let old = workspace::read(path)?;
                if !old.is_empty() && !is_like(&old) {
                    let file = text::label(path);
                    let message =
                        format!("--{name} would replace {file}, which is not a table of scores");
                    return Err(bad_usage(message));
                }
            }
            output_file::check(path)?;
        }
        Ok(())
    }

    /// Writes the files once `grade` has succeeded.
    pub fn after<'a>(&self, grade: impl FnOnce() -> Result<Results<'a>>) -> Result<Results<'a>> {
        let names = Vec::from_iter(self.paths().into_iter().map(text::label));
        if names.is_empty() {
            return grade();
        }
        output::outlive_reader();
        let unwritten = |names: &[String]| {
            let verb = if names.len() == 1 { "was" } else { "were" };
            format!("note: {} {verb} not written", names.join(" and "))
        };
        let graded = interrupt::with_last_words(&unwritten(&names), grade);
        let results = graded.inspect_err(|_| progress::line(&unwritten(&names)))?;
        interrupt::put_off(|| {
            self.all().enumerate().try_for_each(|(index, (path, Format { make, .. }))| {
                let written = make(&results).and_then(|it| output_file::write(path, &it));
                written.inspect_err(|_| progress::line(&unwritten(&names[index..])))
            })
        })?;
        Ok(results)
    }
}

//! Failures that come from where a file lies, and not from its code. `check.sh` might judge such a
//! file otherwise, as it compiles a source unconfined and knows of no pupil's folder.

use super::grader::Grader;
use super::grading::Grading;
use super::roster::{File, Form, Roster};
use super::row::{Failure, Row};
use crate::builder::source::OwnFiles;
use crate::{confinement, judge::Solution, scoring::advice::Advice, text, walk};
use anyhow::Result;

const LOOSE: &str =
    "it shares its folder with other graded files, so it may not use any file there; \
     put each pupil's headers and modules in that pupil's own subfolder";

const NO_MODULE: &str = "No module named '";
/// How a compiler or Python says that a header or a module is missing.
const MISSING: [&str; 3] = [": No such file or directory", "file not found for module", NO_MODULE];

/// Gives each failure in the `row` its call of `check.sh`, unless that might show another verdict.
pub fn at(row: &mut Row, grader: &Grader, program: &Result<Solution>, grading: &Grading) {
    let is_confined = grading.setup.confinement.is_some();
    let is_loose = is_confined && matches!(grading.roster.own_files(row.file), OwnFiles::None);
    let locates_itself = program.as_ref().is_ok_and(|solution| solution.locates_itself);
    for failure in &mut row.failures {
        let is_refusal = is_confined && failure.lines().any(|it| confinement::hint(it).is_some());
        if is_loose && misses_neighbour(row.file, failure) {
            failure.hints = vec![LOOSE.into()];
            row.advice = Advice::default();
        } else if !locates_itself && !is_refusal {
            let tests = failure.input.as_deref().or(grader.tests.as_deref());
            failure.call = Some(grading.replay.call(grader.name(), Some(&row.file.path), tests));
        }
    }
}

/// Whether the `failure` says that something beside the `file` was kept from it.
fn misses_neighbour(file: &File, failure: &Failure) -> bool {
    let neighbours = walk::entries(&file.real.with_file_name("")).unwrap_or_default();
    neighbours.iter().filter(|path| **path != file.real).any(|path| {
        let name = text::name_of(path);
        let no_module = format!("{NO_MODULE}{}'", name.trim_end_matches(".py"));
        let in_path = format!("/{name}");
        failure.lines().any(|line| {
            line.contains(&no_module)
                || confinement::hint(line).is_some() && line.contains(&in_path)
        })
    })
}

/// Whether the `row` may have failed for want of a file that a download has renamed.
pub fn lacks_renamed(roster: &Roster, Row { file, failures, .. }: &Row) -> bool {
    let may_be_helper = |other: &File| {
        let is_code = matches!(other.form, Form::Source | Form::Header);
        is_code && other.pupil == file.pupil && other.path != file.path
    };
    let mut lines = failures.iter().flat_map(Failure::lines);
    let lacks_file = lines.any(|line| MISSING.iter().any(|words| line.contains(words)));
    file.is_renamed() && lacks_file && roster.all.iter().any(may_be_helper)
}

//! Gives a failure the call of `check.sh` that shows it again. There is none if the failure may come
//! from where the file lies, as `check.sh` compiles a source unconfined and knows of no pupil's folder.

use super::failure::{Failure, NO_MODULE};
use super::{row::Row, scorer::Scorer};
use crate::builder::source::OwnFiles;
use crate::commands::grade::roster::{File, Roster};
use crate::options::replay::Replay;
use crate::{confinement, judge::Solution, scoring::advice::Advice, text, walk};

const LOOSE: &str =
    "it shares its folder with other graded files, so it may not use any file there; \
     put each pupil's headers and modules in that pupil's own subfolder";

pub struct CheckCommand<'a> {
    pub replay: &'a Replay,
    pub roster: &'a Roster,
    pub is_confined: bool,
}

impl CheckCommand<'_> {
    /// For each failure in a `row` of the `scorer`'s. There is a `program` if the file has compiled.
    pub fn add_to(&self, row: &mut Row, scorer: &Scorer, program: Option<&Solution>) {
        let CheckCommand { replay, roster, is_confined } = *self;
        let is_loose = is_confined && matches!(roster.own_files(row.file), OwnFiles::None);
        let locates_itself = program.is_some_and(|solution| solution.locates_itself);
        for failure in &mut row.failures {
            let is_refusal =
                is_confined && failure.complaints().any(|it| confinement::hint(it).is_some());
            if is_loose && misses_neighbour(row.file, failure) {
                failure.remarks = vec![LOOSE.into()];
                failure.advice = Advice::default();
            } else if !locates_itself && !is_refusal {
                let tests = failure.input.as_deref().or(scorer.tests.as_deref());
                failure.call = Some(replay.call(scorer.name(), Some(&row.file.path), tests));
            }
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
        failure.complaints().any(|line| {
            line.contains(&no_module)
                || confinement::hint(line).is_some() && line.contains(&in_path)
        })
    })
}

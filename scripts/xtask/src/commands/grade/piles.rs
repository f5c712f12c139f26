//! The rows that the roster asks for, by table.

use super::roster::listing::Kind;
use super::roster::{advice_on_archives, why_no_source, File, Form, Names, Role, Roster};
use super::row::Row;
use crate::builder::source::Language;
use crate::progress;
use std::path::PathBuf;

/// A file that gets a row, and why it is not graded, if it is not.
pub type Item<'a> = (&'a File<'a>, Option<String>);

pub struct Piles<'a> {
    pub by_problem: Vec<Vec<Item<'a>>>,
    /// With several NAMEs, the rows that belong to no one table.
    pub unplaced: Vec<Row<'a>>,
}

impl<'a> Piles<'a> {
    /// The leftovers that no row speaks of get a note.
    pub fn of(roster: &'a Roster<'a>, names: &Names) -> Piles<'a> {
        let mut piles =
            Piles { by_problem: vec![Vec::new(); names.tables()], unplaced: Vec::new() };
        let mut unused: Vec<PathBuf> = Vec::new();
        let mut for_others: Vec<PathBuf> = Vec::new();
        let files = Vec::from_iter(roster.files());
        for entry in files.chunk_by(|a, b| a.entry.path == b.entry.path) {
            if let Some(reason) = why_nothing(entry, names) {
                piles.add(entry[0], &[], Some(reason));
                if !has_source(entry) {
                    continue;
                }
            }
            for &file in entry.iter().filter(|file| !file.is_folder()) {
                let path = file.found.path.clone();
                match &file.role {
                    Role::Solution => piles.add(file, &file.problems, None),
                    Role::Possible { reason, .. } => {
                        piles.add(file, &file.problems, Some(reason.clone()));
                    }
                    Role::Helper => {}
                    Role::Leftover { is_for_another_problem: true } => for_others.push(path),
                    Role::Leftover { .. } if path == file.entry.path => {
                        piles.add(file, &[], Some(why_no_source(&path)));
                    }
                    Role::Leftover { .. } => unused.push(path),
                }
            }
        }
        let only = format!("only a {} file is graded, and not these", Language::ENDINGS);
        progress::note_files(&only, &unused);
        let passed_over = "these are named for another problem, and are passed over";
        progress::note_files(passed_over, &for_others);
        piles
    }

    /// A single table takes the rows of no problem too.
    fn add(&mut self, file: &'a File<'a>, problems: &[usize], reason: Option<String>) {
        match (&mut self.by_problem[..], problems) {
            ([only], _) => only.push((file, reason)),
            (tables, &[problem]) => tables[problem].push((file, reason)),
            _ => self.unplaced.extend(reason.map(|reason| Row::omitted(file, &reason))),
        }
    }
}

fn has_source(entry: &[&File]) -> bool {
    entry.iter().any(|file| matches!(file.found.form, Form::Source | Form::Faulty(_)))
}

/// A folder with nothing to grade gets one row, which says this.
fn why_nothing(entry: &[&File], names: &Names) -> Option<String> {
    let (folder, files) = entry.split_first().filter(|(first, _)| first.is_folder())?;
    if has_source(files) {
        let lacks_file = folder.pupil.is_some() && !files.iter().any(|file| file.may_score());
        let [problem] = &names.problems[..names.given] else { return None };
        return lacks_file.then(|| format!("it holds no file for {problem}"));
    }
    let held = Vec::from_iter(files.iter().map(|file| file.found.within(&file.entry.path).into()));
    let reason = format!("it holds no {} file", Language::ENDINGS);
    let advice = advice_on_archives(&held);
    Some(match folder.entry.kind {
        Kind::Tests => "it holds the tests".into(),
        Kind::Tools if folder.pupil.is_none() => {
            "it is a tool's folder, such as a virtual environment or a cache".into()
        }
        _ if held.is_empty() => reason,
        _ => format!("{reason}, only {}{advice}", progress::first_names(&held)),
    })
}

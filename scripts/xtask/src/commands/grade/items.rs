//! Which files get a row. Those that no row speaks of get a note.

use super::roster::form::{advice_on_archives, why_no_source};
use super::roster::{File, Form, Kind, Names, Roster, Target};
use crate::builder::source::Language;
use crate::progress;
use std::path::PathBuf;

pub struct Item<'a> {
    pub file: &'a File,
    /// Why it is not graded, if it is not.
    pub reason: Option<String>,
}

pub fn of(roster: &Roster) -> Vec<Item<'_>> {
    let mut items: Vec<Item> = Vec::new();
    let mut unused: Vec<PathBuf> = Vec::new();
    let mut for_others: Vec<PathBuf> = Vec::new();
    let mut untried: Vec<PathBuf> = Vec::new();
    let files = Vec::from_iter(roster.files());
    for entry in files.chunk_by(|a, b| a.entry == b.entry) {
        if let Some(reason) = why_nothing(entry, &roster.names) {
            items.push(Item { file: entry[0], reason: Some(reason) });
            if !has_source(entry) {
                continue;
            }
        }
        for &file in entry {
            let is_for_others = file.is_work() && file.target == Target::NotGiven;
            match &file.form {
                Form::Folder => {}
                Form::Source if !is_for_others || roster.names.tables() > 1 => {
                    items.push(Item { file, reason: None })
                }
                _ if is_for_others => for_others.push(file.path.clone()),
                Form::Untried => untried.push(file.path.clone()),
                Form::Faulty(reason) => items.push(Item { file, reason: Some(reason.clone()) }),
                _ if file.is_work() || file.entry.is_file() => {
                    items.push(Item { file, reason: Some(why_no_source(&file.path)) })
                }
                _ => unused.push(file.path.clone()),
            }
        }
    }
    let only = format!("these are skipped, as only {} files are graded", Language::ENDINGS);
    progress::note_files(&only, &unused);
    progress::note_files("these are named for another problem, so they are skipped", &for_others);
    progress::note_files("these unnamed sources are too many to try", &untried);
    // A source for a problem that is not given is tried only if the others leave points to earn.
    items.sort_by_key(|item| item.reason.is_none() && item.file.target == Target::NotGiven);
    items
}

fn has_source(entry: &[&File]) -> bool {
    entry.iter().any(|file| file.is_source() || matches!(file.form, Form::Faulty(_)))
}

/// A folder with nothing to grade gets one row, which says this.
fn why_nothing(entry: &[&File], names: &Names) -> Option<String> {
    let (folder, files) = entry.split_first().filter(|(first, _)| first.form == Form::Folder)?;
    if has_source(files) {
        let has_file = files.iter().any(|file| file.is_work() && file.may_be_for(0));
        let [problem] = &names.problems[..names.given] else { return None };
        return (folder.pupil.is_some() && !has_file)
            .then(|| format!("it holds no file for {problem}"));
    }
    let held = files.iter().filter_map(|file| file.path.strip_prefix(&folder.path).ok());
    let held = Vec::from_iter(held.map(PathBuf::from));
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

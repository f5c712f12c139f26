//! Which files get a row, and in which order. Those that no row speaks of get a note.

use crate::commands::grade::roster::form::{advice_on_archives, why_no_source};
use crate::commands::grade::roster::{unread, File, Form, Kind, Names, Roster, Target};
use crate::language::Language;
use crate::progress;
use std::path::PathBuf;

/// A file that gets a row.
pub struct Job<'a> {
    pub file: &'a File,
    /// Why it is not graded, if it is not.
    pub reason: Option<String>,
}

pub fn of(roster: &Roster) -> Vec<Job<'_>> {
    let names = &roster.names;
    let mut queue: Vec<Job> = Vec::new();
    let mut skipped: Vec<&File> = Vec::new();
    let files = Vec::from_iter(roster.files());
    for entry in files.chunk_by(|a, b| a.entry == b.entry) {
        if let Some(reason) = why_nothing(entry, names) {
            queue.push(Job { file: entry[0], reason: Some(reason) });
            if !has_source(entry) {
                continue;
            }
        }
        for &file in entry.iter().filter(|file| file.form != Form::Folder) {
            match gets_row(file) {
                true => queue.push(Job { file, reason: why_not_graded(file) }),
                false => skipped.push(file),
            }
        }
    }
    // A note names only the first few.
    skipped.sort_by_key(|file| !file.is_bare_text());
    note(&skipped);
    // A source for a problem that is not given is tried only if the others leave points to earn.
    queue.sort_by_key(|job| job.reason.is_none() && is_for_another_problem(job.file));
    queue
}

fn is_for_another_problem(file: &File) -> bool {
    file.is_work() && file.names_another_problem()
}

fn gets_row(file: &File) -> bool {
    if is_for_another_problem(file) {
        return file.form == Form::Source && file.target != Target::Skipped;
    }
    file.form != Form::Untried && (file.is_work() || file.entry.is_file())
}

fn why_not_graded(file: &File) -> Option<String> {
    match &file.form {
        Form::Source => None,
        Form::Faulty(reason) => Some(reason.clone()),
        _ => Some(why_no_source(&file.path)),
    }
}

fn note(skipped: &[&File]) {
    let note_those = |words: &str, belongs: fn(&File) -> bool| {
        let files = skipped.iter().filter(|file| belongs(file));
        progress::note_files(words, &Vec::from_iter(files.map(|file| file.path.clone())));
    };
    let only = format!("these are skipped, as only {} files are graded", Language::ENDINGS);
    note_those(&only, |file| !file.is_work() && file.form != Form::Test);
    note_those("these are named for another problem, so they are skipped", is_for_another_problem);
    note_those("these unnamed sources are too many to try", |file| file.form == Form::Untried);
}

fn has_source(entry: &[&File]) -> bool {
    entry.iter().any(|file| file.is_source() || matches!(file.form, Form::Faulty(_)))
}

/// A folder with nothing to grade gets one row, which says this.
fn why_nothing(entry: &[&File], names: &Names) -> Option<String> {
    let (folder, files) = entry.split_first().filter(|(first, _)| first.form == Form::Folder)?;
    if has_source(files) {
        let mut work = files.iter().filter(|file| file.is_work());
        let is_all_skipped = folder.pupil.is_some() && work.all(|it| it.target == Target::Skipped);
        return is_all_skipped.then(|| {
            let remark = unread::remark(entry).map_or(String::new(), |it| format!("; {it}"));
            format!("it holds no file for {}{remark}", names.problems[0])
        });
    }
    Some(match folder.entry.kind {
        Kind::Tests => "it holds the tests".into(),
        Kind::Tools if folder.pupil.is_none() => {
            "it is a tool's folder, such as a virtual environment or a cache".into()
        }
        _ => what_it_holds(folder, files),
    })
}

/// For a `folder` with these `files`, of which none is a source.
fn what_it_holds(folder: &File, files: &[&File]) -> String {
    let mut files = Vec::from_iter(files.iter().filter(|file| file.form != Form::Test));
    files.sort_by_key(|file| !file.is_work() && !file.is_bare_text());
    let held = files.iter().filter_map(|file| file.path.strip_prefix(&folder.path).ok());
    let held = Vec::from_iter(held.map(PathBuf::from));
    let others = format!("{}{}", progress::first_names(&held), advice_on_archives(&held));
    let kinds = Language::ENDINGS;
    let (reason, before_others) = match &unread::sources_below(&folder.path)[..] {
        [] => (format!("it holds no {kinds} file"), ", only"),
        sources => {
            let names = progress::first_names(sources);
            (
                format!("its only {kinds} files lie in folders that are skipped: {names}"),
                "; it also holds",
            )
        }
    };
    if held.is_empty() {
        reason
    } else {
        format!("{reason}{before_others} {others}")
    }
}

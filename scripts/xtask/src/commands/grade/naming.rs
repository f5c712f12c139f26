//! Which problem a file is for. Its name tells, or else the nearest folder above it within the pupil's.

use super::pupils::Pupil;
use super::row::{Omission, Row};
use crate::builder::source::Language;
use crate::judge::cases;
use crate::problems::{self, Problem};
use crate::{progress, text};
use std::ops::Range;
use std::path::{Path, PathBuf};

/// A name of so many letters may run on into an addition, as in `sequencefinal`. A shorter one must be
/// a whole word, or `sum` would be found in `summary`.
const LONG_NAME: usize = 5;

/// The endings of solutions in languages that are not graded here.
const OTHER_LANGUAGES: [&str; 10] = ["java", "kt", "pas", "pp", "cs", "go", "js", "hs", "rb", "ml"];

/// What gets a row in a problem's table.
pub enum Item<'a> {
    Source(&'a Pupil, &'a Path),
    Finished(Row<'a>),
}

impl Item<'_> {
    pub fn path(&self) -> &Path {
        match self {
            Item::Source(_, path) => path,
            Item::Finished(row) => row.path,
        }
    }
}

pub struct Piles<'a> {
    /// There is one, if no NAME is given.
    pub by_problem: Vec<Vec<Item<'a>>>,
    /// With several NAMEs, the rows that belong to none.
    pub unplaced: Vec<Row<'a>>,
}

pub fn share_out<'a>(pupils: &'a [Pupil], given: &[Problem]) -> Piles<'a> {
    // A variant of a given problem is no other problem.
    let mut others = problems::readable();
    others.retain(|other| !given.is_empty() && given.iter().all(|it| it.folder != other.folder));
    let known = [given, &others].concat();
    let by_problem = (0..given.len().max(1)).map(|_| Vec::new()).collect();
    let mut piles = Piles { by_problem, unplaced: Vec::new() };
    let mut passed_over: Vec<PathBuf> = Vec::new();
    for pupil in pupils {
        let mut has_row = false;
        for file in &pupil.sources {
            if let Some(lender) = pupil.lender(file, pupils) {
                let reason = format!("it is a link to a file of {}", lender.name);
                piles.add_to_none(Row::omitted(pupil, file, Omission::Fault, &reason));
                has_row = true;
                continue;
            }
            let named = problems_of(pupil.inner(file), &known);
            let is_for_another = !named.is_empty() && named.iter().all(|&it| it >= given.len());
            match named[..] {
                _ if is_for_another && !(pupil.is_given && given.len() == 1) => {
                    passed_over.push(file.clone());
                    continue;
                }
                _ if given.len() <= 1 => piles.by_problem[0].push(Item::Source(pupil, file)),
                [problem] => piles.by_problem[problem].push(Item::Source(pupil, file)),
                _ => {
                    let reason = how_to_name(&named, &known, given);
                    piles.unplaced.push(Row::omitted(pupil, file, Omission::Fault, &reason));
                }
            }
            has_row = true;
        }
        for folder in &pupil.unreadable {
            let cause = format!("cannot read it: {}", folder.cause);
            piles.add_to_none(Row::omitted(pupil, &folder.folder, Omission::Fault, &cause));
        }
        if pupil.has_nothing() {
            let is_somebody =
                pupil.path.is_dir() && !pupil.others.is_empty() || is_attempt(&pupil.path);
            let omission = if is_somebody { Omission::Attempt } else { Omission::Nothing };
            piles.add_to_none(Row::omitted(pupil, &pupil.path, omission, &pupil.reason()));
            continue;
        }
        has_row |= piles.add_other_languages(pupil, &known, given.len());
        if let ([problem], false, true) = (given, has_row, pupil.path.is_dir()) {
            let reason = format!("it holds no file for {}", problem.name);
            piles.add_to_none(Row::omitted(pupil, &pupil.path, Omission::Nothing, &reason));
        }
    }
    progress::note_files("these are named for another problem, and are passed over", &passed_over);
    piles
}

impl<'a> Piles<'a> {
    /// A single table takes the rows of no problem too.
    fn add_to_none(&mut self, row: Row<'a>) {
        match &mut self.by_problem[..] {
            [only] => only.push(Item::Finished(row)),
            _ => self.unplaced.push(row),
        }
    }

    /// A pupil's only file for one of the first `given` problems gets a row even if it is no source, so
    /// that it does not count as 0. Returns whether there is such a file.
    fn add_other_languages(&mut self, pupil: &'a Pupil, known: &[Problem], given: usize) -> bool {
        let mut has_added = false;
        for file in pupil.others.iter().filter(|file| is_attempt(file)) {
            let [problem] = problems_of(pupil.inner(file), known)[..] else { continue };
            let is_pupils =
                |item: &Item| matches!(item, Item::Source(it, _) if it.path == pupil.path);
            if problem < given && !self.by_problem[problem].iter().any(is_pupils) {
                let reason = format!("it is no {} file", Language::ENDINGS);
                let row = Row::omitted(pupil, file, Omission::Attempt, &reason);
                self.by_problem[problem].push(Item::Finished(row));
                has_added = true;
            }
        }
        has_added
    }
}

/// Whether a file that is no source may hold a solution, as `Main.java`, `a.zip` or `a.cpp.txt` may.
fn is_attempt(file: &Path) -> bool {
    text::has_ending(file, &OTHER_LANGUAGES)
        || cases::is_archive(file)
        || file.extension() == Some("txt".as_ref())
            && Language::of(&file.with_extension("")).is_some()
}

fn how_to_name(named: &[usize], known: &[Problem], given: &[Problem]) -> String {
    let all = Vec::from_iter(given.iter().map(|problem| &*problem.name)).join(", ");
    let found = match Vec::from_iter(named.iter().map(|&index| &*known[index].name)).join(" and ") {
        names if names.is_empty() => "no problem".into(),
        names => names,
    };
    format!("it names {found}; put just one of {all} in its name or its folder's")
}

/// The indices of the `known` problems that a path within a pupil's folder names.
fn problems_of(inner: &Path, known: &[Problem]) -> Vec<usize> {
    let path = inner.with_extension("");
    let mut parts = path.iter().rev().map(|part| problems_in(&part.to_string_lossy(), known));
    parts.find(|named| !named.is_empty()).unwrap_or_default()
}

fn problems_in(name: &str, known: &[Problem]) -> Vec<usize> {
    let words = plain_words(name);
    let mut found: Vec<(usize, Range<usize>)> = Vec::new();
    for (index, problem) in known.iter().enumerate() {
        let own = [problem.name.clone(), problem.crate_name()];
        // A variant goes by its crate's name too, unless the crate's own problem is known.
        let is_free =
            |name: &&String| **name == problem.name || known.iter().all(|it| it.name != **name);
        for name in own.iter().filter(is_free).chain(&problem.settings.other_names) {
            found.extend(spans(&plain_words(name).concat(), &words).map(|span| (index, span)));
        }
    }
    // One name may be a part of another, and then only the longer counts.
    let is_part = |span: &Range<usize>| {
        let mut others = found.iter().map(|(_, other)| other).filter(|other| *other != span);
        others.any(|other| other.start <= span.start && span.end <= other.end)
    };
    let whole = found.iter().filter(|(_, span)| !is_part(span));
    let mut named = Vec::from_iter(whole.map(|(index, _)| *index));
    named.dedup();
    named
}

/// In small letters and without accents.
fn plain_words(name: &str) -> Vec<String> {
    let name = deunicode::deunicode(name);
    text::words(&name).iter().map(|(_, word)| word.to_ascii_lowercase()).collect()
}

/// Where `name` stands in the `words`, written without gaps. It must start where a word does.
fn spans<'a>(name: &'a str, words: &'a [String]) -> impl Iterator<Item = Range<usize>> + 'a {
    let letters = words.concat();
    let borders = Vec::from_iter((0..=words.len()).map(|count| words[..count].concat().len()));
    let spans = borders.clone().into_iter().map(|start| start..start + name.len());
    spans.filter(move |span| {
        let ends_well = name.len() >= LONG_NAME || borders.contains(&span.end);
        !name.is_empty() && letters.get(span.clone()) == Some(name) && ends_well
    })
}

//! Which problems a name or a path speaks of.

use crate::options::bad_usage;
use crate::problems::{self, Problem};
use crate::text;
use anyhow::Result;
use std::ops::Range;
use std::path::Path;

/// A name of so many letters may run on into an addition, as in `sequencefinal`. A shorter one must be
/// a whole word, or `sum` would be found in `summary`.
const LONG_NAME: usize = 5;

/// What the problems may be called. A problem goes by its index in `problems`.
pub struct Names {
    /// The NAMEs that were given, and then the others.
    pub problems: Vec<String>,
    pub given: usize,
    /// Each name, made [`plain`], with its problem.
    pub spellings: Vec<(String, usize)>,
}

impl Names {
    /// `aliases` are more names, each with the index of a `given` problem.
    pub fn of(given: &[Problem], aliases: &[(String, usize)]) -> Result<Names> {
        let (variants, others): (Vec<Problem>, Vec<Problem>) = problems::readable()
            .into_iter()
            .filter(|other| given.iter().all(|it| it.name != other.name))
            .partition(|other| given.iter().any(|it| it.folder == other.folder));
        let known = [given, &others].concat();
        let problems = Vec::from_iter(known.iter().map(|problem| problem.name.clone()));
        let mut spellings = Vec::new();
        for (index, problem) in known.iter().enumerate() {
            // A variant of a given problem is no other problem, and so only lends its name.
            let lenders = variants.iter().filter(|variant| variant.folder == problem.folder);
            let lent = lenders.map(|variant| &variant.name);
            let all = [&problem.name].into_iter().chain(lent).chain(&problem.settings.other_names);
            spellings.extend(all.map(|name| (plain(name), index)));
        }
        for (alias, index) in aliases {
            let spelling = plain(alias);
            let taken = spellings.iter().find(|(it, other)| *it == spelling && other != index);
            let call = format!("{alias}={}", problems[*index]);
            if spelling.is_empty() {
                return Err(bad_usage(format!("{call} needs a letter or a digit before the =")));
            } else if let Some(&(_, other)) = taken {
                return Err(bad_usage(format!("{call}: {alias} is a name of {}", problems[other])));
            }
            spellings.push((spelling, *index));
        }
        Ok(Names { problems, given: given.len(), spellings })
    }

    /// Whether all of `name` is a problem's.
    pub(super) fn is_whole(&self, name: &str) -> bool {
        let name = plain(name);
        self.spellings.iter().any(|(spelling, _)| *spelling == name)
    }

    /// The file's name tells, or else the nearest folder that names any.
    pub(super) fn in_path(&self, file: &Path) -> Vec<usize> {
        let path = file.with_extension("");
        let mut parts = path.iter().rev().map(|part| self.in_name(&part.to_string_lossy()));
        parts.find(|named| !named.is_empty()).unwrap_or_default()
    }

    /// Whether the `name` of one file or folder has a problem in it.
    pub(super) fn is_in(&self, name: &str) -> bool {
        !self.in_name(name).is_empty()
    }

    /// None without a NAME, as the tests may then be for any problem.
    fn in_name(&self, name: &str) -> Vec<usize> {
        let words = plain_words(name);
        let mut found: Vec<(usize, Range<usize>)> = Vec::new();
        for (spelling, problem) in self.spellings.iter().filter(|_| self.given > 0) {
            let may_run_on = spelling.len() >= LONG_NAME;
            found.extend(spans(spelling, &words, may_run_on).map(|span| (*problem, span)));
        }
        // One name may be a part of another, and then only the longer counts.
        let is_part = |span: &Range<usize>| {
            let mut others = found.iter().map(|(_, other)| other).filter(|other| *other != span);
            others.any(|other| other.start <= span.start && span.end <= other.end)
        };
        let whole = found.iter().filter(|(_, span)| !is_part(span));
        let mut named = Vec::from_iter(whole.map(|(problem, _)| *problem));
        named.sort_unstable();
        named.dedup();
        named
    }
}

/// Whether whole words of `text` spell a pupil's `name`.
pub(super) fn mentions(text: &str, name: &str) -> bool {
    spans(&plain(name), &plain_words(text), false).next().is_some()
}

/// In small letters, and without accents or gaps.
fn plain(name: &str) -> String {
    plain_words(name).concat()
}

fn plain_words(name: &str) -> Vec<String> {
    let name = deunicode::deunicode(name);
    text::words(&name).iter().map(|(_, word)| word.to_ascii_lowercase()).collect()
}

/// Where `name` stands in the `words`, written without gaps. It must start where a word does.
fn spans<'a>(
    name: &'a str,
    words: &'a [String],
    may_run_on: bool,
) -> impl Iterator<Item = Range<usize>> + 'a {
    let letters = words.concat();
    let borders = Vec::from_iter((0..=words.len()).map(|count| words[..count].concat().len()));
    let spans = borders.clone().into_iter().map(|start| start..start + name.len());
    spans.filter(move |span| {
        let ends_well = may_run_on || borders.contains(&span.end);
        !name.is_empty() && letters.get(span.clone()) == Some(name) && ends_well
    })
}

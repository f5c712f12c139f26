//! Which file is the answer to which input. Their names differ in one word: `2.in` has `2.ans`, and
//! `2-input.txt` has `2-expected.txt`. The word may also be the folder's, as in `in/2.txt`.

use super::{listing::Listing, Case};
use crate::text::{self, name_of};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

const INPUT_WORDS: [&str; 4] = ["in", "inp", "input", "inputs"];
/// In order of trust.
const ANSWER_WORDS: [&str; 4] = ["ans", "answer", "answers", "expected"];
/// These mean an answer only after a dot: `sol.txt` is more likely a solution.
const ANSWER_ENDINGS: [&str; 3] = ["ok", "sol", "a"];
/// These come after those, as they may be what the user's own program printed.
const OUTPUT_WORDS: [&str; 3] = ["output", "outputs", "out"];
/// With another ending, such as that of `input.py` or `2.in.bak`, a file is no input.
const TEXT_ENDINGS: [&str; 2] = ["txt", "dat"];

/// A name, around the word that makes it an input's.
struct Split<'a> {
    before: &'a str,
    word: &'a str,
    after: &'a str,
}

fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| other.eq_ignore_ascii_case(word))
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Also if it has a number for an ending, or none.
fn has_text_ending(name: &str) -> bool {
    let ending = name.rsplit_once('.').map_or("txt", |(_, ending)| ending);
    is_one_of(ending, &TEXT_ENDINGS) || starts_with_digit(ending)
}

impl<'a> Split<'a> {
    /// One for each such word, from the last.
    fn all(name: &'a str) -> Vec<Split<'a>> {
        let is_text = has_text_ending(name);
        let splits = text::words(name).into_iter().rev().map(|(start, word)| Split {
            before: &name[..start],
            word,
            after: &name[start + word.len()..],
        });
        let is_input = |split: &Split| {
            let has_word = is_one_of(split.word, &INPUT_WORDS) || split.is_letter();
            has_word && (is_text || split.is_ending())
        };
        splits.filter(is_input).collect()
    }

    /// Old USACO has `I.1` and `O.1`.
    fn is_letter(&self) -> bool {
        self.before.is_empty() && is_one_of(self.word, &["i"]) && self.is_before_number()
    }

    fn is_ending(&self) -> bool {
        self.before.ends_with('.') && self.after.is_empty()
    }

    /// As in `task.in.1`.
    fn is_before_number(&self) -> bool {
        self.after.strip_prefix('.').is_some_and(starts_with_digit)
    }

    /// Whether nothing but an input has such a name, so that it must have an answer.
    fn is_sure(&self) -> bool {
        let is_numbered = starts_with_digit(self.after.trim_start_matches(['_', '-']));
        self.is_ending()
            || self.is_before_number()
            || is_numbered && is_one_of(self.word, &["input"])
    }

    /// The name with each of `words` in place of its own.
    fn with(&self, words: &[&str]) -> Vec<String> {
        words.iter().map(|word| format!("{}{word}{}", self.before, self.after)).collect()
    }
}

/// What may stand beside a folder such as `in/`, and hold its answers.
pub fn answer_folders(folder: &Path) -> Vec<PathBuf> {
    let is_inputs = is_one_of(&name_of(folder), &INPUT_WORDS);
    let words = ANSWER_WORDS.iter().chain(&OUTPUT_WORDS).filter(|_| is_inputs);
    words.map(|word| folder.with_file_name(word)).collect()
}

pub fn has_test_word(path: &Path) -> bool {
    let known = [&INPUT_WORDS[..], &ANSWER_WORDS, &ANSWER_ENDINGS, &OUTPUT_WORDS].concat();
    text::words(&text::label(path)).iter().any(|(_, word)| is_one_of(word, &known))
}

/// A file that is named like an input.
struct Candidate {
    case: Case,
    /// Every file that is named like its answer.
    answers: Vec<PathBuf>,
    is_sure: bool,
    /// Its folder and its name without the digits, which it shares with the inputs of its kind.
    kind: PathBuf,
}

impl Candidate {
    /// The case is named as from `root`.
    fn of(input: &Path, listing: &Listing, root: &Path) -> Option<Candidate> {
        let name = name_of(input);
        let folder = input.parent()?;
        let mut beside = answer_folders(folder);
        beside.retain(|other| listing.has_folder(other));
        let splits = Split::all(&name);
        // Polygon has `01` and `01.a`.
        let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
        let lower = name.to_lowercase();
        let is_bare =
            !lower.starts_with("readme") && (lower.ends_with(".txt") || !name.contains('.'));
        if splits.is_empty() && !is_number && (beside.is_empty() || !is_bare) {
            return None;
        }

        let mut trusted = Vec::from_iter(is_number.then(|| format!("{name}.a")));
        let mut outputs = Vec::new();
        for split in &splits {
            trusted.extend(split.with(&ANSWER_WORDS));
            if split.before.ends_with('.') {
                trusted.extend(split.with(&ANSWER_ENDINGS));
            } else if split.is_letter() {
                trusted.extend(split.with(&["o"]));
            }
            outputs.extend(split.with(&OUTPUT_WORDS));
        }
        // Letter case matters only between inputs that differ in nothing else.
        let is_unique = listing.named(input).len() == 1;
        let stem = splits.first().map_or(&*name, |split| split.before);
        let rest = splits.first().map_or("", |split| split.after);
        let is_exact = |path: &&PathBuf| {
            let found = name_of(path);
            found.starts_with(stem) && found.ends_with(rest)
        };
        let look = |folders: &[PathBuf], names: &[String]| -> Vec<PathBuf> {
            let paths = folders.iter().flat_map(|at| names.iter().map(move |name| at.join(name)));
            let best = |path: PathBuf| {
                let files = listing.named(&path);
                files.iter().find(is_exact).or(files.first().filter(|_| is_unique)).cloned()
            };
            paths.filter_map(best).collect()
        };
        let places = [&beside[..], &[folder.into()]].concat();
        let trusted = look(&places, &trusted);
        let outputs = look(&places, &outputs);
        let answers =
            [&trusted[..], &outputs, &look(&beside, std::slice::from_ref(&name))].concat();

        let case = Case {
            name: text::label(input.strip_prefix(root).ok()?),
            input: input.into(),
            answer: answers.first().cloned(),
            old_output: outputs.get(usize::from(trusted.is_empty())).cloned(),
        };
        let pattern = lower.replace(|c: char| c.is_ascii_digit() || splits.is_empty(), "");
        let is_sure = splits.iter().any(Split::is_sure);
        Some(Candidate { case, answers, is_sure, kind: folder.join(pattern) })
    }
}

/// The test whose input is `file`, if that is named like one.
pub fn one(file: &Path, listing: &Listing, root: &Path) -> Option<Case> {
    Some(Candidate::of(file, listing, root)?.case)
}

/// The tests among `files`, and every file that is named like the answer of one.
pub fn all(files: &[PathBuf], listing: &Listing, root: &Path) -> (Vec<Case>, HashSet<PathBuf>) {
    let mut found =
        Vec::from_iter(files.iter().filter_map(|file| Candidate::of(file, listing, root)));
    let answers: HashSet<PathBuf> = found.iter().flat_map(|it| it.answers.clone()).collect();
    // An answer in `out/` may have its input's name.
    found.retain(|candidate| !answers.contains(&candidate.case.input));

    // A name like `in_7.txt` may be no test's. But if others of its kind have answers, it is a test
    // that has lost its own.
    let answered = found.iter().filter(|candidate| candidate.case.answer.is_some());
    let kinds: HashSet<PathBuf> = answered.map(|candidate| candidate.kind.clone()).collect();
    found.retain(|Candidate { case, is_sure, kind, .. }| {
        *is_sure || case.answer.is_some() || kinds.contains(kind) && case.input.exists()
    });
    (found.into_iter().map(|candidate| candidate.case).collect(), answers)
}

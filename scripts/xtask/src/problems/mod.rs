//! The NAMEs. Any crate with a `main.rs` and a folder of test data is one, and those in
//! [`references`] can also be generated, answered and explained.

pub mod list;
pub mod manifest;
mod references;

use crate::judge::{Layout, Limits, Outcome};
use crate::workspace;
use anyhow::{ensure, Context, Result};
use fastrand::Rng;
use std::borrow::Cow;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::str::FromStr;

#[derive(Clone)]
pub struct Problem {
    pub name: String,
    pub variant: Option<Variant>,
    pub limits: Limits,
    /// Whether the contest's inputs have one number per line.
    one_per_line: bool,
    /// Whether the contest compares outputs by tokens.
    by_tokens: bool,
    reference: Option<Reference>,
}

/// Another rule of some crate.
#[derive(Clone, Copy)]
pub struct Variant {
    /// The crate's own NAME.
    of: &'static str,
    /// The binary's option for the rule.
    pub flag: &'static str,
    /// The constant in `main.rs` that turns the rule on for good.
    pub switch: &'static str,
}

/// The size of an input, or a limit on it.
#[derive(Clone, Copy)]
pub struct Size {
    pub n: usize,
    pub value: u64,
}

/// What a problem provides for stress tests, generated cases and the benchmark. Inputs and answers
/// are text, so they may have any form.
#[derive(Clone, Copy)]
pub struct Reference {
    pub contest: Size,
    pub accepted: Size,
    /// The first is the typical one.
    pub shapes: &'static [&'static str],
    pub generate: fn(shape: &str, n: usize, max_value: u64, &mut Rng) -> String,
    /// The textbook solution. It fails if the input has no answer.
    pub answer: fn(input: &str) -> Result<String>,
    pub shrink: Option<fn(input: &str, max_value: u64, &mut Adopt)>,
    pub explainer: Option<Explainer>,
}

/// Takes a smaller input, if one was found, and says whether it still fails. It answers `None` once
/// the time is up.
pub type Adopt<'a> = dyn FnMut(Option<String>) -> Option<bool> + 'a;

#[derive(Clone, Copy)]
pub struct Explainer {
    /// An input in any accepted form as plain text, and how many answers it has. It fails outside
    /// the contest's limits.
    pub read: fn(&[u8]) -> Result<(String, usize)>,
    /// Explains answer K, or all answers.
    pub write: fn(input: &str, k: Option<usize>, &mut dyn Write) -> Result<()>,
}

/// The problems named, or all if none is.
pub fn or_all(names: &[Problem]) -> Result<Vec<Problem>> {
    if !names.is_empty() {
        return Ok(names.to_vec());
    }
    let (known, mut others) = (references::all(), Vec::new());
    for entry in workspace::root().join("crates").read_dir().into_iter().flatten() {
        let problem = Problem::plain(&entry?.file_name().to_string_lossy());
        let is_new = known.iter().all(|known| known.name != problem.name);
        if is_new && problem.folder().join("src/main.rs").is_file() && problem.testdata().is_dir() {
            others.push(problem);
        }
    }
    others.sort_by(|a, b| a.name.cmp(&b.name));
    Ok([known, others].concat())
}

impl FromStr for Problem {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Problem> {
        let all = or_all(&[])?;
        all.iter().find(|problem| problem.name == name).cloned().with_context(|| {
            let names = all.iter().map(|problem| &*problem.name).collect::<Vec<&str>>().join(", ");
            format!(
                "the NAMEs are {names}. A new one needs crates/NAME/src/main.rs and testdata/NAME/"
            )
        })
    }
}

impl Problem {
    fn plain(name: &str) -> Problem {
        let (name, limits) = (name.into(), Limits::USUAL);
        Problem {
            name,
            variant: None,
            limits,
            one_per_line: false,
            by_tokens: false,
            reference: None,
        }
    }

    /// The folder of its crate.
    pub fn folder(&self) -> PathBuf {
        workspace::root()
            .join("crates")
            .join(self.variant.map_or(&*self.name, |variant| variant.of))
    }

    pub fn testdata(&self) -> PathBuf {
        workspace::root().join("testdata").join(&self.name)
    }

    pub fn reference(&self) -> Result<&Reference> {
        let missing =
            || format!("{} has no reference; scripts/README.md says how to add one", self.name);
        self.reference.as_ref().with_context(missing)
    }

    pub fn layout(&self) -> Layout {
        Layout::Lines.or_tokens(self.by_tokens)
    }

    /// A generated input as the contest would write it.
    pub fn lay_out<'a>(&self, input: &'a str) -> Cow<'a, str> {
        if self.one_per_line {
            input.replace(' ', "\n").into()
        } else {
            input.into()
        }
    }

    /// Why the token that a solution got wrong is what it is, if the textbook expects it too.
    pub fn reason(&self, input: &Path, outcome: &Outcome) -> Option<String> {
        let (wrong, reference) = (outcome.wrong_token.as_ref()?, self.reference?);
        let explainer = reference.explainer?;
        let (input, _) = (explainer.read)(&workspace::read(input).ok()?).ok()?;
        if (reference.answer)(&input).ok()?.split_whitespace().nth(wrong.index)?.as_bytes()
            != wrong.expected
        {
            return None;
        }
        let mut text = Vec::new();
        (explainer.write)(&input, Some(wrong.index + 1), &mut text).ok()?;
        String::from_utf8_lossy(&text).lines().next().map(String::from)
    }
}

impl Reference {
    pub fn check_shape(&self, shape: &str) -> Result<()> {
        ensure!(self.shapes.contains(&shape), "the shapes are {}", self.shapes.join(", "));
        Ok(())
    }
}

//! What the path of one file says of it.

use super::entry::{Entry, Kind};
use super::form::Form;
use super::naming::{self, Names};
use super::owner::{self, Pupil};
use crate::text;
use std::path::{Path, PathBuf};

/// An entry, or a file anywhere below one.
#[derive(Debug)]
pub struct File {
    pub entry: Entry,
    pub path: PathBuf,
    /// The same without links.
    pub real: PathBuf,
    /// `None` if nothing tells.
    pub pupil: Option<Pupil>,
    /// Its path as its pupil has named it.
    pub inner: PathBuf,
    pub form: Form,
    /// The problems in that path, given or not.
    pub named: Vec<usize>,
    pub target: Target,
}

/// What a file is for, by its path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// The problem of the table with this index.
    Problem(usize),
    /// Its path names no problem, or two. With one table there is no such file.
    Unnamed,
    NotGiven,
}

impl File {
    /// The `form` is given only if the name would not tell it.
    pub fn new(entry: &Entry, path: PathBuf, form: Option<Form>, names: &Names) -> File {
        let (pupil, start) = owner::of(entry, names);
        let rest = path.strip_prefix(&entry.path).unwrap_or(Path::new(""));
        let inner = PathBuf::from_iter(start.iter().chain(rest));
        let named = names.in_path(&inner);
        let target = match named[..] {
            [] | [0, ..] if names.tables() == 1 => Target::Problem(0),
            _ if names.tables() == 1 && entry.kind == Kind::GivenFile => Target::Problem(0),
            [first, ..] if first >= names.given => Target::NotGiven,
            [only] => Target::Problem(only),
            _ => Target::Unnamed,
        };
        let form = form.unwrap_or_else(|| Form::of(&inner));
        let real = path.canonicalize().unwrap_or_default();
        File { entry: entry.clone(), path, real, pupil, inner, form, named, target }
    }

    pub fn is_source(&self) -> bool {
        matches!(self.form, Form::Source | Form::Untried)
    }

    /// Whether it is most likely some problem's solution, in any language.
    pub fn is_work(&self) -> bool {
        self.is_source() || matches!(self.form, Form::Foreign | Form::Faulty(_))
    }

    /// Whether its path names this `problem`, or leaves that open.
    pub fn may_be_for(&self, problem: usize) -> bool {
        [Target::Problem(problem), Target::Unnamed].contains(&self.target)
    }

    pub fn is_of(&self, pupil: &Pupil) -> bool {
        self.pupil.as_ref() == Some(pupil)
    }

    /// Whether it stands by itself in a download, under another name than its pupil gave it.
    pub fn is_renamed(&self) -> bool {
        self.entry.is_file() && self.pupil.as_ref().is_some_and(|pupil| !pupil.is_file)
    }

    /// Whether it may be worth points to a pupil who is not known.
    pub fn is_stray(&self) -> bool {
        let is_named_text = self.entry.is_file()
            && text::has_ending(&self.path, &["txt"])
            && !self.named.is_empty();
        self.pupil.is_none() && self.target != Target::NotGiven && (self.is_work() || is_named_text)
    }

    /// Whether it is a stray whose path has the pupil's name. That earns no points, but it leaves a doubt.
    pub fn may_be_of(&self, pupil: &Pupil) -> bool {
        self.is_stray() && naming::mentions(&self.inner.to_string_lossy(), &pupil.name)
    }
}

//! What the path of one file says of it.

use super::content::Content;
use super::entry::Entry;
use super::form::Form;
use super::naming::{self, Names};
use super::owner::{self, Pupil};
use crate::language::Language;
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
    content: Content,
    /// The problems in that path, given or not.
    pub named: Vec<usize>,
    pub target: Target,
}

/// What a file is for, by its path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// The problem of the table with this index.
    Problem(usize),
    /// Its path names no problem, or two.
    Unnamed,
    /// It names a problem that is not given, and may be tried on the given ones.
    NotGiven,
    /// The same, but it is not tried, as only one problem is graded.
    Skipped,
}

impl File {
    /// The `form` is given only if it is not a plain file.
    pub fn new(entry: &Entry, path: PathBuf, form: Option<Form>, names: &Names) -> File {
        let (pupil, start) = owner::of(entry, names);
        let rest = path.strip_prefix(&entry.path).unwrap_or(Path::new(""));
        let inner = PathBuf::from_iter(start.iter().chain(rest));
        let named = names.in_path(&inner);
        let target = match named[..] {
            [first, ..] if first >= names.given => Target::NotGiven,
            [only] => Target::Problem(only),
            _ => Target::Unnamed,
        };
        let is_form_known = form.is_some() || Language::of(&inner).is_some();
        let content = if is_form_known { Content::Other } else { Content::of(&path) };
        let form = form.unwrap_or_else(|| Form::of(&inner, content, !named.is_empty()));
        let real = path.canonicalize().unwrap_or_default();
        File { entry: entry.clone(), path, real, pupil, inner, form, content, named, target }
    }

    pub fn is_source(&self) -> bool {
        matches!(self.form, Form::Source | Form::Untried)
    }

    /// Whether it is most likely some problem's solution, in any language.
    pub fn is_work(&self) -> bool {
        self.is_source() || matches!(self.form, Form::Foreign | Form::Faulty(_))
    }

    /// Whether it is a text that might be a solution, saved as `.txt` or without an ending.
    pub fn is_bare_text(&self) -> bool {
        let is_bare = self.inner.extension().is_none() || text::has_ending(&self.inner, &["txt"]);
        is_bare && self.content == Content::Text
    }

    /// Whether its path names this `problem`, or leaves that open.
    pub fn may_be_for(&self, problem: usize) -> bool {
        [Target::Problem(problem), Target::Unnamed].contains(&self.target)
    }

    /// Whether its path names a problem that is not given.
    pub fn names_another_problem(&self) -> bool {
        matches!(self.target, Target::NotGiven | Target::Skipped)
    }

    /// The table for its row, if it is not graded.
    pub fn table(&self) -> Option<usize> {
        match self.target {
            Target::Problem(index) => Some(index),
            Target::Skipped => Some(0),
            Target::Unnamed | Target::NotGiven => None,
        }
    }

    pub fn is_of(&self, pupil: &Pupil) -> bool {
        self.pupil.as_ref() == Some(pupil)
    }

    /// Whether it stands by itself in a download, under another name than its pupil gave it.
    pub fn is_renamed(&self) -> bool {
        self.entry.is_file() && self.pupil.as_ref().is_some_and(|pupil| !pupil.is_file)
    }

    /// Whether its pupil has called it `name`. Canvas adds a number to a name that was sent before, as in
    /// `util-1.h`.
    pub fn was_called(&self, name: &Path) -> bool {
        let stem = |path: &Path| text::label(path.file_stem().unwrap_or_default());
        let is_addition =
            |rest: &str| rest.is_empty() || rest.strip_prefix('-').is_some_and(owner::is_number);
        self.inner.extension() == name.extension()
            && stem(&self.inner).strip_prefix(&stem(name)).is_some_and(is_addition)
    }

    /// Whether it may be worth points to a pupil who is not known.
    pub fn is_stray(&self) -> bool {
        let is_loose_text = self.entry.is_file() && self.form == Form::Text;
        self.pupil.is_none() && !self.names_another_problem() && (self.is_work() || is_loose_text)
    }

    /// Whether it is a stray whose path has the pupil's name. That earns no points, but it leaves a doubt.
    pub fn may_be_of(&self, pupil: &Pupil) -> bool {
        self.is_stray() && naming::mentions(&self.inner.to_string_lossy(), &pupil.name)
    }
}

//! The one table that says whose each file is, which problem it is for, and whether it counts.
//!
//! [`Roster::of`] makes it from the [`listing`] alone. For each file it asks four things:
//!
//! | Question | Answered by |
//! |---|---|
//! | Whose is it? | [`owner`], with [`download`] |
//! | Which problem is it for? | [`naming`] |
//! | May it hold a solution? | [`form`] |
//! | Does another file use it? | [`helpers`], with [`code`] |

mod code;
mod download;
mod form;
mod helpers;
pub mod listing;
mod naming;
mod owner;
#[cfg(test)]
mod tests;

pub use self::form::Form;
pub use self::naming::Names;
pub use self::owner::Pupil;

use self::listing::{Entry, Found, Kind};
use crate::builder::source::{Language, OwnFiles};
use crate::judge::cases;
use crate::options::bad_usage;
use anyhow::Result;
use std::path::{Path, PathBuf};

pub struct Roster<'a> {
    /// Of the whole class, in the listing's order. A folder of the listing is among them, as a leftover.
    pub all: Vec<File<'a>>,
    /// The one pupil to grade, if it is not the whole class.
    pub chosen: Option<Pupil>,
}

#[derive(Debug)]
pub struct File<'a> {
    pub entry: &'a Entry,
    pub found: &'a Found,
    /// `None` if nothing tells.
    pub pupil: Option<Pupil>,
    /// The indices of the tables that it may belong in. A solution has one.
    pub problems: Vec<usize>,
    pub role: Role,
    /// Its path as its pupil has named it.
    inner: PathBuf,
    /// The problems in that path, given or not.
    named: Vec<usize>,
    /// Whether they stand in its own name, and not just in a folder's.
    is_named: bool,
}

#[derive(Debug, PartialEq)]
pub enum Role {
    Solution,
    Helper,
    /// A possible solution that cannot be graded. A fault is one that the judge should have graded.
    Possible {
        reason: String,
        is_fault: bool,
    },
    Leftover {
        is_for_another_problem: bool,
    },
}

impl<'a> Roster<'a> {
    pub fn of(listing: &'a [Entry], names: &Names) -> Roster<'a> {
        let mut all = Vec::from_iter(listing.iter().flat_map(|entry| files_of(entry, names)));
        helpers::mark(&mut all);
        // With one table nothing is added up, so a file can be ranked without knowing whose it is.
        for file in all.iter_mut().filter(|file| names.tables() == 1 && file.is_stray()) {
            file.pupil = Some(Pupil::at(&file.found.path, true));
        }
        let mut roster = Roster { all, chosen: None };
        roster.tell_namesakes_apart();
        roster
    }

    fn tell_namesakes_apart(&mut self) {
        let pupils = Vec::from_iter(self.pupils().into_iter().cloned());
        for pupil in self.all.iter_mut().flat_map(|file| &mut file.pupil) {
            if pupils.iter().any(|other| other.name == pupil.name && other != pupil) {
                pupil.name = pupil.full_name.clone();
            }
        }
    }

    /// From now on, only this pupil is graded.
    pub fn choose(&mut self, name: &Path) -> Result<()> {
        let pupils = self.pupils();
        let Some(&pupil) = pupils.iter().find(|pupil| Path::new(&pupil.name) == name) else {
            let known = match Vec::from_iter(pupils.iter().map(|pupil| &*pupil.name)).join(", ") {
                all if all.is_empty() => "give the class's folder, with a folder for each".into(),
                all => format!("the pupils are {all}"),
            };
            return Err(bad_usage(format!("there is no pupil {}: {known}", name.display())));
        };
        self.chosen = Some(pupil.clone());
        Ok(())
    }

    pub fn is_chosen(&self, file: &File) -> bool {
        self.chosen.is_none() || file.pupil == self.chosen
    }

    /// Those that are to be graded and shown.
    pub fn files(&self) -> impl Iterator<Item = &File<'a>> {
        self.all.iter().filter(|file| self.is_chosen(file))
    }

    pub fn pupils(&self) -> Vec<&Pupil> {
        let mut pupils = Vec::new();
        for pupil in self.files().flat_map(|file| &file.pupil) {
            if !pupils.contains(&pupil) {
                pupils.push(pupil);
            }
        }
        pupils
    }

    /// What a solution may import or include.
    pub fn own_files(&self, file: &File) -> OwnFiles {
        let is_in_folder = file.entry.path != file.found.path;
        if is_in_folder && file.pupil.as_ref().is_some_and(|pupil| !pupil.is_file) {
            return OwnFiles::Folder(file.entry.path.clone());
        }
        let folder = file.found.real.with_file_name("");
        let sources = self.all.iter().filter(|other| other.found.form == Form::Source);
        match sources.filter(|other| other.found.real.starts_with(&folder)).count() {
            1 => OwnFiles::Neighbours,
            _ => OwnFiles::None,
        }
    }
}

fn files_of<'a>(entry: &'a Entry, names: &Names) -> Vec<File<'a>> {
    let (pupil, start) = owner::of(entry, names);
    let file = |found: &'a Found| {
        let rest = found.within(&entry.path);
        File::new(entry, found, pupil.clone(), start.iter().chain(rest).collect(), names)
    };
    let mut files = Vec::from_iter(entry.found.iter().map(file));
    let is_junk = |file: &File| file.role == Role::Leftover { is_for_another_problem: false };
    if entry.kind == Kind::Tools && files.iter().all(is_junk) {
        files.iter_mut().for_each(|file| file.pupil = None);
    }
    files
}

impl<'a> File<'a> {
    /// With the role that it has unless it proves to be a helper.
    fn new(
        entry: &'a Entry,
        found: &'a Found,
        pupil: Option<Pupil>,
        inner: PathBuf,
        names: &Names,
    ) -> File<'a> {
        let is_named = names.is_named(&inner);
        let named = names.in_path(&inner);
        let is_single = names.tables() == 1;
        let mut problems = Vec::from_iter(0..names.tables());
        let is_unclear = named.is_empty() || named.len() > 1 && named[0] < names.given;
        if !(is_unclear || is_single && entry.kind == Kind::GivenFile) {
            problems.retain(|problem| named.contains(problem));
        }
        let possible = |reason: String, is_fault: bool| Role::Possible { reason, is_fault };
        let role = match &found.form {
            Form::Header | Form::Other => Role::Leftover { is_for_another_problem: false },
            Form::Unknown if !is_named => Role::Leftover { is_for_another_problem: false },
            _ if problems.is_empty() => Role::Leftover { is_for_another_problem: true },
            Form::Faulty(reason) => possible(reason.clone(), true),
            Form::Foreign | Form::Unknown => possible(why_no_source(&found.path), false),
            Form::Source if is_single || named.len() == 1 => Role::Solution,
            Form::Source => possible(how_to_name(&named, names), false),
        };
        File { entry, found, pupil, problems, role, inner, named, is_named }
    }

    /// Whether it is the folder of its entry.
    pub fn is_folder(&self) -> bool {
        !self.entry.is_file()
            && self.found.path == self.entry.path
            && self.found.form == Form::Other
    }

    /// Whether it is worth points, or may be.
    pub fn may_score(&self) -> bool {
        matches!(self.role, Role::Solution | Role::Possible { .. })
    }

    /// Whether it may be worth points to a pupil who is not known.
    pub fn is_stray(&self) -> bool {
        self.pupil.is_none() && self.may_score()
    }

    /// Whether it is a stray whose path has the pupil's name. That earns no points, but it leaves a doubt.
    pub fn may_be_of(&self, pupil: &Pupil) -> bool {
        self.is_stray() && naming::mentions(&self.inner.to_string_lossy(), &pupil.name)
    }
}

pub fn why_no_source(file: &Path) -> String {
    format!("it is no {} file{}", Language::ENDINGS, advice_on_archives(&[file]))
}

/// The end of a reason, if one of the `files` is an archive.
pub fn advice_on_archives(files: &[impl AsRef<Path>]) -> &'static str {
    match files.iter().any(|file| cases::is_archive(file.as_ref())) {
        true => "; unpack the archive",
        false => "",
    }
}

fn how_to_name(named: &[usize], names: &Names) -> String {
    let found = match Vec::from_iter(named.iter().map(|&at| &*names.problems[at])).join(" and ") {
        all if all.is_empty() => "no problem".into(),
        all => all,
    };
    let given = names.problems[..names.given].join(", ");
    format!("it names {found}; put just one of {given} in its name")
}

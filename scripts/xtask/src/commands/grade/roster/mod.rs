//! Stage 1: the files of a class. The [`listing`] finds each [`file`](mod@file) below an [`entry`] of the
//! given folders, and says whose it is ([`owner`]), which problem it names ([`naming`]) and what kind
//! of file it is ([`form`], by its name and its [`content`]). It leaves out what [`tools`] have made, and
//! [`unread`] tells of what might have been a solution all the same.

mod content;
mod entry;
mod file;
pub mod form;
pub mod listing;
mod naming;
mod owner;
#[cfg(test)]
pub mod tests;
mod tools;
pub mod unread;

pub use self::entry::Kind;
pub use self::file::{File, Target};
pub use self::form::Form;
pub use self::naming::Names;
pub use self::owner::{subfolder, Pupil};

use crate::builder::source::OwnFiles;
use crate::options::bad_usage;
use crate::text;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// A pupil with more unnamed sources has most likely handed in a whole library.
pub const MOST_UNNAMED: usize = 20;

pub struct Roster {
    pub names: Names,
    /// Of the whole class, in the listing's order. An entry that is a folder comes before its files.
    pub all: Vec<File>,
    /// The one pupil to grade, if it is not the whole class.
    pub chosen: Option<Pupil>,
}

impl Roster {
    pub fn of(all: Vec<File>, names: Names) -> Roster {
        let mut roster = Roster { names, all, chosen: None };
        roster.tell_namesakes_apart();
        roster.limit_unnamed();
        roster
    }

    fn tell_namesakes_apart(&mut self) {
        let spelling = |pupil: &Pupil| owner::folded(&pupil.name);
        let spellings = Vec::from_iter(self.pupils().into_iter().map(spelling));
        for pupil in self.all.iter_mut().flat_map(|file| &mut file.pupil) {
            let own = spelling(pupil);
            if spellings.iter().filter(|other| **other == own).count() > 1 {
                pupil.name = pupil.full_name.clone();
                pupil.has_namesake = true;
            }
        }
    }

    fn limit_unnamed(&mut self) {
        let is_unnamed = |file: &File| file.form == Form::Source && file.target == Target::Unnamed;
        let unnamed = Vec::from_iter(self.all.iter_mut().filter(|file| is_unnamed(file)));
        let owners = Vec::from_iter(unnamed.iter().map(|file| file.pupil.clone()));
        for file in unnamed {
            if owners.iter().filter(|owner| **owner == file.pupil).nth(MOST_UNNAMED).is_some() {
                file.form = Form::Untried;
            }
        }
    }

    /// From now on, only this pupil is graded. Letter case matters only if it tells two pupils apart.
    pub fn choose(&mut self, name: &Path) -> Result<()> {
        let pupils = self.pupils();
        let only_one_called = |spelling: fn(&str) -> String| {
            // As a path, it may end with the slash that a shell adds to a folder.
            let wanted = PathBuf::from(spelling(&text::label(name)));
            let mut found = pupils.iter().filter(|it| Path::new(&spelling(&it.name)) == wanted);
            found.next().filter(|_| found.next().is_none())
        };
        let Some(&pupil) = only_one_called(owner::composed).or(only_one_called(owner::folded))
        else {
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
        self.chosen.as_ref().is_none_or(|pupil| file.is_of(pupil) || file.may_be_of(pupil))
    }

    /// Those that are to be graded and shown.
    pub fn files(&self) -> impl Iterator<Item = &File> {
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
        if !file.entry.is_file() && file.pupil.as_ref().is_some_and(|pupil| !pupil.is_file) {
            return OwnFiles::Folder(file.entry.path.clone());
        }
        let folder = file.real.with_file_name("");
        let sources = self.all.iter().filter(|other| other.is_source());
        match sources.filter(|other| other.real.starts_with(&folder)).count() {
            1 => OwnFiles::Neighbours,
            _ => OwnFiles::None,
        }
    }
}

/// With one problem, a file is for that unless it is named for another. And as nothing is added up, a
/// file can be ranked without knowing whose it is.
pub fn adjust_to_only_problem(file: &mut File) {
    let is_skipped = file.target == Target::NotGiven && file.entry.kind != Kind::GivenFile;
    file.target = if is_skipped { Target::Skipped } else { Target::Problem(0) };
    if file.is_stray() {
        file.pupil = Some(Pupil::at(&file.path, true));
    }
}

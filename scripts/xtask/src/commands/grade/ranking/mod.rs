//! Stage 3: the pupils by their totals over all problems. Each has a [`standing`], which is marked if
//! there are [`doubts`] about a file or an [`ambiguity`] about the person.

mod ambiguity;
mod doubts;
mod standing;
#[cfg(test)]
mod tests;

pub use self::standing::{rounded, Standing};

use crate::commands::grade::judging::Row;
use crate::commands::grade::roster::{File, Pupil, Roster};
use crate::progress;

pub struct Ranking<'a> {
    /// The best first.
    pub standings: Vec<Standing<'a>>,
    /// The lines on the files that are left out as nobody's, if there are any.
    pub strays: Option<String>,
}

impl<'a> Ranking<'a> {
    /// Each problem can earn so many `points`.
    pub fn of(roster: &'a Roster, points: &[f64], rows: &[Row<'a>]) -> Self {
        let standing = |pupil: &'a Pupil| Standing::of(pupil, roster, points, rows);
        let mut standings = Vec::from_iter(roster.pupils().into_iter().map(standing));
        standings.sort_by(|a, b| b.total.unwrap_or(-1.0).total_cmp(&a.total.unwrap_or(-1.0)));
        let totals = Vec::from_iter(standings.iter().map(|standing| standing.total));
        for standing in &mut standings {
            let ahead = totals.iter().position(|&total| total.is_some() && total == standing.total);
            standing.place = ahead.map(|ahead| ahead + 1).filter(|_| roster.chosen.is_none());
        }
        Ranking { standings, strays: strays(roster) }
    }

    /// Whether the total of the `file`'s pupil has a mark.
    pub fn has_marked(&self, file: &File) -> bool {
        self.standings.iter().any(|it| file.is_of(it.pupil) && !it.marks.is_empty())
    }

    pub fn is_firm(&self) -> bool {
        self.strays.is_none() && self.standings.iter().all(|standing| standing.marks.is_empty())
    }
}

fn strays(roster: &Roster) -> Option<String> {
    let strays = roster.files().filter(|file| file.is_stray());
    let paths = Vec::from_iter(strays.map(|file| file.path.clone()));
    (!paths.is_empty()).then(|| {
        format!(
            "not in the ranking, as nothing tells whose they are: {}\n\
             Give each pupil a folder, as in class/ana/{}.cpp, and grade the folder class. \
             To grade one pupil again, add --pupil ana.",
            progress::first_names(&paths),
            roster.names.problems[0]
        )
    })
}

//! The pupils by their totals over all problems.

use super::roster::{File, Names, Pupil, Role, Roster};
use super::row::rounded;
use crate::{progress, text};
use std::collections::HashMap;
use std::path::Path;

/// The score of each solution, or else why it has none.
pub type Scores<'a> = HashMap<&'a Path, Result<f64, &'a str>>;

pub struct Ranking {
    /// What each problem can earn.
    pub points: Vec<f64>,
    /// The best first.
    pub standings: Vec<Standing>,
    /// The lines on the files that are left out as nobody's, if there are any.
    pub strays: Option<String>,
}

pub struct Standing {
    pub pupil: Pupil,
    /// It is shared on a tie. There is none without a total, or for a pupil who is graded alone.
    pub place: Option<usize>,
    /// For each problem. `None` is a score that the judge could not give.
    pub scores: Vec<Option<f64>>,
    /// Of the scores that there are. It is `None` and not 0 if some are lacking.
    pub total: Option<f64>,
    /// The files that could raise the total, each with the reason why it does not count.
    doubts: Vec<String>,
}

impl Ranking {
    pub fn of(roster: &Roster, names: &Names, points: Vec<f64>, scores: &Scores) -> Ranking {
        let standing = |pupil: &Pupil| Standing::of(pupil, roster, &points, scores);
        let mut standings = Vec::from_iter(roster.pupils().into_iter().map(standing));
        standings.sort_by(|a, b| b.total.unwrap_or(-1.0).total_cmp(&a.total.unwrap_or(-1.0)));
        let totals = Vec::from_iter(standings.iter().filter_map(|standing| standing.total));
        for standing in standings.iter_mut().filter(|_| roster.chosen.is_none()) {
            let ahead = totals.iter().position(|&total| Some(total) == standing.total);
            standing.place = ahead.map(|ahead| ahead + 1);
        }
        Ranking { points, standings, strays: strays(roster, names) }
    }

    pub fn full_score(&self) -> f64 {
        self.points.iter().sum()
    }

    pub fn is_complete(&self) -> bool {
        self.strays.is_none() && self.standings.iter().all(Standing::is_complete)
    }
}

fn strays(roster: &Roster, names: &Names) -> Option<String> {
    let strays = roster.files().filter(|file| file.is_stray());
    let paths = Vec::from_iter(strays.map(|file| file.found.path.clone()));
    (!paths.is_empty()).then(|| {
        format!(
            "not in the ranking, as nothing tells whose they are: {}\n\
             Give each pupil a folder, as in class/ana/{}.cpp, and grade the folder class. \
             To grade one pupil again, add --pupil ana.",
            progress::first_names(&paths),
            names.problems[0]
        )
    })
}

impl Standing {
    /// Of several files for one problem the best counts, and no file counts as 0.
    fn of(pupil: &Pupil, roster: &Roster, points: &[f64], scores: &Scores) -> Standing {
        let worth = |file: &File| -> Option<Result<f64, String>> {
            let is_own = file.pupil.as_ref() == Some(pupil);
            match &file.role {
                _ if file.may_be_of(pupil) => Some(Err("it lies in no pupil's folder".into())),
                Role::Solution if is_own => Some(scores[&*file.found.path].map_err(String::from)),
                Role::Possible { reason, .. } if is_own => {
                    Some(Err(format!("not graded: {reason}")))
                }
                _ => None,
            }
        };
        let files = Vec::from_iter(roster.all.iter().filter_map(|file| Some((file, worth(file)?))));
        let mut scores = Vec::new();
        let mut doubts = Vec::new();
        for (problem, &full_score) in points.iter().enumerate() {
            let files = || files.iter().filter(|(file, _)| file.problems.contains(&problem));
            let best = files().filter_map(|(_, worth)| worth.clone().ok()).fold(0.0, f64::max);
            let open = files().filter(|_| best < full_score).filter_map(|(file, worth)| {
                Some(format!("{}: {}", text::label(&file.found.path), worth.as_ref().err()?))
            });
            let open = Vec::from_iter(open);
            scores.push(Some(rounded(best)).filter(|&best| best > 0.0 || open.is_empty()));
            for doubt in open {
                if !doubts.contains(&doubt) {
                    doubts.push(doubt);
                }
            }
        }
        let sum = rounded(scores.iter().flatten().fold(0.0, |sum, score| sum + score));
        let total = Some(sum).filter(|&sum| sum > 0.0 || doubts.is_empty());
        Standing { pupil: pupil.clone(), place: None, scores, total, doubts }
    }

    pub fn is_complete(&self) -> bool {
        self.doubts.is_empty()
    }

    /// For a spreadsheet: what the total lacks, if anything.
    pub fn remark(&self) -> String {
        if !self.is_complete() {
            format!("incomplete: {}", self.doubts.join("; "))
        } else if self.pupil.is_file {
            "a loose file, whose pupil is not known".into()
        } else {
            String::new()
        }
    }
}

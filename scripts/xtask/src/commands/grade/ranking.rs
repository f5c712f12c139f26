//! The pupils by their totals over all problems.

use super::pupils::Pupil;
use super::row::{rounded, Results, Row};
use crate::walk;

pub struct Ranking {
    pub titles: Vec<String>,
    /// What each problem can earn.
    pub points: Vec<f64>,
    /// The best first.
    pub places: Vec<Place>,
}

pub struct Place {
    pub pupil: String,
    /// For each problem. `None` is a score that the judge could not give.
    pub scores: Vec<Option<f64>>,
    /// Of the scores that there are. It is `None` and not 0 if some are lacking.
    pub total: Option<f64>,
    /// The files that lack a score and could raise the total, each with the reason.
    doubts: Vec<String>,
}

impl Ranking {
    /// The `unplaced` rows may be for any problem.
    pub fn of(pupils: &[Pupil], results: &[Results], unplaced: &[Row]) -> Ranking {
        let mut places = Vec::new();
        for pupil in pupils {
            let place = Place::of(pupil, results, unplaced);
            let has_folder = pupil.path.is_dir() && !walk::is_tools(&pupil.path);
            if has_folder || !pupil.has_nothing() || !place.is_complete() {
                places.push(place);
            }
        }
        let total = |place: &Place| place.total.map_or(-1.0, rounded);
        places.sort_by(|a, b| total(b).total_cmp(&total(a)));
        Ranking {
            titles: results.iter().map(|problem| problem.title.clone()).collect(),
            points: results.iter().map(|problem| problem.subtasks.full_score()).collect(),
            places,
        }
    }

    pub fn full_score(&self) -> f64 {
        self.points.iter().sum()
    }
}

impl Place {
    /// Of several files for one problem the best counts, and no file counts as 0.
    fn of(pupil: &Pupil, results: &[Results], unplaced: &[Row]) -> Place {
        let mut scores = Vec::new();
        let mut doubts = Vec::new();
        for Results { rows, subtasks, .. } in results {
            let own = || rows.iter().chain(unplaced).filter(|row| row.pupil.path == pupil.path);
            let best = own().filter_map(|row| row.score).fold(0.0, f64::max);
            let is_full = best >= subtasks.full_score();
            let open = Vec::from_iter(own().filter(|row| row.is_in_doubt() && !is_full));
            scores.push(Some(best).filter(|&best| best > 0.0 || open.is_empty()));
            for doubt in open.iter().map(|row| format!("{}: {}", row.label(), row.remark())) {
                if !doubts.contains(&doubt) {
                    doubts.push(doubt);
                }
            }
        }
        let sum = scores.iter().flatten().fold(0.0, |sum, score| sum + score);
        let total = Some(sum).filter(|&sum| sum > 0.0 || doubts.is_empty());
        Place { pupil: pupil.name.clone(), scores, total, doubts }
    }

    pub fn is_complete(&self) -> bool {
        self.doubts.is_empty()
    }

    /// For a spreadsheet: nothing, or what the total lacks.
    pub fn remark(&self) -> String {
        match self.is_complete() {
            true => String::new(),
            false => format!("incomplete: {}", self.doubts.join("; ")),
        }
    }
}

//! One pupil's line of the ranking.

use super::{ambiguity, doubts, doubts::Doubt};
use crate::commands::grade::judging::Row;
use crate::commands::grade::roster::{unread, File, Pupil, Roster};
use crate::text;
use std::collections::HashSet;
use std::path::Path;

pub struct Standing<'a> {
    pub pupil: &'a Pupil,
    /// It is shared on a tie. There is none without a total, or for a pupil who is graded alone.
    pub place: Option<usize>,
    /// For each problem. `None` is a score that the judge could not give.
    pub scores: Vec<Option<f64>>,
    /// For each problem, the file that has earned that score.
    pub counted: Vec<Option<&'a Path>>,
    /// Of the scores that there are. It is `None` and not 0 if some are lacking.
    pub total: Option<f64>,
    /// A line for each file that has raised the score of a problem which its path does not name. If the
    /// pupil has no source for some problem, one more says what was not read.
    pub findings: Vec<String>,
    /// Why the total cannot be taken as it is: a word for the kind of cause, and the cause.
    pub marks: Vec<(&'static str, String)>,
}

impl<'a> Standing<'a> {
    /// Of several files for one problem the best counts. A pupil without any file for it gets 0.
    pub(super) fn of(pupil: &'a Pupil, roster: &Roster, points: &[f64], rows: &[Row<'a>]) -> Self {
        let own = Vec::from_iter(rows.iter().filter(|row| row.file.is_of(pupil)));
        let mut scores = Vec::new();
        let mut counted = Vec::new();
        let mut findings = Vec::new();
        let mut doubts: Vec<Doubt> = Vec::new();
        for (problem, &full_score) in points.iter().enumerate() {
            let merit = |row: &Row| (row.score(), row.is_named());
            let here = own.iter().filter(|row| row.table() == Some(problem) && !row.is_unknown());
            let best = here.reduce(|best, row| if merit(row) > merit(best) { row } else { best });
            counted.push(best.map(|row| row.file.path.as_path()));
            if let Some(row) = best.filter(|row| !row.is_named()) {
                let name = &roster.names.problems[problem];
                findings.push(format!("{} counts for {name}", text::label(&row.file.inner)));
            }
            let earned = best.and_then(|row| row.score()).unwrap_or(0.0);
            let lacks_points = earned < full_score;
            let open =
                if lacks_points { doubts::on(problem, pupil, roster, rows) } else { Vec::new() };
            scores.push(Some(rounded(earned)).filter(|&earned| earned > 0.0 || open.is_empty()));
            doubts.extend(open);
        }
        if !(0..points.len()).all(|problem| doubts::has_source(problem, pupil, rows)) {
            // The mark names the files that are in doubt.
            let in_doubt = HashSet::<&Path>::from_iter(doubts.iter().map(|doubt| doubt.file));
            let is_left = |file: &&File| file.is_of(pupil) && !in_doubt.contains(&*file.path);
            findings.extend(unread::remark(&Vec::from_iter(roster.all.iter().filter(is_left))));
        }
        let sum = rounded(scores.iter().flatten().fold(0.0, |sum, score| sum + score));
        let total = Some(sum).filter(|&sum| sum > 0.0 || doubts.is_empty());

        let causes = [
            ("incomplete", doubts::line(&doubts)),
            ("ambiguous", ambiguity::of(pupil, &own, roster)),
        ];
        let marks = causes.into_iter().filter_map(|(word, cause)| Some((word, cause?))).collect();
        Standing { pupil, place: None, scores, counted, total, findings, marks }
    }

    /// For a spreadsheet: all that there is to say of the total.
    pub fn remark(&self) -> String {
        let marks = self.marks.iter().map(|(word, cause)| format!("{word}: {cause}"));
        let loose = self.pupil.is_file.then(|| "a loose file, whose pupil is not known".into());
        Vec::from_iter(marks.chain(self.findings.clone()).chain(loose)).join("; ")
    }
}

/// With at most two decimals.
pub fn rounded(points: f64) -> f64 {
    (100.0 * points).round() / 100.0
}

//! The pupils by their totals over all problems.

use super::doubts;
use super::roster::{subfolder, Pupil, Roster};
use super::row::{rounded, Row};
use crate::{progress, text};
use std::path::Path;

const NAMESAKE: &str = "another row has the same name; if it is one person, put the files in one \
                        folder, and otherwise rename one of the two";

pub struct Ranking<'a> {
    /// The best first, and last the rows that may be a whole class.
    pub standings: Vec<Standing<'a>>,
    /// The lines on the files that are left out as nobody's, if there are any.
    pub strays: Option<String>,
}

pub struct Standing<'a> {
    pub pupil: &'a Pupil,
    /// It is shared on a tie. There is none without a total, for a pupil who is graded alone, or
    /// for what may be a whole class.
    pub place: Option<usize>,
    /// For each problem. `None` is a score that the judge could not give.
    pub scores: Vec<Option<f64>>,
    /// For each problem, the file that has earned that score.
    pub counted: Vec<Option<&'a Path>>,
    /// Of the scores that there are. It is `None` and not 0 if some are lacking.
    pub total: Option<f64>,
    /// A line for each file that has raised the score of a problem which its path does not name.
    pub findings: Vec<String>,
    /// Why the total cannot be taken as it is: a word for the kind of cause, and the cause.
    pub marks: Vec<(&'static str, String)>,
    pub may_be_class: bool,
}

impl<'a> Ranking<'a> {
    /// Each problem can earn so many `points`.
    pub fn of(roster: &'a Roster, points: &[f64], rows: &[Row<'a>]) -> Self {
        let standing = |pupil: &'a Pupil| Standing::of(pupil, roster, points, rows);
        let mut standings = Vec::from_iter(roster.pupils().into_iter().map(standing));
        standings.sort_by(|a, b| b.total.unwrap_or(-1.0).total_cmp(&a.total.unwrap_or(-1.0)));
        standings.sort_by_key(|standing| standing.may_be_class);
        let totals = Vec::from_iter(standings.iter().map(|standing| standing.total));
        for standing in standings.iter_mut().filter(|standing| !standing.may_be_class) {
            let ahead = totals.iter().position(|&total| total.is_some() && total == standing.total);
            standing.place = ahead.map(|ahead| ahead + 1).filter(|_| roster.chosen.is_none());
        }
        Ranking { standings, strays: strays(roster) }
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

impl<'a> Standing<'a> {
    /// Of several files for one problem the best counts. A pupil without any file for it gets 0.
    fn of(pupil: &'a Pupil, roster: &Roster, points: &[f64], rows: &[Row<'a>]) -> Self {
        let own = Vec::from_iter(rows.iter().filter(|row| row.file.is_of(pupil)));
        let mut scores = Vec::new();
        let mut counted = Vec::new();
        let mut findings = Vec::new();
        let mut doubts: Vec<String> = Vec::new();
        for (problem, &full_score) in points.iter().enumerate() {
            let merit = |row: &Row| (row.score, row.is_named());
            let here = own.iter().filter(|row| row.table == Some(problem) && row.score.is_some());
            let best = here.reduce(|best, row| if merit(row) > merit(best) { row } else { best });
            counted.push(best.map(|row| row.file.path.as_path()));
            if let Some(row) = best.filter(|row| !row.is_named()) {
                let name = &roster.names.problems[problem];
                findings.push(format!("{} counts for {name}", text::label(&row.file.inner)));
            }
            let earned = best.and_then(|row| row.score).unwrap_or(0.0);
            let lacks_points = earned < full_score;
            let open =
                if lacks_points { doubts::on(problem, pupil, roster, rows) } else { Vec::new() };
            scores.push(Some(rounded(earned)).filter(|&earned| earned > 0.0 || open.is_empty()));
            for doubt in open {
                if !doubts.contains(&doubt) {
                    doubts.push(doubt);
                }
            }
        }
        let sum = rounded(scores.iter().flatten().fold(0.0, |sum, score| sum + score));
        let total = Some(sum).filter(|&sum| sum > 0.0 || doubts.is_empty());

        let adds_up = points.len() > 1;
        let crowd = if adds_up { sign_of_a_class(&own, roster) } else { None };
        let may_be_class = crowd.is_some();
        let causes = [
            ("incomplete", (!doubts.is_empty()).then(|| doubts.join("; "))),
            ("ambiguous", (pupil.has_namesake && adds_up).then(|| NAMESAKE.into())),
            ("unranked", crowd),
        ];
        let marks = causes.into_iter().filter_map(|(word, cause)| Some((word, cause?))).collect();
        Standing { pupil, place: None, scores, counted, total, findings, marks, may_be_class }
    }

    /// For a spreadsheet: all that there is to say of the total.
    pub fn remark(&self) -> String {
        let marks = self.marks.iter().map(|(word, cause)| format!("{word}: {cause}"));
        let loose = self.pupil.is_file.then(|| "a loose file, whose pupil is not known".into());
        Vec::from_iter(marks.chain(self.findings.clone()).chain(loose)).join("; ")
    }
}

/// The line on two subfolders that each earn points on the same problem, if a pupil's `rows` have such.
fn sign_of_a_class(rows: &[&Row], roster: &Roster) -> Option<String> {
    let earning = || rows.iter().filter(|row| row.has_points());
    let pairs = earning().flat_map(|a| earning().map(move |b| (a, b)));
    pairs.filter(|(a, b)| a.table == b.table).find_map(|(a, b)| {
        let [first, second] = [a, b].map(|row| subfolder(&row.file.inner, &roster.names));
        let problem = roster.names.problems.get(a.table?)?;
        (!first.starts_with(&second) && !second.starts_with(&first)).then(|| {
            format!(
                "{} and {} each earn points on {problem}; if they are two pupils', grade the \
                 folder that holds them, and otherwise keep only one",
                first.display(),
                second.display()
            )
        })
    })
}

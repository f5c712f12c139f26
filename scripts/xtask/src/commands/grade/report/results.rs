//! All that a grading has found, and the wording that the terminal and the spreadsheets share.

use crate::commands::grade::judging::{Row, Scorer};
use crate::commands::grade::ranking::{rounded, Ranking};

pub struct Results<'a> {
    pub scorers: Vec<Scorer<'a>>,
    /// What each problem can earn.
    pub points: Vec<f64>,
    pub rows: Vec<Row<'a>>,
    pub ranking: Ranking<'a>,
    /// Whether the ranking is the result, and not the table of the only problem.
    pub has_ranking: bool,
}

impl<'a> Results<'a> {
    pub fn rows_of(&self, table: Option<usize>) -> impl Iterator<Item = &Row<'a>> {
        self.rows.iter().filter(move |row| row.table() == table)
    }
}

/// Some points, or else the text for `none`.
pub fn number(points: Option<f64>, none: &str) -> String {
    points.map_or(none.into(), |points| rounded(points).to_string())
}

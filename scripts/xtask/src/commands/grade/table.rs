//! The table of scores. Each row is printed as soon as it is known.

use crate::judge::{report, Verdict};
use std::path::{Path, PathBuf};

/// How one file did on one subtask.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    NoCase,
    CompileError,
    /// The first failure, or else AC.
    Judged(Verdict),
}

impl Mark {
    pub fn is_lost(self) -> bool {
        !matches!(self, Mark::NoCase | Mark::Judged(Verdict::AC))
    }
}

pub struct Table {
    points: Vec<f64>,
    label_width: usize,
    /// With the blanks before a cell.
    cell_width: usize,
}

impl Table {
    /// Prints the head.
    pub fn start(files: &[PathBuf], points: &[f64]) -> Table {
        let labels = files.iter().map(|file| label(file).chars().count());
        let label_width = labels.fold("points".len(), usize::max);
        let cells = points.iter().map(|&points| number(points).len());
        let cell_width = cells.fold("TLE".len(), usize::max) + 2;
        let table = Table { points: points.into(), label_width, cell_width };

        let cell = |text: String| format!("{text:>cell_width$}");
        table.print("", (1..=points.len()).map(|k| cell(k.to_string())), "score");
        let total = number(points.iter().sum());
        table.print("points", points.iter().map(|&points| cell(number(points))), &total);
        table
    }

    pub fn print_row(&self, file: &Path, marks: &[Mark]) {
        let width = self.cell_width;
        let cell = |&mark: &Mark| match mark {
            Mark::NoCase => format!("{:>width$}", "-"),
            Mark::CompileError => report::paint(&format!("{:>width$}", "CE"), false),
            Mark::Judged(verdict) => report::paint(&format!("{verdict:>width$}"), !mark.is_lost()),
        };
        let earned =
            marks.iter().zip(&self.points).filter(|(&mark, _)| mark == Mark::Judged(Verdict::AC));
        let score = earned.fold(0.0, |score, (_, points)| score + points);
        self.print(&label(file), marks.iter().map(cell), &number(score));
    }

    fn print(&self, label: &str, cells: impl Iterator<Item = String>, score: &str) {
        let (width, cells) = (self.label_width, String::from_iter(cells));
        println!("{label:width$}{cells}{score:>7}");
    }
}

pub fn label(file: &Path) -> String {
    file.display().to_string().replace(char::is_control, " ")
}

/// With at most two decimals.
fn number(points: f64) -> String {
    ((100.0 * points).round() / 100.0).to_string()
}

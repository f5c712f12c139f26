//! The table of scores. Each row is printed as soon as it is known.

use super::row::{label, number, Mark, Row};
use crate::judge::{report, Verdict};
use crate::output;
use anyhow::Result;
use std::path::Path;

pub struct Table {
    points: Vec<f64>,
    label_width: usize,
    /// With the blanks before a cell.
    cell_width: usize,
}

impl Table {
    /// Prints the head.
    pub fn start<'a>(paths: impl Iterator<Item = &'a Path>, points: &[f64]) -> Result<Table> {
        let labels = paths.map(|path| label(path).chars().count());
        let label_width = labels.fold("points".len(), usize::max);
        let cells = points.iter().map(|&points| number(points).len());
        let cell_width = cells.fold("TLE".len(), usize::max) + 2;
        let table = Table { points: points.into(), label_width, cell_width };

        let cell = |text: String| format!("{text:>cell_width$}");
        table.print("", (1..=points.len()).map(|k| cell(k.to_string())), "score")?;
        let total = number(points.iter().sum());
        table.print("points", points.iter().map(|&points| cell(number(points))), &total)?;
        Ok(table)
    }

    pub fn print_row(&self, row: &Row) -> Result<()> {
        let label = label(&row.path);
        let cell = |&mark: &Mark| {
            let text = format!("{mark:>width$}", width = self.cell_width);
            match mark {
                Mark::NoCase => text,
                _ => report::paint(&text, mark == Mark::Judged(Verdict::AC)),
            }
        };
        match &row.marks {
            Ok(marks) => {
                let score = row.score(&self.points).unwrap_or("-".into());
                self.print(&label, marks.iter().map(cell), &score)
            }
            Err(why) => output::line(&format!("{label:width$}   {why}", width = self.label_width)),
        }
    }

    fn print(&self, label: &str, cells: impl Iterator<Item = String>, score: &str) -> Result<()> {
        let cells = String::from_iter(cells);
        output::line(&format!("{label:width$}{cells}{score:>7}", width = self.label_width))
    }
}

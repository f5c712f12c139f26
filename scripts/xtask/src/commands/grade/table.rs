//! The scores on the terminal. Each row of a problem's table is printed as soon as it is known.

use super::ranking::Ranking;
use super::row::{number, Failure, Results, Row};
use crate::judge::{report, Verdict};
use crate::scoring::subtasks::{Mark, Subtasks};
use crate::{output, text};
use anyhow::Result;
use console::{measure_text_width, pad_str, Alignment};
use std::path::Path;

/// For a score that is not known, and for the points of a subtask without a case.
const NONE: &str = "-";

pub struct Table {
    label_width: usize,
    /// For each column but the last, with the blanks before a cell.
    widths: Vec<usize>,
}

impl Table {
    fn new(labels: impl Iterator<Item = String>, widths: Vec<usize>) -> Table {
        let label_width =
            labels.map(|label| measure_text_width(&label)).fold("points".len(), usize::max);
        Table { label_width, widths }
    }

    /// Prints the head of a problem's table.
    pub fn start<'a>(paths: impl Iterator<Item = &'a Path>, subtasks: &Subtasks) -> Result<Table> {
        let points = Vec::from_iter(subtasks.points.iter().map(|&points| number(points, NONE)));
        let width = points.iter().map(String::len).fold("TLE".len(), usize::max) + 2;
        let table = Table::new(paths.map(text::label), vec![width; points.len()]);
        table.print("", table.aligned((1..=points.len()).map(|k| k.to_string())), "score")?;
        table.print("points", table.aligned(points), &number(Some(subtasks.full_score()), NONE))?;
        Ok(table)
    }

    pub fn print_row(&self, row: &Row) -> Result<()> {
        let marks = match &row.marks {
            Ok(marks) => marks,
            Err(why) => return output::line(&format!("{}   {why}", self.padded(&row.label()))),
        };
        let paint = |(cell, &mark): (String, &Mark)| match mark {
            Mark::NoCase => cell,
            _ => report::paint(&cell, mark == Mark::Judged(Verdict::AC)),
        };
        let cells =
            self.aligned(marks.iter().map(Mark::to_string)).into_iter().zip(marks).map(paint);
        self.print(&row.label(), cells.collect(), &number(row.score, NONE))
    }

    fn padded(&self, label: &str) -> String {
        pad_str(label, self.label_width, Alignment::Left, None).into()
    }

    fn aligned(&self, cells: impl IntoIterator<Item = String>) -> Vec<String> {
        let cells = cells.into_iter().zip(&self.widths);
        cells.map(|(cell, &width)| pad_str(&cell, width, Alignment::Right, None).into()).collect()
    }

    fn print(&self, label: &str, cells: Vec<String>, last: &str) -> Result<()> {
        output::line(&format!("{}{}{last:>7}", self.padded(label), cells.concat()))
    }
}

/// Each comes with its `call` of `check.sh` if there is one, and the first of a verdict with the
/// advice on that.
pub fn print_failures(row: &Row, call: impl Fn(&Failure) -> Option<String>) -> Result<()> {
    let mut advice = Vec::from_iter(row.advice.lines());
    for failure in &row.failures {
        let own: Vec<(Verdict, &String)>;
        (own, advice) =
            advice.into_iter().partition(|&(verdict, _)| failure.verdict == Some(verdict));
        let lines = [&failure.headline].into_iter().chain(&failure.details).chain(&failure.hints);
        let lines = lines.chain(own.into_iter().map(|(_, line)| line)).map(String::as_str);
        let text = Vec::from_iter(lines).join("\n").replace('\n', "\n  ");
        output::line(&format!("\n{}: {text}", row.label()))?;
        if let Some(call) = call(failure) {
            output::line(&format!("  {call}"))?;
        }
    }
    Ok(())
}

/// First the rows that belong to no problem.
pub fn print_ranking(results: &[Results], ranking: &Ranking, unplaced: &[Row]) -> Result<()> {
    if !unplaced.is_empty() {
        output::line("")?;
        let table = Table::new(unplaced.iter().map(Row::label), Vec::new());
        unplaced.iter().try_for_each(|row| table.print_row(row))?;
    }
    let titles = Vec::from_iter(results.iter().map(|problem| problem.title.clone()));
    let widths = titles.iter().map(|title| measure_text_width(title).max("33.33".len()) + 2);
    let pupils = ranking.standings.iter().map(|standing| standing.pupil.name.clone());
    let table = Table::new(pupils, widths.collect());
    output::line("\nranking")?;
    table.print("", table.aligned(titles), "total")?;
    let points = table.aligned(ranking.points.iter().map(|&points| number(Some(points), NONE)));
    table.print("points", points, &number(Some(ranking.full_score()), NONE))?;
    for standing in &ranking.standings {
        let scores = table.aligned(standing.scores.iter().map(|&score| number(score, NONE)));
        let remark = if standing.is_complete() { "" } else { "  incomplete" };
        let total = format!("{:>7}{remark}", number(standing.total, NONE));
        table.print(&standing.pupil.name, scores, &total)?;
    }
    ranking.strays.iter().try_for_each(|lines| output::line(&format!("\n{lines}")))
}

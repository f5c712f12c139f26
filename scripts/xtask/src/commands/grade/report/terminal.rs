//! The scores on the terminal. Each row of the first table is printed as soon as it is known.

use super::results::{number, Results};
use crate::commands::grade::judging::{Failure, Row, Scorer};
use crate::judge::{report, Verdict};
use crate::output;
use crate::scoring::subtasks::Mark;
use anyhow::Result;
use console::{measure_text_width, pad_str, Alignment};

/// For a score that is not known, and for the points of a subtask without a case.
const NONE: &str = "-";

pub struct Table {
    label_width: usize,
    /// For each column but the last, with the blanks before a cell.
    widths: Vec<usize>,
}

impl Table {
    fn new(labels: impl Iterator<Item = String>, widths: Vec<usize>) -> Table {
        let label_widths = labels.map(|label| measure_text_width(&label));
        Table { label_width: label_widths.fold("points".len(), usize::max), widths }
    }

    /// Prints the head of a problem's table, whose rows will have such `labels`.
    pub fn start(scorer: &Scorer, labels: impl Iterator<Item = String>) -> Result<Table> {
        let Scorer { suite, subtasks, .. } = scorer;
        let tests = match subtasks.tests() {
            1 => "1 test".into(),
            count => format!("{count} tests"),
        };
        let gap = if scorer.index == 0 { "" } else { "\n" };
        output::line(&format!("{gap}{}: {}, {tests}", scorer.title(), suite.rules.limits))?;
        let points = Vec::from_iter(subtasks.points.iter().map(|&points| number(points, NONE)));
        let width = points.iter().map(String::len).fold("TLE".len(), usize::max) + 2;
        let table = Table::new(labels, vec![width; points.len()]);
        let numbers = table.aligned((1..=points.len()).map(|k| k.to_string()));
        output::line(&table.line("", numbers, "score"))?;
        let full_score = number(Some(subtasks.full_score()), NONE);
        output::line(&table.line("points", table.aligned(points), &full_score))?;
        Ok(table)
    }

    pub fn print_row(&self, row: &Row) -> Result<()> {
        let marks = match row.marks() {
            Ok(marks) => marks,
            Err(why) => return output::line(&format!("{}   {why}", self.padded(&row.label()))),
        };
        let paint = |(cell, &mark): (String, &Mark)| match mark {
            Mark::NoCase => cell,
            _ => report::paint(&cell, mark == Mark::Judged(Verdict::AC)),
        };
        let cells =
            self.aligned(marks.iter().map(Mark::to_string)).into_iter().zip(marks).map(paint);
        output::line(&self.line(&row.label(), cells.collect(), &number(row.score(), NONE)))
    }

    fn padded(&self, label: &str) -> String {
        pad_str(label, self.label_width, Alignment::Left, None).into()
    }

    fn aligned(&self, cells: impl IntoIterator<Item = String>) -> Vec<String> {
        let cells = cells.into_iter().zip(&self.widths);
        cells.map(|(cell, &width)| pad_str(&cell, width, Alignment::Right, None).into()).collect()
    }

    fn line(&self, label: &str, cells: Vec<String>, last: &str) -> String {
        format!("{}{}{last:>7}", self.padded(label), cells.concat())
    }
}

/// All that follows the rows of the first table.
pub fn print_rest(results: &Results) -> Result<()> {
    for scorer in &results.scorers {
        let rows = || results.rows_of(Some(scorer.index));
        if scorer.index > 0 {
            let table = Table::start(scorer, rows().map(Row::label))?;
            rows().try_for_each(|row| table.print_row(row))?;
        }
        rows().try_for_each(print_failures)?;
    }
    if results.has_ranking {
        print_other_files(results)?;
        print_ranking(results)?;
    }
    Ok(())
}

fn print_failures(row: &Row) -> Result<()> {
    for failure @ Failure { call, .. } in &row.failures {
        let lines = failure.in_full().join("\n");
        output::line(&format!("\n{}: {}", row.label(), lines.replace('\n', "\n  ")))?;
        call.iter().try_for_each(|call| output::line(&format!("  {call}")))?;
    }
    Ok(())
}

/// Those that stand in no problem's table. Most are helpers, so their failures are told only in brief.
fn print_other_files(results: &Results) -> Result<()> {
    let table = Table::new(results.rows_of(None).map(Row::label), Vec::new());
    if results.rows_of(None).next().is_some() {
        output::line("\nother files")?;
    }
    for row in results.rows_of(None) {
        table.print_row(row)?;
        for failure in &row.failures {
            let mut lines = failure.in_brief(false).into_iter().chain(failure.call.clone());
            lines.try_for_each(|line| output::line(&format!("  {line}")))?;
        }
    }
    Ok(())
}

/// The causes of the marks come last.
fn print_ranking(Results { scorers, points, ranking, .. }: &Results) -> Result<()> {
    let titles = Vec::from_iter(scorers.iter().map(Scorer::title));
    let widths = titles.iter().map(|title| measure_text_width(title).max("33.33".len()) + 2);
    let pupils = ranking.standings.iter().map(|standing| standing.pupil.name.clone());
    let table = Table::new(pupils, widths.collect());
    output::line(&format!("\nranking\n{}", table.line("", table.aligned(titles), "total")))?;
    let cells = table.aligned(points.iter().map(|&points| number(Some(points), NONE)));
    output::line(&table.line("points", cells, &number(Some(points.iter().sum()), NONE)))?;
    let mut footnotes = Vec::new();
    for standing in &ranking.standings {
        let name = &standing.pupil.name;
        let mut remarks = standing.findings.clone();
        for (word, cause) in &standing.marks {
            remarks.push(word.to_string());
            footnotes.push(format!("{name} is {word}: {cause}"));
        }
        let scores = table.aligned(standing.scores.iter().map(|&score| number(score, NONE)));
        let line = table.line(name, scores, &number(standing.total, NONE));
        output::line(format!("{line}  {}", remarks.join("; ")).trim_end())?;
    }
    footnotes.extend(ranking.strays.clone());
    footnotes.iter().try_for_each(|lines| output::line(&format!("\n{lines}")))
}

//! The scores as an Excel workbook: the ranking, and a sheet for each problem.

use super::results::Results;
use super::worksheet::{self, text, Cell, HEADER_ROWS};
use crate::commands::grade::judging::{Failure, Row, Scorer};
use anyhow::Result;
use rust_xlsxwriter::{cell_range, cell_range_absolute, row_col_to_cell, Workbook};

/// The place and the pupil stand before the scores.
const FIRST_SCORE: u16 = 2;

pub fn make(results: &Results) -> Result<Vec<u8>> {
    let mut workbook = Workbook::new();
    worksheet::add(&mut workbook, "ranking", &standings(results), FIRST_SCORE)?;
    for scorer in &results.scorers {
        worksheet::add(&mut workbook, &scorer.title(), &table(results, scorer), 1)?;
    }
    let sources = results.rows_of(None).filter(|row| row.file.is_source());
    let line = |row: &Row| [row.pupil(), &row.label(), &explanation(row)].map(text).into();
    let lines = Vec::from_iter(sources.map(line));
    if !lines.is_empty() {
        let head = vec![["pupil", "file", "remark"].map(text).into(), Vec::new()];
        worksheet::add(&mut workbook, "other sources", &[head, lines].concat(), 1)?;
    }
    Ok(workbook.save_to_buffer()?)
}

/// A workbook is a zip archive that holds this file.
pub fn is_like(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK") && memchr::memmem::find(bytes, b"xl/workbook.xml").is_some()
}

/// The totals and the places are formulas, so that they follow a score that is corrected by hand.
fn standings(Results { scorers, points, ranking, .. }: &Results) -> Vec<Vec<Cell>> {
    let mut titles = vec![text("place"), text("pupil")];
    titles.extend(scorers.iter().map(|scorer| text(scorer.title())));
    titles.extend(["total", "remark"].map(text));
    let mut most = vec![text(""), text("points")];
    most.extend(points.iter().map(|&points| Cell::Number(Some(points))));
    most.push(Cell::Number(Some(points.iter().sum())));
    let mut lines = vec![titles, most];

    let totals_column = FIRST_SCORE + scorers.len() as u16;
    let last_row = HEADER_ROWS + ranking.standings.len().saturating_sub(1) as u32;
    let all_totals = cell_range_absolute(HEADER_ROWS, totals_column, last_row, totals_column);
    let has_places = ranking.standings.iter().any(|standing| standing.place.is_some());
    for (row, standing) in (HEADER_ROWS..).zip(&ranking.standings) {
        let mut sum = format!("SUM({})", cell_range(row, FIRST_SCORE, row, totals_column - 1));
        if standing.total.is_none() {
            sum = format!("IF({sum}>0,{sum},\"\")");
        }
        // The margin keeps two sums tied that differ only by a float's rounding.
        let total = row_col_to_cell(row, totals_column);
        let place = format!("IF({total}=\"\",\"\",1+COUNTIF({all_totals},\">\"&({total}+0.001)))");
        let place = Cell::Formula(place, standing.place.map(|place| place as f64));
        let mut cells = vec![if has_places { place } else { text("") }, text(&standing.pupil.name)];
        cells.extend(standing.scores.iter().map(|&score| Cell::Number(score)));
        cells.extend([Cell::Formula(sum, standing.total), text(standing.remark())]);
        lines.push(cells);
    }
    if let Some(strays) = &ranking.strays {
        let blanks = (0..=totals_column).map(|_| text(""));
        lines.push(blanks.chain([text(strays)]).collect());
    }
    lines
}

fn table(results: &Results, Scorer { index, subtasks, .. }: &Scorer) -> Vec<Vec<Cell>> {
    let rows = || results.rows_of(Some(*index));
    let counted =
        Vec::from_iter(results.ranking.standings.iter().flat_map(|it| it.counted[*index]));
    let count = subtasks.points.len();
    let mut titles = vec![text("pupil"), text("file")];
    titles.extend((1..=count).map(|subtask| text(format!("subtask {subtask}"))));
    titles.extend(["score", "first failure", "likely mistake", "of several"].map(text));
    let mut points = vec![text("points"), text("")];
    points.extend(subtasks.points.iter().map(|&points| Cell::Number(points)));
    points.push(Cell::Number(Some(subtasks.full_score())));
    let mut lines = vec![titles, points];
    for row in rows() {
        let mut cells = vec![text(row.pupil()), text(row.label())];
        cells.extend((0..count).map(|subtask| text(row.verdict(subtask))));
        cells.extend([
            Cell::Number(row.score()),
            text(explanation(row)),
            text(row.likely_mistake()),
        ]);
        let is_rival = |other: &&Row| other.file.pupil == row.file.pupil && other.marks().is_ok();
        let is_best = counted.contains(&&*row.file.path) && rows().filter(is_rival).count() > 1;
        cells.push(text(if is_best { "counted" } else { "" }));
        lines.push(cells);
    }
    lines
}

/// Why a row has no verdicts, if it has none, and each of its failures.
fn explanation(row: &Row) -> String {
    // A source that stands in no table may not be meant for the problem that would review it.
    let told = |failure: &Failure| failure.in_brief(row.table().is_some()).join("\n");
    let mut parts = Vec::from_iter(row.marks().err());
    if !row.failures.is_empty() {
        parts.push(Vec::from_iter(row.failures.iter().map(told)).join("\n\n"));
    }
    parts.join("\n")
}

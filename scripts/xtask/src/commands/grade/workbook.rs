//! The scores as an Excel workbook: the ranking, and a sheet for each problem.

use super::ranking::Ranking;
use super::row::{Results, Row};
use super::worksheet::{self, text, Cell, HEADER_ROWS};
use anyhow::Result;
use rust_xlsxwriter::{cell_range, cell_range_absolute, row_col_to_cell, Workbook};

/// The place and the pupil stand before the scores.
const FIRST_SCORE: u16 = 2;

pub fn make(results: &[Results], ranking: &Ranking) -> Result<Vec<u8>> {
    let mut workbook = Workbook::new();
    worksheet::add(&mut workbook, "ranking", &standings(results, ranking), FIRST_SCORE)?;
    for problem in results {
        worksheet::add(&mut workbook, &problem.title, &table(problem), 1)?;
    }
    Ok(workbook.save_to_buffer()?)
}

/// A workbook is a zip archive that holds this file.
pub fn is_like(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK") && memchr::memmem::find(bytes, b"xl/workbook.xml").is_some()
}

/// The totals and the places are formulas, so that they follow a score that is corrected by hand.
fn standings(results: &[Results], ranking: &Ranking) -> Vec<Vec<Cell>> {
    let mut titles = vec![text("place"), text("pupil")];
    titles.extend(results.iter().map(|problem| text(&problem.title)));
    titles.extend(["total", "remark"].map(text));
    let mut points = vec![text(""), text("points")];
    points.extend(ranking.points.iter().map(|&points| Cell::Number(Some(points))));
    points.push(Cell::Number(Some(ranking.full_score())));
    let mut lines = vec![titles, points];

    let totals_column = FIRST_SCORE + results.len() as u16;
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

fn table(Results { subtasks, rows, .. }: &Results) -> Vec<Vec<Cell>> {
    let count = subtasks.points.len();
    let mut titles = vec![text("pupil"), text("file")];
    titles.extend((1..=count).map(|subtask| text(format!("subtask {subtask}"))));
    titles.extend(["score", "first failure", "likely mistake", "of several"].map(text));
    let mut points = vec![text("points"), text("")];
    points.extend(subtasks.points.iter().map(|&points| Cell::Number(points)));
    points.push(Cell::Number(Some(subtasks.full_score())));
    let mut lines = vec![titles, points];
    for row in rows {
        let mut cells = vec![text(row.pupil()), text(row.label())];
        cells.extend(row.verdicts(count).into_iter().map(text));
        cells.extend([Cell::Number(row.score), text(first_failure(row)), text(row.mistake())]);
        cells.push(text(if is_best_of_several(row, rows) { "counted" } else { "" }));
        lines.push(cells);
    }
    lines
}

/// Of equal scores, the first is the best.
fn is_best_of_several(row: &Row, all: &[Row]) -> bool {
    let is_rival = |other: &&Row| other.file.pupil == row.file.pupil && other.marks.is_ok();
    let rivals = Vec::from_iter(all.iter().filter(is_rival));
    let best =
        rivals.iter().reduce(|best, other| if other.score > best.score { other } else { best });
    let counts = row.file.pupil.is_some() && row.score.is_some();
    counts && rivals.len() > 1 && best.is_some_and(|best| best.path() == row.path())
}

/// With its hints, and any advice that has no column of its own.
fn first_failure(row: &Row) -> String {
    let mut lines = vec![row.remark()];
    lines.extend(row.failures.iter().take(1).flat_map(|it| &it.hints).map(String::as_str));
    lines.extend(row.advice.more.iter().map(|(_, line)| &**line));
    lines.join("\n")
}

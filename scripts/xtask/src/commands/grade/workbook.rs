//! The scores as an Excel workbook: the ranking, and a sheet for each problem.

use super::cells::{self, text, Cell};
use super::ranking::Ranking;
use super::row::{rounded, Results, Row};
use anyhow::Result;
use rust_xlsxwriter::{Format, Workbook, Worksheet};

const RANKING: &str = "ranking";
/// The titles of the columns, and the points.
const HEADER_ROWS: usize = 2;
/// In letters. A longer text is wrapped.
const WIDEST_COLUMN: usize = 80;
/// Excel takes no more than 32,767.
const LONGEST_TEXT: usize = 4000;

pub fn make(results: &[Results], ranking: &Ranking) -> Result<Vec<u8>> {
    let mut workbook = Workbook::new();
    fill(workbook.add_worksheet().set_name(RANKING)?, &places(ranking))?;
    for problem in results {
        let sheet = workbook.add_worksheet();
        // A title that Excel would refuse, such as a path, leaves the sheet with its number.
        if !problem.title.eq_ignore_ascii_case(RANKING) {
            _ = sheet.set_name(&problem.title);
        }
        fill(sheet, &table(problem))?;
    }
    Ok(workbook.save_to_buffer()?)
}

/// A workbook is a zip archive that holds this file.
pub fn is_like(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK") && memchr::memmem::find(bytes, b"xl/workbook.xml").is_some()
}

fn places(ranking: &Ranking) -> Vec<Vec<Cell>> {
    let mut points = vec![text("points")];
    points.extend(ranking.points.iter().map(|&points| Cell::Number(Some(points))));
    points.push(Cell::Number(Some(ranking.full_score())));
    let mut lines = cells::of_ranking(ranking);
    lines.insert(1, points);
    lines
}

fn table(Results { subtasks, rows, .. }: &Results) -> Vec<Vec<Cell>> {
    let count = subtasks.points.len();
    let mut titles = vec![text("pupil"), text("file")];
    titles.extend((1..=count).map(|subtask| text(format!("subtask {subtask}"))));
    titles.extend(["score", "first failure", "likely mistake"].map(text));
    let mut points = vec![text("points"), text("")];
    points.extend(subtasks.points.iter().map(|&points| Cell::Number(points)));
    points.push(Cell::Number(Some(subtasks.full_score())));
    let mut lines = vec![titles, points];
    for row in rows {
        let mut cells = vec![text(&row.pupil.name), text(row.label())];
        cells.extend(row.verdicts(count).into_iter().map(text));
        cells.extend([Cell::Number(row.score), text(first_failure(row)), text(row.mistake())]);
        lines.push(cells);
    }
    lines
}

/// With its hints, and any advice that has no column of its own.
fn first_failure(row: &Row) -> String {
    let mut lines = vec![row.remark()];
    lines.extend(row.failures.iter().take(1).flat_map(|it| &it.hints).map(String::as_str));
    lines.extend(row.advice.iter().filter(|it| it.mistake().is_none()).map(|it| it.lines()));
    lines.join("\n")
}

fn fill(sheet: &mut Worksheet, lines: &[Vec<Cell>]) -> Result<()> {
    let mut widths = vec![0; lines[0].len()];
    for (line, cells) in lines.iter().enumerate() {
        let format = Format::new().set_text_wrap();
        let format = if line < HEADER_ROWS { format.set_bold() } else { format };
        for (column, cell) in cells.iter().enumerate() {
            let (row, at) = (u32::try_from(line)?, u16::try_from(column)?);
            match cell {
                Cell::Number(Some(number)) => {
                    sheet.write_number_with_format(row, at, rounded(*number), &format)?;
                }
                Cell::Text(words) if !words.is_empty() => {
                    let shown = format!("{words:.LONGEST_TEXT$}");
                    sheet.write_string_with_format(row, at, shown, &format)?;
                    let lengths = words.lines().map(console::measure_text_width);
                    widths[column] = lengths.fold(widths[column], usize::max);
                }
                _ => {}
            }
        }
    }
    for (column, width) in (0..).zip(widths) {
        sheet.set_column_width(column, width.clamp("33.33".len(), WIDEST_COLUMN) as f64 + 2.0)?;
    }
    sheet.set_freeze_panes(HEADER_ROWS as u32, 1)?;
    Ok(())
}

//! Lays out one sheet of the workbook, for the screen and for paper.

use super::results::number;
use crate::commands::grade::ranking::rounded;
use anyhow::Result;
use rust_xlsxwriter::{Format, FormatAlign, Formula, Workbook};

/// The titles of the columns, and the points.
pub const HEADER_ROWS: u32 = 2;
/// In letters. A longer text is wrapped.
const WIDEST_COLUMN: usize = 40;
/// In points. Excel takes no higher row.
const HIGHEST_ROW: usize = 409;
const LINE_HEIGHT: usize = 15;
/// Excel takes no more than 32,767.
const LONGEST_TEXT: usize = 4000;
/// The most that Excel takes in the name of a sheet.
const LONGEST_NAME: usize = 31;

#[derive(Clone)]
pub enum Cell {
    Text(String),
    /// It is empty if there is no such number.
    Number(Option<f64>),
    /// With its value, for a reader that does not calculate.
    Formula(String, Option<f64>),
}

pub fn text(words: impl Into<String>) -> Cell {
    Cell::Text(words.into())
}

/// The header and so many `fixed_columns` stay in view.
pub fn add(
    book: &mut Workbook,
    title: &str,
    lines: &[Vec<Cell>],
    fixed_columns: u16,
) -> Result<()> {
    let taken = Vec::from_iter(book.worksheets().iter().map(|sheet| sheet.name().to_lowercase()));
    let sheet = book.add_worksheet().set_name(name_for(title, &taken))?;
    sheet.set_formula_result_default("");
    let mut widths = vec![0; lines[0].len()];
    for (row, cells) in (0..).zip(lines) {
        let format = Format::new().set_text_wrap().set_align(FormatAlign::Top);
        let format = format.set_align(FormatAlign::Left);
        let format = if row < HEADER_ROWS { format.set_bold() } else { format };
        // Not every spreadsheet makes a row as high as its text.
        let height = LINE_HEIGHT * cells.iter().map(line_count).fold(1, usize::max);
        sheet.set_row_height(row, height.min(HIGHEST_ROW) as f64)?;
        for ((column, cell), width) in (0..).zip(cells).zip(&mut widths) {
            match cell {
                Cell::Number(Some(value)) => {
                    sheet.write_number_with_format(row, column, rounded(*value), &format)?;
                }
                Cell::Formula(formula, value) => {
                    let formula = Formula::new(formula).set_result(number(*value, ""));
                    sheet.write_formula_with_format(row, column, formula, &format)?;
                }
                Cell::Text(words) if !words.is_empty() => {
                    let shown = format!("{words:.LONGEST_TEXT$}");
                    sheet.write_string_with_format(row, column, shown, &format)?;
                    *width =
                        words.lines().map(console::measure_text_width).fold(*width, usize::max);
                }
                // A score that is typed in here later looks like the others.
                _ => drop(sheet.write_blank(row, column, &format)?),
            }
        }
    }
    for (column, width) in (0..).zip(widths) {
        sheet.set_column_width(column, width.clamp("33.33".len(), WIDEST_COLUMN) as f64 + 2.0)?;
    }
    sheet.set_freeze_panes(HEADER_ROWS, fixed_columns)?;
    // One page wide, and as many long as it takes.
    sheet.set_landscape().set_print_fit_to_pages(1, 0).set_repeat_rows(0, HEADER_ROWS - 1)?;
    sheet.set_print_gridlines(true).set_header("&C&A").set_margins(0.4, 0.4, 0.75, 0.4, 0.3, 0.3);
    Ok(())
}

/// How many lines a cell takes in the widest column.
fn line_count(cell: &Cell) -> usize {
    let Cell::Text(words) = cell else { return 1 };
    textwrap::wrap(words, WIDEST_COLUMN).len()
}

/// The last part of a title, which may be a path, as far as Excel allows it.
fn name_for(title: &str, taken: &[String]) -> String {
    let last_part = title.rsplit('/').find(|part| !matches!(*part, "" | "." | ".."));
    let name = last_part.unwrap_or("tests").replace(['[', ']', ':', '*', '?', '\\', '\''], "_");
    let numbered = (1..).map(|count| {
        let suffix = if count == 1 { String::new() } else { format!(" ({count})") };
        // Excel counts in UTF-16.
        let mut length = suffix.len();
        let start = name.chars().take_while(|letter| {
            length += letter.len_utf16();
            length <= LONGEST_NAME
        });
        String::from_iter(start) + &suffix
    });
    // Excel keeps the name History for itself.
    let is_free = |name: &String| {
        !name.eq_ignore_ascii_case("history") && !taken.contains(&name.to_lowercase())
    };
    numbered.into_iter().find(is_free).expect("the numbers never end")
}

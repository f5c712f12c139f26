//! The table of scores as a CSV file.

use super::row::{label, Mark, Row};
use crate::options::bad_usage;
use crate::workspace;
use anyhow::{ensure, Context, Result};
use std::fs;
use std::path::Path;

/// Without this, Excel does not read a file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const FIRST_COLUMN: &str = "file";

/// Refuses a `path` before the grading, if it would lose the scores or a file of the user's.
pub fn check_path(path: &Path) -> Result<()> {
    let name = path.display();
    // That happens if FILE is forgotten, and a pupil's file comes next.
    if path.is_file() && !may_replace(path)? {
        return Err(bad_usage(format!("--csv would replace {name}, which is no table of scores")));
    }
    ensure!(!path.is_dir(), "cannot write {name}: it is a folder");
    let has_folder = std::path::absolute(path)?.parent().is_some_and(Path::is_dir);
    ensure!(has_folder, "cannot write {name}: its folder does not exist");
    Ok(())
}

/// Whether a file is named `.csv`, is empty, or comes from an earlier grading.
fn may_replace(file: &Path) -> Result<bool> {
    if file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv")) {
        return Ok(true);
    }
    let text = workspace::read(file)?;
    Ok(text.is_empty() || text.starts_with(format!("{BYTE_ORDER_MARK}{FIRST_COLUMN},").as_bytes()))
}

pub fn write(path: &Path, rows: &[Row], points: &[f64]) -> Result<()> {
    let mut csv = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    let mut header = vec![FIRST_COLUMN.to_string()];
    header.extend((1..=points.len()).map(|subtask| format!("subtask {subtask}")));
    header.extend(["score".into(), "first failure".into()]);
    csv.write_record(header)?;
    for row in rows {
        csv.write_record(cells(row, points).into_iter().map(as_text))?;
    }
    fs::write(path, csv.into_inner()?).with_context(|| format!("cannot write {}", path.display()))
}

fn cells(row: &Row, points: &[f64]) -> Vec<String> {
    let (marks, remark) = match &row.marks {
        Ok(marks) => (marks.clone(), row.failure.as_ref().map(|failure| &failure.lines[0])),
        Err(why) => (vec![Mark::NoCase; points.len()], Some(why)),
    };
    let verdict = |mark: Mark| if mark == Mark::NoCase { String::new() } else { mark.to_string() };
    let mut cells = vec![label(&row.path)];
    cells.extend(marks.into_iter().map(verdict));
    cells.push(row.score(points).unwrap_or_default());
    cells.push(remark.cloned().unwrap_or_default());
    cells
}

/// Keeps a spreadsheet from taking a cell for a formula.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{cell}")
    } else {
        cell
    }
}

//! The scores as a CSV file: the workbook's table of a single problem, or else its ranking.

use super::row::number;
use super::worksheet::Cell;
use super::{workbook, Report};
use anyhow::Result;

/// Without this, Excel does not read a file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

pub fn make(report: &Report) -> Result<Vec<u8>> {
    let mut lines = match &report.graders[..] {
        [only] => workbook::table(report, only),
        _ => workbook::standings(report),
    };
    // That is the row of points.
    lines.remove(1);
    let mut csv = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    for cells in &lines {
        let record = match (report.graders.len(), &cells[..]) {
            (1, [pupil, file_to_score @ .., Cell::Text(failure), mistake, _counted]) => {
                let headline = Cell::Text(failure.lines().take(1).collect());
                [file_to_score, &[headline, pupil.clone(), mistake.clone()]].concat()
            }
            (_, [_place, rest @ ..]) => rest.into(),
            (_, []) => continue,
        };
        csv.write_record(record.iter().map(field))?;
    }
    Ok(csv.into_inner()?)
}

pub fn is_like(bytes: &[u8]) -> bool {
    let starts = ["file", "pupil"].map(|column| format!("{BYTE_ORDER_MARK}{column},"));
    starts.iter().any(|start| bytes.starts_with(start.as_bytes()))
}

/// No spreadsheet takes it for a formula.
fn field(cell: &Cell) -> String {
    match cell {
        Cell::Text(it) if it.trim_start().starts_with(['=', '+', '-', '@']) => format!("'{it}"),
        Cell::Text(words) => words.clone(),
        Cell::Number(value) | Cell::Formula(_, value) => number(*value, ""),
    }
}

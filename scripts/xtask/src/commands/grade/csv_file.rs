//! The scores as a CSV file: the table of a single problem, or else the ranking.

use super::cells::{self, text, Cell};
use super::ranking::Ranking;
use super::row::{number, Results};
use anyhow::Result;

/// Without this, Excel does not read a file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

pub fn make(results: &[Results], ranking: &Ranking) -> Result<Vec<u8>> {
    let records = match results {
        [only] => table(only),
        _ => cells::of_ranking(ranking),
    };
    let mut csv = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    for record in records {
        csv.write_record(record.into_iter().map(written))?;
    }
    Ok(csv.into_inner()?)
}

pub fn is_like(bytes: &[u8]) -> bool {
    let starts = ["file", "pupil"].map(|column| format!("{BYTE_ORDER_MARK}{column},"));
    starts.iter().any(|start| bytes.starts_with(start.as_bytes()))
}

fn table(Results { subtasks, rows, .. }: &Results) -> Vec<Vec<Cell>> {
    let count = subtasks.points.len();
    let mut header = vec![text("file")];
    header.extend((1..=count).map(|subtask| text(format!("subtask {subtask}"))));
    header.extend(["score", "first failure", "pupil", "likely mistake"].map(text));
    let mut records = vec![header];
    for row in rows {
        let mut cells = vec![text(row.label())];
        cells.extend(row.verdicts(count).into_iter().map(text));
        cells.push(Cell::Number(row.score));
        cells.extend([row.remark(), &row.pupil.name, row.mistake()].map(text));
        records.push(cells);
    }
    records
}

fn written(cell: Cell) -> String {
    match cell {
        Cell::Number(points) => number(points, ""),
        // This keeps a spreadsheet from taking it for a formula.
        Cell::Text(words) if words.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{words}")
        }
        Cell::Text(words) => words,
    }
}

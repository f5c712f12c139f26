//! The scores as a CSV file: the table of a single problem, or else the ranking.

use super::ranking::Ranking;
use super::row::{number, Results};
use anyhow::Result;

/// Without this, Excel does not read a file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

pub fn make(results: &[Results], ranking: &Ranking) -> Result<Vec<u8>> {
    let records = match results {
        [only] => table(only),
        _ => places(ranking),
    };
    let mut csv = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    for record in records {
        csv.write_record(record.into_iter().map(as_text))?;
    }
    Ok(csv.into_inner()?)
}

pub fn is_like(bytes: &[u8]) -> bool {
    let starts = ["file", "pupil"].map(|column| format!("{BYTE_ORDER_MARK}{column},"));
    starts.iter().any(|start| bytes.starts_with(start.as_bytes()))
}

fn table(Results { subtasks, rows, .. }: &Results) -> Vec<Vec<String>> {
    let count = subtasks.points.len();
    let mut header = vec!["file".to_string()];
    header.extend((1..=count).map(|subtask| format!("subtask {subtask}")));
    header.extend(["score", "first failure", "pupil", "likely mistake"].map(String::from));
    let mut records = vec![header];
    for row in rows {
        let mut cells = vec![row.label()];
        cells.extend(row.verdicts(count));
        cells.push(number(row.score, ""));
        cells.extend([row.remark(), &row.pupil.name, row.mistake()].map(String::from));
        records.push(cells);
    }
    records
}

fn places(ranking: &Ranking) -> Vec<Vec<String>> {
    let mut header = vec!["pupil".to_string()];
    header.extend(ranking.titles.clone());
    header.extend(["total", "remark"].map(String::from));
    let mut records = vec![header];
    for place in &ranking.places {
        let mut cells = vec![place.pupil.clone()];
        cells.extend(place.scores.iter().chain([&place.total]).map(|&score| number(score, "")));
        cells.push(place.remark());
        records.push(cells);
    }
    records
}

/// Keeps a spreadsheet from taking a cell for a formula.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{cell}")
    } else {
        cell
    }
}

//! The scores as a CSV file: the table of a single problem, or else the ranking.

use super::ranking::Ranking;
use super::row::{number, Results};
use anyhow::Result;

/// Without this, Excel does not read a file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

pub fn make(results: &[Results], ranking: &Ranking) -> Result<Vec<u8>> {
    let records = match results {
        [only] => table(only),
        _ => totals(results, ranking),
    };
    let mut csv = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    records.iter().try_for_each(|record| csv.write_record(record))?;
    Ok(csv.into_inner()?)
}

pub fn is_like(bytes: &[u8]) -> bool {
    let starts = ["file", "pupil"].map(|column| format!("{BYTE_ORDER_MARK}{column},"));
    starts.iter().any(|start| bytes.starts_with(start.as_bytes()))
}

fn table(Results { subtasks, rows, .. }: &Results) -> Vec<Vec<String>> {
    let count = subtasks.points.len();
    let mut header = vec![text("file")];
    header.extend((1..=count).map(|subtask| format!("subtask {subtask}")));
    header.extend(["score", "first failure", "pupil", "likely mistake"].map(text));
    let mut records = vec![header];
    for row in rows {
        let mut cells = vec![text(&row.label())];
        cells.extend(row.verdicts(count));
        cells.push(number(row.score, ""));
        cells.extend([row.remark(), row.pupil(), row.mistake()].map(text));
        records.push(cells);
    }
    records
}

fn totals(results: &[Results], ranking: &Ranking) -> Vec<Vec<String>> {
    let mut header = vec![text("pupil")];
    header.extend(results.iter().map(|problem| text(&problem.title)));
    header.extend(["total", "remark"].map(text));
    let mut records = vec![header];
    for standing in &ranking.standings {
        let mut cells = vec![text(&standing.pupil.name)];
        cells.extend(standing.scores.iter().map(|&score| number(score, "")));
        cells.extend([number(standing.total, ""), text(&standing.remark())]);
        records.push(cells);
    }
    records
}

/// A cell that no spreadsheet takes for a formula.
fn text(words: &str) -> String {
    match words.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{words}"),
        false => words.into(),
    }
}

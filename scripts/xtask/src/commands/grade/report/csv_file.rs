//! The scores as a CSV file: the table of a single problem, or else the ranking.

use super::results::{number, Results};
use crate::commands::grade::judging::Scorer;
use anyhow::Result;

/// Without this, Excel does not read a file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

pub fn make(results: &Results) -> Result<Vec<u8>> {
    let records = match results.has_ranking {
        true => standings(results),
        false => table(results, &results.scorers[0]),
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

fn table(results: &Results, Scorer { index, subtasks, .. }: &Scorer) -> Vec<Vec<String>> {
    let count = subtasks.points.len();
    let mut titles = vec!["file".into()];
    titles.extend((1..=count).map(|subtask| format!("subtask {subtask}")));
    titles.extend(["score", "first failure", "pupil", "likely mistake"].map(String::from));
    let mut records = vec![titles];
    for row in results.rows_of(Some(*index)) {
        let mut record = vec![row.label()];
        record.extend((0..count).map(|subtask| row.verdict(subtask)));
        record.push(number(row.score(), ""));
        let remarks = Vec::from_iter([row.remark()].into_iter().chain(row.renamed_helper.clone()));
        record.extend([&remarks.join("; "), row.pupil(), row.likely_mistake()].map(String::from));
        records.push(record);
    }
    records
}

fn standings(Results { scorers, ranking, .. }: &Results) -> Vec<Vec<String>> {
    let mut titles = vec!["pupil".into()];
    titles.extend(scorers.iter().map(Scorer::title));
    titles.extend(["total", "remark"].map(String::from));
    let before_remark = titles.len() - 1;
    let mut records = vec![titles];
    for standing in &ranking.standings {
        let mut record = vec![standing.pupil.name.clone()];
        record.extend(standing.scores.iter().map(|&score| number(score, "")));
        record.extend([number(standing.total, ""), standing.remark()]);
        records.push(record);
    }
    if let Some(strays) = &ranking.strays {
        let mut record = vec![String::new(); before_remark];
        record.push(strays.clone());
        records.push(record);
    }
    records
}

/// No spreadsheet takes it for a formula. A score is never negative, so it stays a number.
fn as_text(field: String) -> String {
    match field.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{field}"),
        false => field,
    }
}

//! The lines that sum up a run: one for each subfolder, one for each subtask, and the last.

use crate::judge::cases::Case;
use crate::scoring::sheet::{Sheet, Tally};
use crate::{output, text};
use anyhow::Result;
use std::path::Path;

/// How one solution did on some tests.
pub struct Summary {
    title: String,
    lines: Vec<String>,
    passed: usize,
    failed: usize,
}

impl Summary {
    /// `memberships` gives for each case the subtasks that it counts in.
    pub fn of(title: &str, sheet: &Sheet, memberships: &[Vec<usize>]) -> Summary {
        let Tally { passed, failed, .. } = sheet.tally(|_| true);
        let lines = [folder_lines(sheet), subtask_lines(sheet, memberships)].concat();
        Summary { title: title.into(), lines, passed, failed }
    }
}

/// Prints the lines, and returns whether every solution had tests and passed them all.
pub fn conclude(summaries: &[Summary]) -> Result<bool> {
    for Summary { title, lines, .. } in summaries {
        let title = if summaries.len() == 1 { String::new() } else { format!("{title} ") };
        lines.iter().try_for_each(|line| output::line(&format!("{title}{line}")))?;
    }
    let passed: usize = summaries.iter().map(|summary| summary.passed).sum();
    let failed: usize = summaries.iter().map(|summary| summary.failed).sum();
    output::line(&format!("{passed} passed, {failed} failed"))?;
    Ok(passed > 0 && failed == 0 && summaries.iter().all(|summary| summary.passed > 0))
}

fn folder_of(case: &Case) -> &Path {
    Path::new(&case.name).parent().filter(|path| *path != Path::new("")).unwrap_or(Path::new("."))
}

/// None, unless some tests lie in subfolders.
fn folder_lines(sheet: &Sheet) -> Vec<String> {
    let cases = &sheet.suite.cases;
    let mut folders: Vec<&Path> = Vec::new();
    for folder in cases.iter().map(folder_of) {
        if !folders.contains(&folder) {
            folders.push(folder);
        }
    }
    if folders == [Path::new(".")] {
        return Vec::new();
    }
    let line = |folder: &Path| {
        let tally = sheet.tally(|index| folder_of(&cases[index]) == folder);
        let mut line = format!("{}: {}", folder.display(), counts(&tally));
        if let Some((case, entry)) = tally.first_failure {
            line += &format!("; first failure: {} {}", entry.verdict_as_judged(), case.name);
        }
        line
    };
    folders.into_iter().map(line).collect()
}

fn subtask_lines(sheet: &Sheet, memberships: &[Vec<usize>]) -> Vec<String> {
    let line = |(subtask, limits): (usize, &String)| {
        let tally = sheet.tally_subtask(memberships, subtask);
        let result = match tally.first_failure {
            Some((case, entry)) => {
                format!(
                    "{}, first failure: {} on {}",
                    counts(&tally),
                    entry.verdict_as_judged(),
                    case.name
                )
            }
            None if tally.passed > 0 => counts(&tally),
            None => "no case judged".into(),
        };
        format!("subtask {} ({}): {result}", subtask + 1, text::printable(limits.as_bytes()))
    };
    sheet.suite.subtasks().iter().enumerate().map(line).collect()
}

fn counts(&Tally { passed, failed, not_run, .. }: &Tally) -> String {
    let mut text = format!("{passed} of {} passed", passed + failed + not_run);
    if not_run > 0 {
        text += &format!(", {not_run} not run");
    }
    text
}

//! The lines that sum up a run: one for each subfolder, one for each subtask, and the last.

use crate::commands::suite::Suite;
use crate::judge::Verdict;
use anyhow::Result;
use std::path::Path;

/// How one solution did on some tests.
pub struct Sheet {
    title: String,
    pub rows: Vec<Row>,
    /// The limits of each subtask, in words.
    subtasks: Vec<String>,
}

pub struct Row {
    name: String,
    /// The indices of the subtasks that it counts in.
    subtasks: Vec<usize>,
    /// `None` if it was not run.
    pub verdict: Option<Verdict>,
}

impl Row {
    pub fn has_failed(&self) -> bool {
        self.verdict.is_some_and(|verdict| verdict != Verdict::AC)
    }

    fn folder(&self) -> &Path {
        Path::new(&self.name)
            .parent()
            .filter(|path| *path != Path::new(""))
            .unwrap_or(Path::new("."))
    }
}

/// Prints the lines, and returns whether every solution had tests and passed them all.
pub fn conclude(sheets: &[Sheet]) -> bool {
    for sheet in sheets {
        let title = if sheets.len() == 1 { String::new() } else { format!("{} ", sheet.title) };
        sheet
            .folder_lines()
            .chain(sheet.subtask_lines())
            .for_each(|line| println!("{title}{line}"));
    }
    let rows = || sheets.iter().flat_map(|sheet| &sheet.rows);
    let passed = rows().filter(|row| row.verdict == Some(Verdict::AC)).count();
    println!("{passed} passed, {} failed", rows().filter(|row| row.has_failed()).count());
    passed > 0 && passed == rows().count() && sheets.iter().all(|sheet| !sheet.rows.is_empty())
}

impl Sheet {
    pub fn blank(title: &str, suite: &Suite) -> Result<Sheet> {
        let cases = suite.cases.iter().zip(suite.memberships()?);
        let rows =
            cases.map(|(case, subtasks)| Row { name: case.name.clone(), subtasks, verdict: None });
        Ok(Sheet { title: title.into(), rows: rows.collect(), subtasks: suite.subtasks().into() })
    }

    /// None, unless some tests lie in subfolders.
    fn folder_lines(&self) -> impl Iterator<Item = String> + '_ {
        let mut folders: Vec<&Path> = Vec::new();
        for folder in self.rows.iter().map(Row::folder) {
            folders.extend((!folders.contains(&folder)).then_some(folder));
        }
        let is_nested = folders != [Path::new(".")];
        folders.into_iter().filter(move |_| is_nested).map(|folder| {
            let (counts, failure) = self.sum_up(|row| row.folder() == folder);
            let failure =
                failure.map(|(verdict, name)| format!("; first failure: {verdict:?} {name}"));
            format!("{}: {counts}{}", folder.display(), failure.unwrap_or_default())
        })
    }

    fn subtask_lines(&self) -> impl Iterator<Item = String> + '_ {
        self.subtasks.iter().enumerate().map(|(index, limits)| {
            let belongs = |row: &Row| row.subtasks.contains(&index);
            let result = match self.sum_up(belongs) {
                (counts, Some((verdict, name))) => {
                    format!("{counts}, first failure: {verdict:?} on {name}")
                }
                (counts, None)
                    if self.rows.iter().any(|row| belongs(row) && row.verdict.is_some()) =>
                {
                    counts
                }
                _ => "no case judged".into(),
            };
            format!("subtask {} ({limits}): {result}", index + 1)
        })
    }

    /// The counts of some rows, and their first failure.
    fn sum_up(&self, belongs: impl Fn(&Row) -> bool) -> (String, Option<(Verdict, &str)>) {
        let rows: Vec<&Row> = self.rows.iter().filter(|row| belongs(row)).collect();
        let count =
            |verdict: Option<Verdict>| rows.iter().filter(|row| row.verdict == verdict).count();
        let mut counts = format!("{} of {} passed", count(Some(Verdict::AC)), rows.len());
        if count(None) > 0 {
            counts += &format!(", {} not run", count(None));
        }
        let failure = rows.iter().find(|row| row.has_failed());
        (counts, failure.and_then(|row| Some((row.verdict?, &*row.name))))
    }
}

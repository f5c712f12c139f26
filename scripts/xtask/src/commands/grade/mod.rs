//! `grade.sh`: scores source files by subtasks, as a contest does.

mod contest;
mod row;
mod sources;
mod spreadsheet;
mod table;

use self::contest::Contest;
use self::row::Row;
use self::sources::Source;
use self::table::Table;
use crate::builder::source::Language;
use crate::judge::{RuleOptions, Rules, Timing};
use crate::options::yours::{FilesOption, FlagsOption};
use crate::options::{bad_usage, replay::Replay};
use crate::output;
use crate::problems::{Problem, Unknown};
use crate::scoring::diagnosis::Diagnosis;
use crate::scoring::suite::Suite;
use anyhow::{ensure, Context, Result};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// The NAME, which --tests makes optional, and then source files or folders of them
    #[arg(id = "yours", value_name = "NAME FILE", required = true)]
    words: Vec<PathBuf>,
    /// Take the tests from this folder, or this one input file, instead of testdata/
    #[arg(long, value_name = "PATH")]
    tests: Option<PathBuf>,
    /// Write the table to this file too, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    flags: FlagsOption,
    #[command(flatten)]
    files: FilesOption,
    #[command(flatten)]
    rules: RuleOptions,
}

/// Returns whether every file was graded, but for those that are to blame themselves.
pub fn run(options: &Options, replay: &Replay) -> Result<bool> {
    let (problem, paths) = options.problem_and_paths()?;
    let sources = sources::find(paths, options.csv.as_deref())?;
    let mut rules = options.rules.over(&problem.as_ref().map_or(Rules::USUAL, Problem::rules));
    rules.limits.timing = Timing::Cpu;
    let tests = options.tests.as_deref();
    let (title, suite) = match (&problem, tests) {
        (Some(problem), _) => (problem.name.clone(), Suite::of(problem, tests, rules, false)?),
        (None, Some(tests)) => (tests.display().to_string(), Suite::at(tests, rules)?),
        (None, None) => return Err(bad_usage("give a NAME, or --tests")),
    };
    if let Some(path) = &options.csv {
        spreadsheet::check_path(path)?;
    }
    let mut contest = Contest::new(options, &suite, problem.as_ref().map(Diagnosis::new))?;

    output::line(&format!("{title}: {}", suite.rules.limits))?;
    let table = Table::start(sources.iter().map(Source::path), &contest.points)?;
    let mut rows: Vec<Row> = Vec::new();
    for (source, number) in sources.iter().zip(1..) {
        let row = match source {
            Source::File(path) => {
                contest.grade(path, &format!("file {number} of {}, ", sources.len()))
            }
            Source::Other(path, reason) => Row::not_graded(path, reason),
            Source::Unreadable(path, cause) => Row::failed_to_grade(path, cause),
        };
        table.print_row(&row)?;
        rows.push(row);
    }

    let name = problem.as_ref().map(|problem| &*problem.name);
    for row in &rows {
        if let Some(failure) = &row.failure {
            let call = replay.call(name, Some(&row.path), failure.input.as_deref().or(tests))?;
            let text = failure.lines.join("\n").replace('\n', "\n  ");
            output::line(&format!("\n{}: {text}\n  {call}", row::label(&row.path)))?;
        }
    }
    if let Some(path) = &options.csv {
        spreadsheet::write(path, &rows, &contest.points)?;
    }
    let has_file = sources.iter().any(|source| matches!(source, Source::File(_)));
    ensure!(has_file, "there is no {} file to grade", Language::ENDINGS);
    Ok(rows.iter().all(|row| row.is_sound))
}

impl Options {
    fn problem_and_paths(&self) -> Result<(Option<Problem>, &[PathBuf])> {
        let (first, rest) = self.words.split_first().context("there is no FILE")?;
        match Problem::named(&first.to_string_lossy()) {
            Ok(_) if rest.is_empty() => Err(bad_usage("give a source file, or a folder of them")),
            Ok(problem) => Ok((Some(problem), rest)),
            Err(error) if error.is::<Unknown>() && first.exists() => Ok((None, &self.words)),
            Err(error) => Err(error),
        }
    }
}

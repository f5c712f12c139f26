//! `grade.sh`: scores source files by subtasks, as a contest does.
//!
//! The [`roster`] says whose each file is and which problem its path names. The [`grading`] runs each
//! source, and a [`grader`] for each problem gives it a [`row`] of that problem's [`table`]. The
//! [`ranking`] adds the scores up, with the [`doubts`] that remain, and the [`exports`] hold the same
//! for a spreadsheet.

mod csv_file;
mod doubts;
mod exports;
mod grader;
mod grading;
mod items;
mod ranking;
mod roster;
mod row;
mod second_look;
mod table;
#[cfg(test)]
mod tests;
mod words;
mod workbook;
mod worksheet;

use self::exports::Exports;
use self::grader::Grader;
use self::grading::Grading;
use self::ranking::Ranking;
use self::roster::{listing, File, Form, Names, Roster};
use self::row::Row;
use self::table::Table;
use self::words::Words;
use crate::confinement::{self, Confinement};
use crate::judge::{cases::Case, RuleOptions};
use crate::options::replay::Replay;
use crate::options::yours::{FilesOption, FlagsOption};
use crate::problems::Problem;
use crate::{progress, text};
use anyhow::{ensure, Context, Result};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// The NAMEs, which --tests makes optional, and then source files or folders of them. With
    /// a=NAME, a file called a.cpp is for that NAME too
    #[arg(id = "yours", value_name = "NAME FILE", required = true)]
    words: Vec<PathBuf>,
    /// Take the tests from this folder, or one test by its input file or its name. With several
    /// NAMEs, it has a subfolder for each, which is called exactly as that NAME
    #[arg(long, value_name = "PATH")]
    tests: Option<PathBuf>,
    /// Grade only this pupil of the class
    #[arg(long, value_name = "NAME")]
    pupil: Option<PathBuf>,
    #[command(flatten)]
    exports: Exports,
    /// Let the files read and change whatever you can
    #[arg(long)]
    unconfined: bool,
    #[command(flatten)]
    flags: FlagsOption,
    #[command(flatten)]
    files: FilesOption,
    #[command(flatten)]
    rules: RuleOptions,
}

/// All that a grading has found.
struct Report<'a> {
    graders: Vec<Grader<'a>>,
    /// What each problem can earn.
    points: Vec<f64>,
    rows: Vec<Row<'a>>,
    ranking: Ranking<'a>,
}

impl<'a> Report<'a> {
    fn rows_of(&self, table: Option<usize>) -> impl Iterator<Item = &Row<'a>> {
        self.rows.iter().filter(move |row| row.table == table)
    }
}

/// Returns whether the judge has met no fault and, with several NAMEs, no row is marked.
pub fn run(options: &Options, replay: &Replay) -> Result<bool> {
    let Words { problems, aliases, paths } = Words::read(&options.words)?;
    let names = Names::of(&problems, &aliases)?;
    options.exports.check()?;
    let files = listing::read(paths, options.tests.as_deref(), &options.exports.paths(), &names)?;
    let mut roster = Roster::of(files, names);
    if let Some(name) = &options.pupil {
        roster.choose(name)?;
    }
    if !options.unconfined {
        confinement::ensure_possible()?;
    }
    let report = options.exports.after(|| grade(options, &problems, &roster, replay))?;
    let is_fault =
        |row: &Row| row.score.is_none() && matches!(row.file.form, Form::Source | Form::Faulty(_));
    Ok(!report.rows.iter().any(is_fault) && (problems.len() < 2 || report.ranking.is_firm()))
}

/// Prints each problem's table and, if there are several, the ranking.
fn grade<'a>(
    options: &'a Options,
    problems: &'a [Problem],
    roster: &'a Roster,
    replay: &'a Replay,
) -> Result<Report<'a>> {
    let items = items::of(roster);
    // Whatever is wrong with some problem's tests is found before anything is graded.
    let graders = graders(options, problems)?;
    let confinement = if options.unconfined { None } else { Some(confine(&graders, roster)?) };
    let setup = options.flags.setup(confinement);
    let first = Table::start(&graders[0], items.iter().map(|item| text::label(&item.file.path)))?;
    let mut grading =
        Grading { graders, roster, setup, files: options.files.files.as_ref(), replay };
    let show = |row: &Row| if row.table == Some(0) { first.print_row(row) } else { Ok(()) };
    let rows = grading.rows(&items, show)?;

    let points = Vec::from_iter(grading.graders.iter().map(|it| it.subtasks.full_score()));
    let ranking = Ranking::of(roster, &points, &rows);
    let report = Report { graders: grading.graders, points, rows, ranking };
    for grader in &report.graders {
        let rows = || report.rows_of(Some(grader.index));
        if grader.index > 0 {
            let table = Table::start(grader, rows().map(Row::label))?;
            rows().try_for_each(|row| table.print_row(row))?;
        }
        rows().try_for_each(table::print_failures)?;
    }
    if problems.len() > 1 {
        table::print_ranking(&report)?;
    }
    // A pupil who is graded alone may have a true 0, for handing in nothing.
    let has_score = report.rows.iter().any(|row| row.score.is_some());
    ensure!(roster.chosen.is_some() || has_score, "no file got a score");
    Ok(report)
}

/// No file may read a test, or another pupil's work.
fn confine(graders: &[Grader], roster: &Roster) -> Result<Confinement> {
    let tests = graders.iter().flat_map(|grader| &grader.suite.cases).flat_map(Case::all_files);
    let is_secret = |it: &&File| it.is_work() || it.form == Form::Text && !it.named.is_empty();
    let work = roster.all.iter().filter(is_secret);
    Confinement::of_others(tests.chain(work.map(|file| &*file.entry.path)))
}

fn graders<'a>(options: &Options, problems: &'a [Problem]) -> Result<Vec<Grader<'a>>> {
    if problems.len() < 2 {
        return Ok(vec![Grader::new(0, problems.first(), options.tests.clone(), options)?]);
    }
    let grader = |(index, problem @ Problem { name, .. }): (usize, &'a Problem)| {
        let tests = options.tests.as_ref().map(|folder| folder.join(name));
        progress::about(name, || Grader::new(index, Some(problem), tests, options))
            .context(name.clone())
    };
    problems.iter().enumerate().map(grader).collect()
}

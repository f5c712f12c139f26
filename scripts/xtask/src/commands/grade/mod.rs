//! `grade.sh`: scores source files by subtasks, as a contest does.
//!
//! The [`arguments`] name the problems and the files, and the [`scope`] holds all that depends on how
//! many problems there are. A file then goes through four stages, and each uses only those before it:
//!
//! | Stage | It finds out |
//! |---|---|
//! | [`roster`] | whose the file is, and which problem it names |
//! | [`judging`] | what it earns, by building and running it |
//! | [`ranking`] | each pupil's total, and whether that is certain |
//! | [`report`] | what to show, on the terminal and in a spreadsheet |

mod arguments;
mod judging;
mod ranking;
mod report;
mod roster;
mod scope;

use self::arguments::Arguments;
use self::judging::{queue, Row, Scorer, State, Trials};
use self::ranking::Ranking;
use self::report::terminal::{self, Table};
use self::report::{Exports, Results};
use self::roster::{listing, File, Form, Names, Roster};
use self::scope::Scope;
use crate::builder::source::is_header;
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

/// Returns whether the judge has met no fault and, with several NAMEs, no row is marked.
pub fn run(options: &Options, replay: &Replay) -> Result<bool> {
    let Arguments { problems, aliases, paths } = Arguments::read(&options.words)?;
    let names = Names::of(&problems, &aliases)?;
    options.exports.check()?;
    let scope = Scope::of(problems.len());
    let mut files =
        listing::read(paths, options.tests.as_deref(), &options.exports.paths(), &names)?;
    files.iter_mut().for_each(scope.adjust);
    let mut roster = Roster::of(files, names);
    if let Some(name) = &options.pupil {
        roster.choose(name)?;
    }
    if !options.unconfined {
        confinement::ensure_possible()?;
    }
    let results = options.exports.after(|| grade(options, &problems, &scope, &roster, replay))?;
    let Results { rows, ranking, .. } = &results;
    let is_fault = |row: &Row| match row.state {
        State::Withheld { .. } => ranking.has_marked(row.file),
        _ => row.has_met_fault() && matches!(row.file.form, Form::Source | Form::Faulty(_)),
    };
    Ok(!rows.iter().any(is_fault) && (!scope.has_ranking || ranking.is_firm()))
}

/// Prints each problem's table and, if there are several, the ranking.
fn grade<'a>(
    options: &'a Options,
    problems: &'a [Problem],
    scope: &Scope,
    roster: &'a Roster,
    replay: &'a Replay,
) -> Result<Results<'a>> {
    let queue = queue::of(roster);
    // Whatever is wrong with some problem's tests is found before anything is graded.
    let scorers = scorers(options, problems, scope)?;
    let confinement = if options.unconfined { None } else { Some(confine(&scorers, roster)?) };
    let setup = options.flags.setup(confinement);
    let first = Table::start(&scorers[0], queue.iter().map(|job| text::label(&job.file.path)))?;
    let mut trials = Trials { scorers, roster, setup, files: options.files.files.as_ref(), replay };
    let rows = trials.rows(&queue, |row| match row.table() {
        Some(0) => first.print_row(row),
        _ => Ok(()),
    })?;

    let points = Vec::from_iter(trials.scorers.iter().map(|it| it.subtasks.full_score()));
    let ranking = Ranking::of(roster, &points, &rows);
    let results =
        Results { scorers: trials.scorers, points, rows, ranking, has_ranking: scope.has_ranking };
    terminal::print_rest(&results)?;
    // A pupil who is graded alone may have a true 0, for handing in nothing.
    let has_score = results.rows.iter().any(|row| !row.is_unknown());
    ensure!(roster.chosen.is_some() || has_score, "no file got a score");
    Ok(results)
}

/// No file may read a test, or another pupil's work. A loose header is there to be included.
fn confine(scorers: &[Scorer], roster: &Roster) -> Result<Confinement> {
    let tests = scorers.iter().flat_map(|scorer| &scorer.suite.cases).flat_map(Case::all_files);
    let is_secret = |it: &&File| it.is_work() || it.form == Form::Text && !is_header(&it.path);
    let work = roster.all.iter().filter(is_secret);
    Confinement::of_others(tests.chain(work.map(|file| &*file.entry.path)))
}

fn scorers<'a>(
    options: &Options,
    problems: &'a [Problem],
    scope: &Scope,
) -> Result<Vec<Scorer<'a>>> {
    let Options { rules, unconfined, .. } = options;
    if !scope.has_tests_for_each {
        let only = Scorer::new(0, problems.first(), options.tests.clone(), rules, !unconfined)?;
        return Ok(vec![only]);
    }
    let scorer = |(index, problem @ Problem { name, .. }): (usize, &'a Problem)| {
        let tests = options.tests.as_ref().map(|folder| folder.join(name));
        progress::about(name, || Scorer::new(index, Some(problem), tests, rules, !unconfined))
            .context(name.clone())
    };
    problems.iter().enumerate().map(scorer).collect()
}

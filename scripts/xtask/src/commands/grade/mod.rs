//! `grade.sh`: scores source files by subtasks, as a contest does.
//!
//! The [`roster`] says whose each file is and whether it counts, and all else follows from it. Its
//! files go on a [pile](piles) for each problem, where a [`grader`] gives each a [`row`] of the
//! [`table`]. The [`ranking`] adds those up, and the [`exports`] hold the same for a spreadsheet.

mod csv_file;
mod exports;
mod grader;
mod piles;
mod ranking;
mod roster;
mod row;
mod second_look;
mod table;
mod words;
mod workbook;
mod worksheet;

use self::exports::Exports;
use self::grader::{Grader, Grading};
use self::piles::Piles;
use self::ranking::{Ranking, Scores};
use self::roster::{listing, Form, Names, Role, Roster};
use self::row::{Results, Row};
use self::words::Words;
use crate::confinement::{self, Confinement};
use crate::judge::{RuleOptions, Rules};
use crate::options::yours::{FilesOption, FlagsOption};
use crate::options::{bad_usage, replay::Replay};
use crate::problems::Problem;
use crate::scoring::suite::Suite;
use crate::{output, progress};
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

/// Returns whether the judge has met no fault and, with several NAMEs, the ranking is complete.
pub fn run(options: &Options, replay: &Replay) -> Result<bool> {
    let Words { problems, aliases, paths } = Words::read(&options.words)?;
    let names = Names::of(&problems, &aliases)?;
    options.exports.check()?;
    let listing = listing::read(paths, options.tests.as_deref(), &options.exports.paths(), &names)?;
    let mut roster = Roster::of(&listing, &names);
    if let Some(name) = &options.pupil {
        roster.choose(name)?;
    }
    if !options.unconfined {
        confinement::ensure_possible()?;
    }
    let (results, ranking) =
        options.exports.after(|| grade(options, &problems, &names, &roster, replay))?;
    let has_fault = scores(&results).values().any(Result::is_err)
        || roster.files().any(|file| matches!(file.role, Role::Possible { is_fault: true, .. }));
    Ok(!has_fault && (problems.len() < 2 || ranking.is_complete()))
}

/// Prints each problem's table and, if there are several, the ranking.
fn grade<'a>(
    options: &Options,
    problems: &[Problem],
    names: &Names,
    roster: &'a Roster<'a>,
    replay: &Replay,
) -> Result<(Vec<Results<'a>>, Ranking)> {
    let Piles { by_problem, unplaced } = Piles::of(roster, names);
    // Whatever is wrong with some problem's tests is found before anything is graded.
    let graders = options.graders(problems)?;
    let confinement = if options.unconfined { None } else { Some(confine(&graders, roster)?) };
    let setup = options.flags.setup(confinement);
    let grading = Grading { roster, setup: &setup, files: options.files.files.as_ref(), replay };

    let mut results = Vec::new();
    for (grader, pile) in graders.into_iter().zip(by_problem) {
        if !results.is_empty() {
            output::line("")?;
        }
        results.push(grader.grade(results.len(), pile, &grading)?);
    }
    let points = results.iter().map(|problem| problem.subtasks.full_score()).collect();
    let scores = scores(&results);
    let ranking = Ranking::of(roster, names, points, &scores);
    if problems.len() > 1 {
        table::print_ranking(&results, &ranking, &unplaced)?;
    }
    // A pupil who is graded alone may have a true 0, for handing in nothing.
    ensure!(roster.chosen.is_some() || scores.values().any(Result::is_ok), "no file got a score");
    Ok((results, ranking))
}

fn scores<'a>(results: &'a [Results]) -> Scores<'a> {
    let rows = results.iter().flat_map(|problem| &problem.rows);
    let solutions = rows.filter(|row| row.file.role == Role::Solution);
    solutions.map(|row: &Row| (row.path(), row.score.ok_or(row.remark()))).collect()
}

/// No file may read a test, or another pupil's work.
fn confine(graders: &[Grader], roster: &Roster) -> Result<Confinement> {
    let tests = graders.iter().flat_map(Grader::test_files);
    let work = roster.all.iter().filter(|file| file.may_score() || file.found.form == Form::Source);
    Confinement::of_others(tests.chain(work.map(|file| &*file.entry.path)))
}

impl Options {
    fn graders<'a>(&self, problems: &'a [Problem]) -> Result<Vec<Grader<'a>>> {
        let grader = |problem: &'a Problem, tests: Option<PathBuf>| {
            let suite =
                Suite::of(problem, tests.as_deref(), self.rules.over(&problem.rules()), false)?;
            Grader::new(Some(problem), tests, suite, !self.unconfined)
        };
        let one_of_several = |problem: &'a Problem| {
            let tests = self.tests.as_ref().map(|folder| folder.join(&problem.name));
            progress::about(&problem.name, || grader(problem, tests)).context(problem.name.clone())
        };
        match (problems, &self.tests) {
            ([], None) => Err(bad_usage("give a NAME, or --tests")),
            ([], Some(tests)) => {
                let suite = Suite::at(tests, self.rules.over(&Rules::USUAL))?;
                Ok(vec![Grader::new(None, Some(tests.clone()), suite, !self.unconfined)?])
            }
            ([only], tests) => Ok(vec![grader(only, tests.clone())?]),
            _ => problems.iter().map(one_of_several).collect(),
        }
    }
}

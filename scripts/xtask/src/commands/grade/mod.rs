//! `grade.sh`: scores source files by subtasks, as a contest does.
//!
//! The [`pupils`]' files are shared out among the problems by their [`naming`]. A [`grader`] gives each
//! a [`row`] of its problem's [`table`], and the [`ranking`] adds those up. The [`exports`] hold the
//! same for a spreadsheet.

mod cells;
mod csv_file;
mod exports;
mod grader;
mod naming;
mod pupils;
mod ranking;
mod row;
mod table;
mod workbook;

use self::exports::Exports;
use self::grader::Grader;
use self::naming::Piles;
use self::pupils::Pupil;
use self::ranking::{Place, Ranking};
use self::row::{Results, Row};
use crate::builder::source::{Confinement, Language};
use crate::judge::{RuleOptions, Rules};
use crate::options::yours::{FilesOption, FlagsOption};
use crate::options::{bad_usage, replay::Replay};
use crate::problems::{Problem, Unknown};
use crate::scoring::suite::Suite;
use crate::{output, progress};
use anyhow::{ensure, Context, Result};
use std::path::PathBuf;

const NO_LANDLOCK: &str =
    "nothing was run, as this system cannot confine other people's programs: \
     that needs Landlock, in Linux 5.13 or later.\n\
     To run them with all of your own rights, pass --unconfined";

#[derive(clap::Args)]
pub struct Options {
    /// The NAMEs, which --tests makes optional, and then source files or folders of them
    #[arg(id = "yours", value_name = "NAME FILE", required = true)]
    words: Vec<PathBuf>,
    /// Take the tests from this folder, or one test by its input file or its name. With several
    /// NAMEs, each has its tests in PATH/NAME
    #[arg(long, value_name = "PATH")]
    tests: Option<PathBuf>,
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

/// Returns whether every file was graded, but for those that are to blame themselves.
pub fn run(options: &Options, replay: &Replay) -> Result<bool> {
    let (problems, paths) = options.problems_and_paths()?;
    options.exports.check()?;
    let pupils = pupils::find(paths, &options.exports.paths())?;
    ensure!(options.unconfined || Confinement::is_possible(), NO_LANDLOCK);
    let (results, ranking) =
        options.exports.after(|| grade(options, &problems, &pupils, replay))?;
    let is_complete = problems.len() < 2 || ranking.places.iter().all(Place::is_complete);
    Ok(is_complete && results.iter().flat_map(|problem| &problem.rows).all(Row::is_sound))
}

/// Prints each problem's table and, if there are several, the ranking.
fn grade<'p>(
    options: &Options,
    problems: &[Problem],
    pupils: &'p [Pupil],
    replay: &Replay,
) -> Result<(Vec<Results<'p>>, Ranking)> {
    let Piles { by_problem, unplaced } = naming::share_out(pupils, problems);
    // Whatever is wrong with some problem's tests is found before anything is graded.
    let graders = options.graders(problems)?;
    let confinement = if options.unconfined { None } else { Some(confine(&graders, pupils)?) };
    let setup = options.flags.setup(confinement);

    let mut results = Vec::new();
    for (grader, pile) in graders.into_iter().zip(by_problem) {
        if !results.is_empty() {
            output::line("")?;
        }
        results.push(grader.grade(pile, &setup, options.files.files.as_ref(), replay)?);
    }
    let ranking = Ranking::of(pupils, &results, &unplaced);
    if problems.len() > 1 {
        table::print_ranking(&ranking, &unplaced)?;
    }
    let has_source = pupils.iter().any(|pupil| !pupil.sources.is_empty());
    ensure!(has_source, "there is no {} file to grade", Language::ENDINGS);
    let is_graded = results.iter().flat_map(|problem| &problem.rows).any(|row| row.score.is_some());
    ensure!(is_graded, "no file got a score");
    Ok((results, ranking))
}

/// No file may read a test, or another pupil's work.
fn confine(graders: &[Grader], pupils: &[Pupil]) -> Result<Confinement> {
    let tests = graders.iter().flat_map(Grader::test_files);
    let authors = pupils.iter().filter(|pupil| !pupil.sources.is_empty());
    let confinement = Confinement::of_all(tests.chain(authors.map(|pupil| &*pupil.path)));
    let confinement = confinement.context(NO_LANDLOCK)?;
    if let Some(gaps) = confinement.gaps() {
        progress::remark(&gaps);
    }
    Ok(confinement)
}

impl Options {
    /// The first words are NAMEs, and the rest are FILEs.
    fn problems_and_paths(&self) -> Result<(Vec<Problem>, &[PathBuf])> {
        let mut problems: Vec<Problem> = Vec::new();
        let mut rest = &self.words[..];
        while let [word, later @ ..] = rest {
            let name = word.to_string_lossy();
            let is_given = problems.iter().any(|problem| problem.name == name);
            let is_surely_file = !problems.is_empty() && name.contains(['.', '/']);
            // A folder may be named like a problem.
            let may_be_name = problems.is_empty() || !later.is_empty() && !is_given;
            if is_surely_file || word.exists() && !may_be_name {
                break;
            }
            match Problem::named(&name) {
                Ok(_) if is_given => return Err(bad_usage(format!("{name} is given twice"))),
                Ok(problem) => problems.push(problem),
                Err(error) if word.exists() && error.is::<Unknown>() => break,
                Err(_) if later.is_empty() && !problems.is_empty() => break,
                Err(error) => return Err(error),
            }
            rest = later;
        }
        if rest.is_empty() {
            return Err(bad_usage("give a source file, or a folder of them"));
        }
        Ok((problems, rest))
    }

    fn graders<'a>(&self, problems: &'a [Problem]) -> Result<Vec<Grader<'a>>> {
        let grader = |problem: &'a Problem, tests: Option<PathBuf>| {
            let suite =
                Suite::of(problem, tests.as_deref(), self.rules.over(&problem.rules()), false)?;
            Grader::new(Some(problem), tests, suite)
        };
        let one_of_several = |problem: &'a Problem| {
            let tests = self.tests.as_ref().map(|folder| folder.join(&problem.name));
            progress::about(&problem.name, || grader(problem, tests)).context(problem.name.clone())
        };
        match (problems, &self.tests) {
            ([], None) => Err(bad_usage("give a NAME, or --tests")),
            ([], Some(tests)) => {
                let suite = Suite::at(tests, self.rules.over(&Rules::USUAL))?;
                Ok(vec![Grader::new(None, Some(tests.clone()), suite)?])
            }
            ([only], tests) => Ok(vec![grader(only, tests.clone())?]),
            _ => problems.iter().map(one_of_several).collect(),
        }
    }
}

//! `grade.sh`: scores source files by subtasks, as a contest does.

mod sources;
mod table;

use self::table::{Mark, Table};
use super::solution::{FilesOption, FlagsOption};
use super::{bad_usage, suite::Suite};
use crate::builder::source::CompileError;
use crate::judge::{cases, guard::Guard, names, RuleOptions, Rules, Timing, Verdict};
use crate::problems::{Problem, Unknown};
use crate::{progress, workspace};
use anyhow::{ensure, Context, Result};
use std::path::{Path, PathBuf};

/// What a problem is worth, if it states no points.
const FULL_SCORE: f64 = 100.0;

#[derive(clap::Args)]
pub struct Options {
    /// The NAME, which --tests makes optional, and then source files or folders of them
    #[arg(id = "yours", value_name = "NAME FILE", required = true)]
    words: Vec<PathBuf>,
    /// Take the tests from this folder, or this one input file, instead of testdata/
    #[arg(long, value_name = "PATH")]
    tests: Option<PathBuf>,
    #[command(flatten)]
    flags: FlagsOption,
    #[command(flatten)]
    files: FilesOption,
    #[command(flatten)]
    rules: RuleOptions,
}

/// The first thing that went wrong for one file.
struct Failure<'a> {
    text: String,
    /// The case's input. A compile error has none.
    input: Option<&'a Path>,
}

struct Contest<'a> {
    options: &'a Options,
    suite: &'a Suite,
    /// For each case, the columns that it counts in.
    memberships: Vec<Vec<usize>>,
    points: Vec<f64>,
    guard: Guard,
    /// Whether no verdict so far is FAIL, which says nothing of a solution.
    is_sound: bool,
}

/// Returns whether every file was graded.
pub fn run(options: &Options) -> Result<bool> {
    let (problem, paths) = options.problem_and_paths()?;
    let files = sources::find(paths)?;
    let mut rules = options.rules.over(&problem.as_ref().map_or(Rules::USUAL, Problem::rules));
    rules.limits.timing = Timing::Cpu;
    let tests = options.tests.as_deref();
    let (title, suite) = match (&problem, tests) {
        (Some(problem), _) => (problem.name.clone(), Suite::of(problem, tests, rules, false)?),
        (None, Some(tests)) => (tests.display().to_string(), Suite::at(tests, rules)?),
        (None, None) => bad_usage("give a NAME, or --tests"),
    };
    let mut contest = Contest::new(options, &suite)?;

    println!("{title}: {}", suite.rules.limits);
    let (table, mut failures) = (Table::start(&files, &contest.points), Vec::new());
    let graded = files.iter().zip(1..).try_for_each(|(file, number)| -> Result<()> {
        let (marks, failure) = contest.grade(file, &format!("file {number} of {}", files.len()))?;
        table.print_row(file, &marks);
        failures.extend(failure.map(|failure| (file, failure)));
        Ok(())
    });
    for (file, Failure { text, input }) in failures {
        let command = options.check_command(problem.as_ref(), file, input)?;
        println!("\n{}: {}\n  {command}", table::label(file), text.replace('\n', "\n  "));
    }
    graded.map(|()| contest.is_sound)
}

impl Options {
    fn problem_and_paths(&self) -> Result<(Option<Problem>, &[PathBuf])> {
        let (first, rest) = self.words.split_first().context("there is no FILE")?;
        match Problem::named(&first.to_string_lossy()) {
            Ok(_) if rest.is_empty() => bad_usage("give a source file, or a folder of them"),
            Ok(problem) => Ok((Some(problem), rest)),
            Err(error) if error.is::<Unknown>() && first.exists() => Ok((None, &self.words)),
            Err(error) => Err(error),
        }
    }

    /// The call of `check.sh` that runs `file` on one `input`, or on all tests.
    fn check_command(
        &self,
        problem: Option<&Problem>,
        file: &Path,
        input: Option<&Path>,
    ) -> Result<String> {
        let valued = |flag: &str, path: &Path| [flag.to_string(), path.display().to_string()];
        let tests = input.or(self.tests.as_deref()).map(|path| valued("--tests", path));
        let words = problem.map(|problem| problem.name.clone()).into_iter();
        let words = words.chain(valued("--source", file)).chain(tests.into_iter().flatten());
        let more = self.flags.words().chain(self.files.words()).chain(self.rules.words());
        workspace::script_call("check.sh", words.chain(more))
    }
}

impl<'a> Contest<'a> {
    /// It fails if the tests could not give a true score.
    fn new(options: &'a Options, suite: &'a Suite) -> Result<Self> {
        ensure!(
            !suite.cases.is_empty(),
            "no tests found: inputs are named like {}",
            names::EXAMPLES
        );
        for case in &suite.cases {
            case.answer_file().with_context(|| case.name.clone())?;
        }
        let (columns, memberships) = match suite.subtasks().len() {
            0 => (1, vec![vec![0]; suite.cases.len()]),
            count => (count, suite.memberships()?),
        };
        let stated = suite.reference.as_ref().map_or(&[][..], |known| &known.facts.points);
        let points = match stated {
            [] => vec![FULL_SCORE / columns as f64; columns],
            _ => stated.iter().map(|&points| points.into()).collect(),
        };
        ensure!(points.len() == columns, "the reference needs POINTS for each of its SUBTASKS");

        let strays = suite.cases.iter().zip(&memberships).filter(|(_, of)| of.is_empty());
        let strays: Vec<PathBuf> = strays.map(|(case, _)| case.name.clone().into()).collect();
        ensure!(strays.len() < suite.cases.len(), "no test meets the limits of any subtask");
        cases::note(strays, Path::new(""), "these meet the limits of no subtask, and are not run");
        let guard = Guard::new(&suite.cases)?;
        Ok(Contest { options, suite, memberships, points, guard, is_sound: true })
    }

    /// A mark for each column, and the first failure.
    fn grade(&mut self, file: &Path, step: &str) -> Result<(Vec<Mark>, Option<Failure<'a>>)> {
        let (Options { flags, files, .. }, Suite { cases, rules, .. }) = (self.options, self.suite);
        let (mut marks, mut failure) = (vec![Mark::NoCase; self.points.len()], None);
        let solution = match flags.prepare(file, files.files.as_ref()) {
            Ok(solution) => solution,
            Err(error) => {
                let CompileError { words, .. } = error.downcast()?;
                self.memberships.iter().flatten().for_each(|&at| marks[at] = Mark::CompileError);
                let cause = words.lines().find(|line| line.to_lowercase().contains("error"));
                let text = format!("CE: {}", cause.or(words.lines().next()).unwrap_or_default());
                return Ok((marks, Some(Failure { text, input: None })));
            }
        };
        for ((case, columns), number) in cases.iter().zip(&self.memberships).zip(1..) {
            if columns.iter().all(|&at| marks[at].is_lost()) {
                continue;
            }
            let answer = self.guard.answer_to(case).with_context(|| case.name.clone())?;
            let step = format!("{step}, test {number} of {}: {}", cases.len(), file.display());
            let judge = || self.guard.watch(|| solution.judge(case.test(&answer), rules));
            let outcome = progress::during(&step, judge)?;
            for &at in columns {
                if !marks[at].is_lost() {
                    marks[at] = Mark::Judged(outcome.verdict);
                }
            }
            let text = match outcome.verdict {
                Verdict::AC => continue,
                Verdict::FAIL => &outcome.detail,
                _ => outcome.detail.lines().next().unwrap_or_default(),
            };
            let text = format!("{:?} on {}: {text}", outcome.verdict, case.name);
            self.is_sound &= outcome.verdict != Verdict::FAIL;
            match &mut failure {
                None => failure = Some(Failure { text, input: Some(&case.input) }),
                // The fault may not be the solution's, and a file may have been put aside.
                Some(first) if outcome.verdict == Verdict::FAIL => {
                    first.text += &format!("\n{text}")
                }
                Some(_) => {}
            }
        }
        Ok((marks, failure))
    }
}

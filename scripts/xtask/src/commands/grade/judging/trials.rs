//! Builds each source once, and finds out by running it which problems it solves.

use super::check_command::CheckCommand;
use super::renamed_helper;
use super::row::{Row, State};
use super::{failure::Failure, queue::Job, scorer::Scorer};
use crate::builder::source::Setup;
use crate::commands::grade::roster::{File, Form, Roster, Target};
use crate::judge::{Checker, Files, Solution};
use crate::language::Language;
use crate::options::replay::Replay;
use crate::text;
use anyhow::{Context, Result};
use std::cmp::Reverse;

pub struct Trials<'a> {
    pub scorers: Vec<Scorer<'a>>,
    pub roster: &'a Roster,
    pub setup: Setup,
    pub files: Option<&'a Files>,
    pub replay: &'a Replay,
}

impl<'a> Trials<'a> {
    /// The rows of the whole `queue`. Each goes to `finish` as soon as no run can change it.
    pub fn rows(
        &mut self,
        queue: &[Job<'a>],
        mut finish: impl FnMut(&Row) -> Result<()>,
    ) -> Result<Vec<Row<'a>>> {
        let mut rows: Vec<Row> = Vec::new();
        // A file that lacks a score may get one once the checker has proved itself on a later file.
        // So it waits, and the files after it wait too.
        let mut waiting: Vec<Vec<Row>> = Vec::new();
        for (&Job { file, ref reason }, number) in queue.iter().zip(1..) {
            let is_unproven = self.is_checker(|checker| !checker.is_trusted());
            let own = match reason {
                Some(reason) => vec![Row::not_graded(file, file.table(), reason)],
                None if file.target == Target::NotGiven && self.has_all_points(file, &rows) => {
                    vec![Row::new(file, State::NotNeeded)]
                }
                None => self.grade(file, &format!("file {number} of {}, ", queue.len())),
            };
            if !waiting.is_empty() || is_unproven && own.iter().any(Row::has_failed_to_score) {
                waiting.push(own);
            } else {
                own.iter().try_for_each(&mut finish)?;
                rows.extend(own);
            }
        }
        // With `--pupil`, the classmates prove the checker as they would in the whole class's run.
        let roster = self.roster;
        for file in roster.all.iter().filter(|file| !roster.is_chosen(file)) {
            let may_solve = file.form == Form::Source && !file.names_another_problem();
            if may_solve && !waiting.is_empty() && self.is_checker(|it| !it.is_trusted()) {
                self.grade(file, "testing the checker on ");
            }
        }
        for mut own in waiting {
            if own.iter().any(Row::has_failed_to_score) && self.is_checker(Checker::has_accepted) {
                own = self.grade(own[0].file, "once more, ");
            }
            own.iter().try_for_each(&mut finish)?;
            rows.extend(own);
        }
        Ok(rows)
    }

    /// Whether any problem's checker passes the `test`.
    fn is_checker(&self, test: fn(&Checker) -> bool) -> bool {
        self.scorers.iter().flat_map(|scorer| &scorer.suite.rules.checker).any(test)
    }

    /// Whether the pupil of this `file` has the full score on every problem already.
    fn has_all_points(&self, file: &File, rows: &[Row]) -> bool {
        self.scorers.iter().all(|Scorer { index, subtasks, .. }| {
            let mut own = rows.iter().filter(|row| row.file.pupil == file.pupil);
            own.any(|row| row.table() == Some(*index) && row.score() == Some(subtasks.full_score()))
        })
    }

    /// A source gets at least one row.
    fn grade(&mut self, file: &'a File, step: &str) -> Vec<Row<'a>> {
        let mut rows = self.try_problems(file, step);
        rows.iter_mut().for_each(|row| renamed_helper::look_for(row, self.roster));
        rows
    }

    /// A source runs on the problem that its path names. If there is none, or it earns nothing there,
    /// it is tried on the others.
    fn try_problems(&mut self, file: &'a File, step: &str) -> Vec<Row<'a>> {
        let step = format!("{step}{}, ", text::label(&file.path));
        let program = self.build(file);
        let is_confined = self.setup.confinement.is_some();
        let command = CheckCommand { replay: self.replay, roster: self.roster, is_confined };
        let mut order = Vec::from_iter(0..self.scorers.len());
        order.sort_by_key(|&problem| file.target != Target::Problem(problem));
        let mut rows: Vec<Row> = Vec::new();
        for problem in order {
            let mut row = self.scorers[problem].grade(file, &program, &step);
            command.add_to(&mut row, &self.scorers[problem], program.as_ref().ok());
            if row.is_named() && !row.is_zero() {
                return vec![row];
            }
            rows.push(row);
        }
        if rows.iter().all(Row::is_miss) {
            return vec![self.closest_miss(rows)];
        }
        // Points on one problem show that the file was not meant for another.
        let has_points = rows.iter().any(Row::has_points);
        rows.retain(|row| !row.is_zero() || row.is_named() && !has_points);
        rows
    }

    /// The one row of a source that earns nothing anywhere. Its failures are those on the problem to which
    /// it has printed the most answers, or on the first such problem.
    fn closest_miss(&self, mut rows: Vec<Row<'a>>) -> Row<'a> {
        rows.sort_by_key(|row| Reverse(row.answered));
        let is_tie = rows.get(1).is_some_and(|second| second.answered == rows[0].answered);
        let closest = rows.swap_remove(0);
        let problem = closest.table().map(|index| self.scorers[index].title()).unwrap_or_default();
        let line = if closest.failures.iter().all(Failure::is_compile_error) {
            "it does not compile:".into()
        } else if is_tie {
            format!("it earns nothing on any problem; on {problem}, for example:")
        } else {
            format!("it earns nothing on any problem, and comes closest on {problem}:")
        };
        Row { state: State::Missed { line }, ..closest }
    }

    fn build(&self, file: &File) -> Result<Solution> {
        let language = Language::of(&file.path).context("it is no source file")?;
        let solution = self.setup.prepare(&file.path, language, &self.roster.own_files(file))?;
        solution.with_files(self.files)
    }
}

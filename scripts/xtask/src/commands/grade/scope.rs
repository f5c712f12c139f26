//! All that differs between grading one problem and grading several. No other module counts the NAMEs.

use super::roster::{self, File};

pub struct Scope {
    /// What becomes of each file, once its path has told its pupil and its problem.
    pub adjust: fn(&mut File),
    /// Whether `--tests` has a subfolder for each problem, and a note on the tests names its problem.
    pub has_tests_for_each: bool,
    /// Whether the ranking is the result. It is then printed, the CSV file holds it, and a mark in it
    /// makes the exit code 1.
    pub has_ranking: bool,
}

impl Scope {
    /// Without a NAME there is one problem too, that of the tests.
    pub fn of(names: usize) -> Scope {
        match names {
            0 | 1 => Scope {
                adjust: roster::adjust_to_only_problem,
                has_tests_for_each: false,
                has_ranking: false,
            },
            _ => Scope { adjust: |_| {}, has_tests_for_each: true, has_ranking: true },
        }
    }
}

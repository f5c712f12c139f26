//! One run of one [`Solution`] on one [`Test`], and its [`Outcome`].

mod call;
pub mod cases;
mod checker;
mod compare;
mod crash;
mod files;
pub mod guard;
mod hints;
mod machine;
mod place;
pub mod report;
mod rules;
pub mod run;
mod solution;
pub mod startup;
mod traceback;
mod verdict;
mod wrong_outputs;

pub use self::call::Call;
pub use self::checker::Checker;
pub use self::compare::{difference, Mismatch};
pub use self::files::Files;
pub use self::place::Surroundings;
pub use self::rules::{Limits, RuleOptions, Rules, Tolerance};
pub use self::solution::Solution;
pub use self::verdict::{Outcome, Verdict};

use std::path::Path;

const MEBIBYTE: u64 = 1 << 20;

/// What a solution is judged on.
#[derive(Clone, Copy)]
pub struct Test<'a> {
    pub input: &'a Path,
    pub answer: &'a [u8],
    /// Where the answer is stored, if it is.
    pub answer_file: Option<&'a Path>,
}

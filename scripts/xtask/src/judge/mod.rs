//! One run of one [`Solution`] on one [`Test`], and its [`Outcome`]. The judge records what
//! happened. What that means for the solution's author is for [`scoring`](crate::scoring) to say.

mod call;
pub mod cases;
mod checker;
mod compare;
mod ending;
mod files;
pub mod guard;
mod limits;
mod machine;
mod outcome;
mod place;
pub mod report;
mod rules;
pub mod run;
mod solution;
pub mod startup;
mod test;
pub mod traceback;
mod verdict;
mod wrong_outputs;

pub use self::call::Call;
pub use self::checker::Checker;
pub use self::compare::{difference, Mismatch};
pub use self::files::Files;
pub use self::limits::Limits;
pub use self::outcome::{Likeness, Outcome, Trouble};
pub use self::place::Surroundings;
pub use self::rules::{RuleOptions, Rules, Tolerance};
pub use self::solution::Solution;
pub use self::test::Test;
pub use self::verdict::Verdict;

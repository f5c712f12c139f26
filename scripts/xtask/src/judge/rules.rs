//! What a solution is held to, and the options that change it.

use super::{Checker, Limits};
use crate::progress;
use std::path::Path;
use std::str::FromStr;

/// A tolerance above this is more likely a typo than meant.
const LOOSE: f64 = 0.1;

#[derive(Clone)]
pub struct Rules {
    pub limits: Limits,
    /// Whether only the tokens must match. Otherwise each must be on its own line too.
    pub by_tokens: bool,
    pub tolerance: Option<Tolerance>,
    /// It takes the place of the comparison.
    pub checker: Option<Checker>,
}

impl Rules {
    /// For a contest whose rules are not known.
    pub const USUAL: Rules = Rules {
        limits: Limits { seconds: 2.0, megabytes: 256 },
        by_tokens: false,
        tolerance: None,
        checker: None,
    };
}

/// The error that a number may have, absolute or relative.
#[derive(Clone, Copy, serde::Deserialize)]
#[serde(try_from = "f64")]
pub struct Tolerance(pub f64);

impl TryFrom<f64> for Tolerance {
    type Error = &'static str;

    fn try_from(error: f64) -> Result<Self, Self::Error> {
        let is_valid = error.is_finite() && error >= 0.0;
        is_valid.then_some(Tolerance(error)).ok_or("expected a number of 0 or more, such as 1e-6")
    }
}

impl FromStr for Tolerance {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().unwrap_or(f64::NAN).try_into()
    }
}

/// Options that replace a contest's rules.
#[derive(clap::Args)]
pub struct RuleOptions {
    /// The CPU time for each case [default: the contest's, or 2]
    #[arg(long, value_name = "SECONDS", value_parser = positive)]
    time_limit: Option<f64>,
    /// Peak resident memory, in units of 2^20 bytes [default: the contest's, or 256]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..1 << 40))]
    memory_limit: Option<u64>,
    /// Let numbers differ by this much, absolute or relative
    #[arg(long, value_name = "E")]
    tolerance: Option<Tolerance>,
    /// Let this shell command judge: it gets the paths of the input, the output and the answer
    #[arg(long, value_name = "COMMAND", conflicts_with = "tolerance")]
    checker: Option<String>,
    /// Ignore the line breaks of the output too
    #[arg(long)]
    tokens: bool,
}

fn positive(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| seconds.is_finite() && *seconds > 0.0);
    seconds.ok_or("expected a number above 0")
}

impl RuleOptions {
    pub fn over(&self, contest: &Rules) -> Rules {
        let checker = self.checker.as_ref().map(|command| Checker::new(command, Path::new(".")));
        let tolerance = self.tolerance.or(contest.tolerance);
        if let Some(Tolerance(error)) = tolerance.filter(|error| error.0 > LOOSE) {
            let percent = 100.0 * error;
            progress::line(&format!(
                "warning: the tolerance lets a number be off by {percent}%; a usual one is 1e-6"
            ));
        }
        Rules {
            limits: Limits {
                seconds: self.time_limit.unwrap_or(contest.limits.seconds),
                megabytes: self.memory_limit.unwrap_or(contest.limits.megabytes),
            },
            by_tokens: self.tokens || contest.by_tokens,
            tolerance,
            checker: checker.or(contest.checker.clone().filter(|_| self.tolerance.is_none())),
        }
    }
}

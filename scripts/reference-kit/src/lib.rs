//! What a problem provides to the scripts. Implement [`Reference`] in
//! `crates/NAME/examples/NAME-reference.rs`, and call [`run`] from its `main`.
//!
//! Inputs and answers are text, so they may have any form. [`list`] has helpers for a count
//! followed by numbers.

#![forbid(unsafe_code)]
#![deny(missing_docs)]

pub mod list;
pub mod mistakes;
#[cfg(test)]
mod tests;
mod text;
mod verbs;

pub use self::verbs::run;
pub use fastrand::Rng;

use std::io::Write;

/// A result with any error.
pub type Result<T = (), E = Box<dyn std::error::Error>> = std::result::Result<T, E>;

/// The size of an input, or a limit on it.
#[derive(Clone, Copy)]
pub struct Size {
    /// How many things it holds.
    pub n: usize,
    /// The largest value.
    pub value: u64,
}

/// Takes a smaller input, if a valid one was found, and says whether the solution still fails on
/// it. It answers `None` once the time is up.
pub type Adopt<'a> = dyn FnMut(Option<String>) -> Option<bool> + 'a;

/// The number of an answer that the input does not have. It holds how many there are.
#[derive(Debug)]
pub struct NoSuchAnswer(pub usize);

impl std::fmt::Display for NoSuchAnswer {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "K must be from 1 to {}", self.0)
    }
}

impl std::error::Error for NoSuchAnswer {}

/// A problem's generators and textbook solution. What has a default is optional.
pub trait Reference {
    /// The contest's limits.
    const CONTEST: Size;
    /// The binary's limits.
    const ACCEPTED: Size = Self::CONTEST;
    /// What [`Reference::generate`] can make. The first is the typical one.
    const SHAPES: &'static [&'static str];
    /// The limits of each subtask, in words.
    const SUBTASKS: &'static [&'static str] = &[];
    /// What each subtask is worth. With none stated, they count equally.
    const POINTS: &'static [u32] = &[];

    /// A valid input of any shape and size. The same seed must give the same input.
    fn generate(&self, shape: &str, size: Size, rng: &mut Rng) -> String;

    /// The textbook solution, which should share no code with the solver. It fails if the input has
    /// no answer.
    fn answer(&self, input: &str) -> Result<String>;

    /// All of the tiniest inputs, from the smallest, and then any short ones that no shape gives.
    /// A default stress test has room for 150.
    fn tiny(&self) -> Vec<(Size, String)> {
        Vec::new()
    }

    /// For each subtask, whether `input` meets its limits. An error means that it meets none.
    fn subtasks(&self, _input: &[u8]) -> Result<Vec<bool>> {
        Ok(Vec::new())
    }

    /// Offers `adopt` smaller inputs, whose values are at most `max_value`.
    fn shrink(&self, _input: &str, _max_value: u64, _adopt: &mut Adopt) {}

    /// An input in any form that the binary accepts, as plain text to explain.
    fn read(&self, input: &[u8]) -> Result<String> {
        Ok(String::from_utf8(input.into())?)
    }

    /// Explains answer `k`, counted from 1, or all answers. Each starts with a line that can stand
    /// alone.
    fn explain(&self, _input: &str, _k: Option<usize>, _out: &mut dyn Write) -> Result {
        Err("this problem has no explanations".into())
    }

    /// What is wrong with a learner's own `output`, in one to three lines, or `None` if it is right
    /// or there is nothing to say. `input` comes from [`Reference::read`], but `output` is any text.
    fn review(&self, _input: &str, _output: &str) -> Option<String> {
        None
    }
}

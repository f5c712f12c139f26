//! The problems that the scripts know. Each brings its limits, shapes and textbook solution from
//! the `reference` folder of its crate.

use ::cokolade::reference as cokolade;
use ::good_sequences::reference as good_sequences;
use ::prahova_valley::reference as prahova_valley;

use crate::judge::Limits;
use anyhow::{ensure, Context, Result};
use clap::builder::PossibleValue;
use fastrand::Rng;
use std::fmt::{Display, Write as _};
use std::io::{self, Write as _};
use std::ops::Range;

/// A NAME. Every input is a count and then that many numbers; the functions here take the numbers.
#[derive(Clone, Copy)]
pub struct Problem {
    pub name: &'static str,
    pub package: &'static str,
    /// For another rule of the same crate: its flag, and the constant that makes it the default.
    pub variant: Option<(&'static str, &'static str)>,
    pub limits: Limits,
    pub max_n: usize,
    pub max_value: u64,
    pub shapes: &'static [&'static str],
    pub generate: fn(shape: &str, n: usize, high: u64, &mut Rng) -> Vec<u64>,
    /// The textbook solution's output, if there is an answer.
    pub answer: fn(&[u64]) -> Option<String>,
    /// A shorter input, for shrinking.
    pub without: fn(&[u64], Range<usize>) -> Vec<u64>,
}

macro_rules! problem {
    ($name:literal, $reference:ident, $answer:expr) => {
        Problem {
            name: $name,
            package: $name,
            variant: None,
            limits: Limits { seconds: $reference::SECONDS, megabytes: $reference::MEGABYTES },
            max_n: $reference::CONTEST_N,
            max_value: $reference::CONTEST_VALUE,
            shapes: $reference::SHAPES,
            generate: $reference::generate,
            answer: $answer,
            without: |numbers, gone| [&numbers[..gone.start], &numbers[gone.end..]].concat(),
        }
    };
}

const GOOD_SEQUENCES: Problem = problem!("good-sequences", good_sequences, |weights| {
    Some(join(good_sequences::textbook::solve(weights, false), ' '))
});

pub const PROBLEMS: &[Problem] = &[
    GOOD_SEQUENCES,
    Problem {
        name: "good-sequences-boi",
        variant: Some(("--boi", "ALWAYS_BOI")),
        answer: |weights| Some(join(good_sequences::textbook::solve(weights, true), '\n')),
        ..GOOD_SEQUENCES
    },
    problem!("cokolade", cokolade, |candies| {
        let days = cokolade::textbook::solve(candies).into_iter();
        Some(join(days.map(|day| day.map_or(-1, |day| day as i64)), '\n'))
    }),
    Problem {
        without: prahova_valley::without,
        ..problem!("prahova-valley", prahova_valley, |r| {
            Some(join(prahova_valley::textbook::solve(r, prahova_valley::CONTEST_VALUE)?, ' '))
        })
    },
];

/// The problems named, or all if none is.
pub fn or_all(names: &[Problem]) -> &[Problem] {
    if names.is_empty() {
        PROBLEMS
    } else {
        names
    }
}

impl Problem {
    /// The text of an input and of its answer, if it has one.
    pub fn texts(&self, numbers: &[u64]) -> Option<(String, String)> {
        let answer = (self.answer)(numbers)?;
        Some((format!("{}\n{}", numbers.len(), join(numbers, ' ')), answer))
    }

    /// The textbook solution as a program, with the standard library's usual input and output.
    pub fn answer_standard_input(&self) -> Result<()> {
        let text = io::read_to_string(io::stdin())?;
        let numbers: Vec<u64> =
            text.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        let complete = numbers.len() > 1 && numbers[0] == numbers.len() as u64 - 1;
        ensure!(complete, "the input must be a count and then that many numbers");
        let answer = (self.answer)(&numbers[1..]).context("the input has no answer")?;
        Ok(io::stdout().write_all(answer.as_bytes())?)
    }
}

impl clap::ValueEnum for Problem {
    fn value_variants<'a>() -> &'a [Problem] {
        PROBLEMS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name))
    }
}

fn join(numbers: impl IntoIterator<Item = impl Display>, separator: char) -> String {
    let mut text = String::new();
    for number in numbers {
        write!(text, "{number}{separator}").expect("a string takes any text");
    }
    text.pop();
    text + "\n"
}

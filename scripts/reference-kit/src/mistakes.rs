//! Solutions that are known to be wrong. They test the test data, and the judge names the one that a
//! learner's solution behaves like. Their program is `crates/NAME/examples/NAME-wrong.rs`.

use crate::{list, text::plain, Result};
use std::io::{self, Write};
use std::process::ExitCode;

/// A solution with one slip, and what to tell a learner who makes it.
#[derive(Clone, Copy)]
pub struct Lesson {
    /// What chooses it on the command line.
    pub name: &'static str,
    /// One sentence on one line, without a capital or a full stop. It follows "likely mistake:".
    /// The judge sees only outputs, so it must be true of any program that prints the same.
    pub cause: &'static str,
    /// The part of the editorial to read, such as "step 2", or nothing.
    pub section: &'static str,
    /// The stored case that catches it.
    pub case: &'static str,
    /// The output for the numbers after the count.
    pub solve: fn(&[u64]) -> Vec<i64>,
}

/// The whole of a `main`. With a mistake's name, it answers standard input, with `separator` between
/// the numbers. With none, it lists each name and its case. With `--causes`, it lists each name, its
/// section and its cause, between tabs.
pub fn teach(lessons: &[Lesson], separator: char) -> ExitCode {
    let argument = std::env::args_os().nth(1).map(|word| word.to_string_lossy().into_owned());
    let text = text_for(argument.as_deref(), lessons, separator);
    match text.and_then(|text| Ok(io::stdout().write_all(text.as_bytes())?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn text_for(argument: Option<&str>, lessons: &[Lesson], separator: char) -> Result<String> {
    let list = |line: fn(&Lesson) -> String| Ok(lessons.iter().map(line).collect());
    match argument {
        None => list(|Lesson { name, case, .. }| format!("{name} {case}\n")),
        Some("--causes") => list(|Lesson { name, section, cause, .. }| {
            format!("{name}\t{}\t{}\n", plain(section), plain(cause))
        }),
        Some(wanted) => {
            let lesson = lessons.iter().find(|lesson| lesson.name == wanted);
            let solve = lesson.ok_or("there is no such mistake; run this with no argument")?.solve;
            let numbers = list::parse(&io::read_to_string(io::stdin())?)?;
            Ok(list::join(solve(&numbers), separator))
        }
    }
}

//! Solutions that are known to be wrong, by which the test data is tested. Their program is
//! `crates/NAME/examples/NAME-wrong.rs`.

use crate::list;
use std::process::ExitCode;

/// A solution with one slip.
pub struct Mistake {
    /// What chooses it on the command line.
    pub name: &'static str,
    /// The stored case that catches it.
    pub case: &'static str,
    /// The output for the numbers after the count.
    pub solve: fn(&[u64]) -> Vec<i64>,
}

/// The whole of a `main`. With a mistake's name, it answers standard input, with `separator` between
/// the numbers. With none, it lists each name and its case.
pub fn run(mistakes: &[Mistake], separator: char) -> ExitCode {
    let Some(wanted) = std::env::args().nth(1) else {
        mistakes.iter().for_each(|Mistake { name, case, .. }| println!("{name} {case}"));
        return ExitCode::SUCCESS;
    };
    let answer = || -> crate::Result<String> {
        let mistake = mistakes.iter().find(|mistake| mistake.name == wanted);
        let solve = mistake.ok_or("there is no such mistake; run this with no argument")?.solve;
        let numbers = list::parse(&std::io::read_to_string(std::io::stdin())?)?;
        Ok(list::join(solve(&numbers), separator))
    };
    match answer() {
        Ok(text) => print!("{text}"),
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

//! Times each method of `fastio` as it is submitted, beside the standard library's usual way.

use super::race::{cell, floor, header, race, Runner};
use crate::builder::bundle::{self, Order};
use crate::commands::bundle::compiled;
use crate::judge::Solution;
use crate::{output, scratch, workspace};
use anyhow::Result;
use fastrand::Rng;
use std::fmt::Write;

const NUMBERS: usize = 5_000_000;

/// The tasks of `fastio`'s example `timed.rs`, in its order. All but the last two add their numbers.
const TASKS: [&str; 8] = [
    "`number`",
    "`signed`",
    "`list`",
    "`signed_list`",
    "`wide_batches`",
    "`batches`",
    "writing back",
    "writing back, signed",
];

/// The least and the most digits that a kind of number has.
const WIDTHS: [(u32, u32); 4] = [(2, 2), (9, 9), (1, 9), (18, 18)];

pub fn table() -> Result<()> {
    let folder = workspace::root().join("crates/fastio");
    let submitted = |lean: bool| {
        let file = "timed.rs";
        let order = Order {
            folder: &folder,
            main: "examples/timed.rs",
            name: "timed",
            file,
            summary: "",
            switch: None,
            lean,
            max_bytes: usize::MAX,
        };
        compiled(file, &bundle::make(&order)?.text)
    };
    let usual = String::from_utf8(workspace::read(&folder.join("examples/timed_std.rs"))?)?;
    let programs = [submitted(false)?, submitted(true)?, compiled("timed_std.rs", &usual)?];

    header("\n| 5,000,000 numbers | Full | Lean | Split | Full / split | Lean / split | Floor |")?;
    for (index, task) in TASKS.into_iter().enumerate() {
        // `batches` takes only 32 bits.
        for (least, most) in WIDTHS.into_iter().filter(|it| it.1 <= 9 || task != "`batches`") {
            let numbers = numbers(least, most, task.contains("signed"));
            let sum = numbers.iter().fold(0u64, |sum, &term| sum.wrapping_add(term as u64));
            let answer =
                if task.starts_with("writing") { text(&numbers, '\n') } else { format!("{sum}\n") };
            let input = format!("{index} {NUMBERS}\n{}\n", text(&numbers, ' '));
            row(&format!("{task}, {}", widths(least, most)), &programs, &input, &answer)?;
        }
    }
    Ok(())
}

/// Each is below a power of ten from `least` to `most`.
fn numbers(least: u32, most: u32, signed: bool) -> Vec<i64> {
    let mut rng = Rng::with_seed(1);
    let mut number = || {
        let end = 10i64.pow(rng.u32(least..=most));
        rng.i64(if signed { 1 - end } else { 0 }..end)
    };
    (0..NUMBERS).map(|_| number()).collect()
}

fn widths(least: u32, most: u32) -> String {
    match least == most {
        true => format!("below 10^{most}"),
        false => format!("of {least} to {most} digits"),
    }
}

fn text(numbers: &[i64], separator: char) -> String {
    let mut text = String::new();
    numbers.iter().for_each(|number| _ = write!(text, "{number}{separator}"));
    text
}

fn row(title: &str, programs: &[Solution; 3], input: &str, answer: &str) -> Result<()> {
    let file = scratch::file(input.as_bytes())?;
    let input = file.path();
    let (floor, zeros) = floor(answer.len())?;
    let mut runners: Vec<Runner> = programs
        .iter()
        .map(|program| Runner::exact("a program", program, input, answer.as_bytes()))
        .collect();
    runners.push(Runner::exact("the floor", &floor, input, &zeros));
    let costs = race(&runners)?;
    let [full, lean, split, floor] = [0, 1, 2, 3].map(|index| cell(&costs[index]));
    let [full_ratio, lean_ratio] = [0, 1].map(|index| costs[index].seconds / costs[2].seconds);
    output::line(&format!(
        "| {title} | {full} | {lean} | {split} | {full_ratio:.2} | {lean_ratio:.2} | {floor} |"
    ))
}

//! Times `fastio`'s examples beside the standard library's usual way.

use super::race::{cell, floor, header, race, Runner};
use crate::judge::Solution;
use crate::{builder, output, scratch, workspace};
use anyhow::Result;
use fastrand::Rng;
use std::fmt::Write;
use std::path::PathBuf;

const NUMBERS: usize = 5_000_000;

pub fn tables() -> Result<()> {
    header(
        "\n| Adding 5,000,000 numbers | In batches | One call each | Split and parse | Floor |",
    )?;
    let sum = example("sum")?;
    let split = workspace::tool("split")?;
    let adders =
        [Solution::program(&sum), Solution::new(&sum, ["--singly"]), Solution::program(&split)];
    for (least, most) in [(2, 2), (6, 6), (9, 9), (18, 18), (1, 8), (1, 18)] {
        let terms = numbers(least, most, false);
        let total = terms.iter().fold(0u64, |sum, &term| sum.wrapping_add(term as u64));
        row(&widths(least, most), &adders, &terms, &format!("{total}\n"))?;
    }

    header("\n| Writing back 5,000,000 numbers | fastio | Split, parse and `writeln!` | Floor |")?;
    let echo = example("echo")?;
    for (flag, kind) in [(None, ""), (Some("--signed"), ", signed")] {
        let echoes = [Solution::new(&echo, flag), Solution::new(&split, ["--echo"])];
        for (least, most) in [(6, 6), (9, 9), (18, 18), (1, 18)] {
            let numbers = numbers(least, most, flag.is_some());
            row(&(widths(least, most) + kind), &echoes, &numbers, &text(&numbers, '\n'))?;
        }
    }
    Ok(())
}

fn example(name: &str) -> Result<PathBuf> {
    builder::example(&workspace::root().join("crates/fastio"), name, &["--release"])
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

fn row(title: &str, programs: &[Solution], numbers: &[i64], answer: &str) -> Result<()> {
    let file = scratch::file(format!("{NUMBERS}\n{}\n", text(numbers, ' ')).as_bytes())?;
    let input = file.path();
    let (floor, zeros) = floor(answer.len())?;
    let mut runners: Vec<Runner> = programs
        .iter()
        .map(|program| Runner::exact("a program", program, input, answer.as_bytes()))
        .collect();
    runners.push(Runner::exact("the floor", &floor, input, &zeros));
    let cells: Vec<String> = race(&runners)?.iter().map(cell).collect();
    output::line(&format!("| {title} | {} |", cells.join(" | ")))
}

//! Inputs that are a count and then that many unsigned numbers, with one answer for each.

use crate::{Adopt, NoSuchAnswer, Result, Size};
use fastio::{Field, Reader, Writer};
use std::fmt::{Display, Write as _};
use std::io::Write;
use std::ops::Range;

/// The characters that are shown of a token that is no answer.
const SHOWN: usize = 24;

/// The input that holds `numbers`.
pub fn text(numbers: &[u64]) -> String {
    let mut text = Vec::new();
    let mut writer = Writer::new(&mut text);
    let written = writer
        .number(numbers.len() as u64, b'\n')
        .and_then(|()| numbers.iter().try_for_each(|&number| writer.number(number, b' ')));
    written.and_then(|()| writer.finish()).expect("a vector takes any text");
    String::from_utf8(text).expect("digits are text")
}

/// An answer, written in the standard library's usual way.
pub fn join(numbers: impl IntoIterator<Item = impl Display>, separator: char) -> String {
    let mut text = String::new();
    for number in numbers {
        write!(text, "{number}{separator}").expect("a string takes any text");
    }
    text.pop();
    text + "\n"
}

/// The numbers after the count, read in the standard library's usual way.
pub fn parse(text: &str) -> Result<Vec<u64>> {
    let mut numbers = text.split_whitespace().map(str::parse::<u64>);
    let count = numbers.next().transpose()?;
    let numbers = numbers.collect::<Result<Vec<u64>, _>>()?;
    let complete = !numbers.is_empty() && count == Some(numbers.len() as u64);
    Ok(complete.then_some(numbers).ok_or("the input must be a count and then that many numbers")?)
}

/// The numbers of an input in any form that the binaries accept. It fails if they are above `most`.
pub fn read(bytes: &[u8], most: Size) -> Result<Vec<u64>> {
    let field = |name: &'static str, least: u64, most: u64| {
        Field::new(name, least..=most)
            .worded(format!("{least} to {most}: only the contest's inputs are explained"))
    };
    let mut reader = Reader::new(bytes);
    let n = reader.number(&field("N", 1, most.n as u64))? as usize;
    Ok(reader.list(&field("value ", 0, most.value), n)?)
}

/// Every list of `n` numbers from 1 to `high`, in dictionary order.
pub fn every(n: usize, high: u64) -> impl Iterator<Item = Vec<u64>> {
    let digits = move |code: u64| (0..n as u32).rev().map(move |k| code / high.pow(k) % high + 1);
    (0..high.pow(n as u32)).map(move |code| digits(code).collect())
}

/// [`every`] list for each pair of a length and a largest value, as tiny inputs.
pub fn tiny(limits: &[(usize, u64)]) -> Vec<(Size, String)> {
    let sized = |list: Vec<u64>| {
        (Size { n: list.len(), value: list.iter().fold(1, |most, &x| x.max(most)) }, text(&list))
    };
    let mut inputs: Vec<(Size, String)> =
        limits.iter().flat_map(|&(n, high)| every(n, high)).map(sized).collect();
    inputs.sort_by_key(|(size, _)| size.n as u64 + size.value);
    inputs
}

/// Writes the explanation of answer `k`, or of all `n`.
pub fn explain(
    mut explain: impl FnMut(usize) -> String,
    k: Option<usize>,
    n: usize,
    out: &mut dyn Write,
) -> Result {
    if k.is_some_and(|k| !(1..=n).contains(&k)) {
        return Err(NoSuchAnswer(n).into());
    }
    Ok(k.map_or(1..=n, |k| k..=k).try_for_each(|k| out.write_all(explain(k).as_bytes()))?)
}

/// Gives `review` the numbers of a learner's `output`, if it is `n` whole numbers. Otherwise it says
/// why it is not.
pub fn review(
    review: impl FnOnce(&[i128]) -> Option<String>,
    n: usize,
    output: &str,
) -> Option<String> {
    let mut numbers = Vec::with_capacity(n);
    let mut count = 0;
    for token in output.split_ascii_whitespace() {
        count += 1;
        match whole_number(token) {
            Ok(number) if count <= n => numbers.push(number),
            Ok(_) => {}
            Err(flaw) => return Some(format!("Your token {count}, {}, {flaw}.", quote(token))),
        }
    }
    match count {
        _ if count == n => review(&numbers),
        1 => Some(format!("Your output has 1 number, but it must have {n}.")),
        _ => Some(format!("Your output has {count} numbers, but it must have {n}.")),
    }
}

/// It takes a number only as [`join`] would write it, since the judge compares text.
fn whole_number(token: &str) -> Result<i128, &'static str> {
    let digits = token.strip_prefix('-').unwrap_or(token);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err("is not a whole number in plain digits");
    }
    if digits.starts_with('0') && token != "0" {
        return Err("has a needless 0 or sign at its start");
    }
    token.parse().map_err(|_| "has more digits than any answer")
}

/// The start of `token`, with whatever cannot be seen spelled out.
fn quote(token: &str) -> String {
    let start: String = token.chars().take(SHOWN).collect();
    format!("{start:?}{}", if start.len() < token.len() { "..." } else { "" })
}

/// Shrinks a list whose numbers do not depend on each other.
pub fn shrink(input: &str, adopt: &mut Adopt) {
    shrink_with(
        input,
        |all, gone| [&all[..gone.start], &all[gone.end..]].concat(),
        |_| true,
        adopt,
    );
}

/// Drops numbers and lowers them, until neither keeps the failure or the time is up.
pub fn shrink_with(
    input: &str,
    without: fn(&[u64], Range<usize>) -> Vec<u64>,
    is_valid: impl Fn(&[u64]) -> bool,
    adopt: &mut Adopt,
) -> Option<()> {
    let halves = |whole: u64| (0..64).map(move |k| whole >> k).take_while(|&part| part > 0);
    let mut attempt = |numbers: &mut Vec<u64>, candidate: Vec<u64>| {
        let adopted = adopt(is_valid(&candidate).then(|| text(&candidate)))?;
        if adopted {
            *numbers = candidate;
        }
        Some(adopted)
    };
    let mut numbers = parse(input).ok()?;
    let mut before = Vec::new();
    while numbers != before {
        before = numbers.clone();
        for length in halves(numbers.len() as u64 / 2).map(|length| length as usize) {
            let mut at = 0;
            while at + length <= numbers.len() && length < numbers.len() {
                let shorter = without(&numbers, at..at + length);
                at += if attempt(&mut numbers, shorter)? { 0 } else { length };
            }
        }
        // Lowering all at once keeps their differences, on which a failure often rests.
        for group in
            std::iter::once(0..numbers.len()).chain((0..numbers.len()).map(|at| at..at + 1))
        {
            for step in halves(numbers[group.clone()].iter().min()?.saturating_sub(1)) {
                if numbers[group.clone()].iter().all(|&number| step < number) {
                    let mut lower = numbers.clone();
                    lower[group.clone()].iter_mut().for_each(|number| *number -= step);
                    attempt(&mut numbers, lower)?;
                }
            }
        }
    }
    Some(())
}

//! The group behind each answer, or why there is none, in a form that can be checked by hand.

use super::textbook;
use std::ops::Range;

/// A longer row shows only the group and its neighbours.
const WIDTH: usize = 84;
/// The days that are spelled out for each run of tables that is never a group.
const DAYS_SHOWN: usize = 5;

/// Explains the answer for any size from 1 to N. The first line gives the day, the share and the
/// tables, or says `never`.
pub fn explain(candies: &[u64]) -> impl FnMut(usize) -> String + '_ {
    let answers = textbook::solve(candies);
    let mut sorted = candies.to_vec();
    sorted.sort_unstable();
    move |size| match answers[size - 1] {
        Some(day) => occurs(candies, &sorted, size, day),
        None => {
            let runs = (0..=sorted.len() - size).map(|first| fails(&sorted, first..first + size));
            format!("size {size}: never\n  {NEVER}\n{}", runs.collect::<String>())
        }
    }
}

const NEVER: &str =
    "A day cuts the sorted tables at its multiples. To make a run a group, it must be above the
  run's span and below the distance between its neighbours, and cut on both sides but not inside.";

fn occurs(candies: &[u64], sorted: &[u64], size: usize, day: u64) -> String {
    let group = |share: u64| {
        sorted.partition_point(|v| v / day < share)..sorted.partition_point(|v| v / day <= share)
    };
    let share = candies.iter().map(|v| v / day).find(|&share| group(share).len() == size);
    let share = share.expect("the day has such a group");
    let members = (1..).zip(candies).filter(|(_, &v)| v / day == share);
    let members: String = members.map(|(position, _)| format!(" {position}")).collect();
    let (low, high) = (share * day, share * day + day - 1);
    let row = draw(sorted, group(share), |a, b| if a / day == b / day { "   " } else { " | " });
    format!(
        "size {size}: day {day}, share {share}, tables{members}\n  {row}\n  \
         Each | is a multiple of {day}. The share is {share} for {low} to {high} candies.\n"
    )
}

/// Why no day makes `run` a group. It is not all of the tables, as they do become one.
fn fails(sorted: &[u64], run: Range<usize>) -> String {
    let (least, most) = (sorted[run.start], sorted[run.end - 1]);
    let left = sorted[..run.start].last().map(|&neighbour| (neighbour, least));
    let right = sorted.get(run.end).map(|&neighbour| (most, neighbour));
    let sides = || left.into_iter().chain(right);
    let (low, high) = sides().min_by_key(|(low, high)| high - low).expect("it has a neighbour");

    let mut text = format!("  the run {}", elide(&sorted[run]));
    if low == high {
        return text + &format!(": no day parts {low} from its equal\n");
    }
    // Without a right neighbour, the left one is cut off on no day after `least`.
    let end = left.zip(right).map_or(least + 1, |(left, right)| right.1 - left.0);
    let days = most - least + 1..end;
    if days.is_empty() {
        return text + &format!(": no day above its span {} cuts below {least}\n", most - least);
    }
    let cutting: Vec<u64> = cutting_days(low, high, days.clone()).take(DAYS_SHOWN + 1).collect();
    let which = if cutting.is_empty() { "none parts" } else { "only these part" };
    text +=
        &format!(":\n    of the days {} to {}, {which} {low} from {high}\n", days.start, end - 1);
    for day in cutting.iter().take(DAYS_SHOWN) {
        text += &match sides().find(|(a, b)| a / day == b / day) {
            Some((a, b)) => format!("    day {day}, which leaves {a} with {b}\n"),
            None => format!("    day {day}, which also parts {least} from {most}\n"),
        };
    }
    text + if cutting.len() > DAYS_SHOWN { "    ... and more, which fail likewise\n" } else { "" }
}

/// The days on which `low` and `high` have different shares.
fn cutting_days(low: u64, high: u64, mut days: Range<u64>) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || loop {
        let day = days.next()?;
        if low / day < high / day {
            return Some(day);
        }
        // They stay together until the share of `low` drops.
        days.start = low.checked_div(low / day)? + 1;
    })
}

/// The row of tables, or if that is too long, the part around `group`.
fn draw(sorted: &[u64], group: Range<usize>, between: impl Fn(u64, u64) -> &'static str) -> String {
    let mut row = sorted[0].to_string();
    sorted.windows(2).for_each(|two| row += &format!("{}{}", between(two[0], two[1]), two[1]));
    if row.len() <= WIDTH {
        return row;
    }
    let left = sorted[..group.start].last().map_or(String::new(), |v| format!("... {v} | "));
    let right = sorted.get(group.end).map_or(String::new(), |v| format!(" | {v} ..."));
    format!("{left}{}{right}", elide(&sorted[group]))
}

fn elide(tables: &[u64]) -> String {
    match tables {
        [first, middle @ .., last] if middle.len() > 2 => {
            format!("{first} ({} more) {last}", middle.len())
        }
        _ => tables.iter().map(u64::to_string).collect::<Vec<String>>().join(" "),
    }
}

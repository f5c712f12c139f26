//! What is wrong with a learner's own days.

use super::textbook;
use std::collections::{BTreeMap, BTreeSet};

/// A longer row of groups is left out.
const WIDTH: usize = 84;

/// Reviews the first wrong one of `days`, which has a day or -1 for each size. `None` if all are right.
pub fn review(candies: &[u64], days: &[i128]) -> Option<String> {
    let answers = textbook::solve(candies).into_iter().map(|day| day.map_or(-1, i128::from));
    let (size, (&day, earliest)) =
        (1..).zip(days.iter().zip(answers)).find(|&(_, (&day, earliest))| day != earliest)?;
    let start = format!("Your answer for size {size} is {day}");
    if day == -1 {
        return Some(format!("{start}, but day {earliest} has a group of that size."));
    }
    if day < 1 {
        return Some(format!("{start}, but the days count from 1, and -1 stands for never."));
    }

    let groups = groups_on(candies, day);
    let sizes: BTreeSet<usize> = groups.iter().map(Vec::len).collect();
    if sizes.contains(&size) {
        return Some(format!("{start}. That day has such a group, but so has day {earliest}."));
    }
    let sizes = join(sizes, " or ");
    let mut text = format!("{start}, but on that day each group has the size {sizes}.");
    let row = join(groups.iter().map(|group| join(group, " ")), " | ");
    if row.len() <= WIDTH {
        text += &format!("\nThe groups are: {row}");
    }
    Some(text)
}

/// The candies on the tables of each group, from the least.
fn groups_on(candies: &[u64], day: i128) -> Vec<Vec<u64>> {
    let mut sorted = candies.to_vec();
    sorted.sort_unstable();
    let mut by_share: BTreeMap<i128, Vec<u64>> = BTreeMap::new();
    for table in sorted {
        by_share.entry(i128::from(table) / day).or_default().push(table);
    }
    by_share.into_values().collect()
}

fn join(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<String>>().join(separator)
}
